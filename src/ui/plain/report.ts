import { controlFor, movingControls } from '../../engine/controls';
import { type Square, stepsApart } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import { isSame } from '../../engine/plain-data';
import type { NarratedEvent } from '../../engine/run/move';
import { type Figure, isCreature, markAt, type Offer, type View } from '../../engine/view';
import { counterLines, offerLine, readings, sentence, verbOf } from './describe';
import { groundOf, isSpecial, nearestFirst, type Spot, specialGround } from './squares';
import {
  aroundLine,
  besideLine,
  dangerLine,
  figureLine,
  lightLine,
  mannerOf,
  nearestLine,
  oddsLine,
  portentsOf,
  routeLine,
  spotLines,
} from './surroundings';

const NEAR = 6;
const MOVES = movingControls('');

// In each part of a report, `before` is the view that the player last heard of, if it was of the same place.

const newIn = (now: string[], before: string[] = []): string[] => now.filter((line) => !before.includes(line));

const paragraph = (sentences: string[]): string[] => (sentences.length > 0 ? [sentences.join(' ')] : []);

const wordsIn = (text: string): string => ` ${text.toLowerCase()} `.replace(/[^\p{L}\p{N}]+/gu, ' ');
const isTold = (text: string, told: string[]): boolean => told.some((line) => wordsIn(line).includes(wordsIn(text)));

/** A fight is its one line. Its blows are for the history. */
export const eventLines = (events: NarratedEvent[]): string[] =>
  events.filter(({ type, text }) => text && type !== 'blow').map(({ text }) => text);

/** The place's name and description, unless the events have just given them. A camp's fall brings out its cave's own. */
export function placeLines({ place }: View, before: View | undefined, events: NarratedEvent[]): string[] {
  const told = eventLines(events);
  const isBared = events.some(({ type }) => type === 'beaten') && before?.place.description !== place.description;
  if ((before && !isBared) || isTold(place.description, told)) return [];
  return [before || isTold(place.name, told) ? place.description : `${place.name}. ${place.description}`];
}

/** The creature as it was: of those with its name, the nearest. Once their number changes, there is no telling. */
function asItWas({ name, at }: Figure, view: View, before: View): Figure | undefined {
  const namesakes = ({ figures }: View): Figure[] => figures.filter((each) => each.name === name);
  if (namesakes(view).length !== namesakes(before).length) return undefined;
  return namesakes(before).sort((a, b) => stepsApart(a.at, at) - stepsApart(b.at, at))[0];
}

/** A change of mood or condition is always news. Mere movement is news from one that is near, or roused. */
function creatureLines(view: View, before: View | undefined, told: string[]): string[] {
  const lines = nearestFirst(view, view.figures.filter(isCreature)).flatMap((figure, index) => {
    const old = before && asItWas(figure, view, before);
    if (!old) return figureLine(view, figure);
    const conduct = (of: View, one: Figure): string => JSON.stringify([one.at, one.facing, portentsOf(of, one)]);
    const hasChanged = old.mood !== figure.mood || `${old.conditions}` !== `${figure.conditions}`;
    // After a step, the nearest one's bearing is worth hearing again.
    const hasMoved = conduct(before, old) !== conduct(view, figure) || (index === 0 && before.player !== view.player);
    const matters =
      stepsApart(view.player, figure.at) <= NEAR || figure.mood === 'alert' || figure.mood === 'searching';
    return hasChanged || (hasMoved && matters) ? figureLine(view, figure, hasChanged ? [] : mannerOf(before, old)) : [];
  });
  const mentions = [...told, ...view.figures.map(({ name }) => name)];
  const gone = before?.figures.filter((figure) => isCreature(figure) && !isTold(figure.name, mentions)) ?? [];
  return [...lines, ...sentence('No sign now of: ', [...new Set(gone.map(({ name }) => name))])];
}

function thingLines(view: View, before: View | undefined): string[] {
  const isNew = ({ name, at }: Figure): boolean => !before?.figures.some((old) => old.name === name && old.at === at);
  // A clue underfoot only records what has just been said, and one that a creature uncovers was there before.
  const isOldClue = ({ kind, at, name }: Figure): boolean =>
    kind === 'clue' &&
    (at === view.player ||
      at === before?.player ||
      !!before?.figures.some((old) => old.at === at && isCreature(old) && !name.includes(old.name)));
  return spotLines(
    view,
    view.figures.filter((figure) => !isCreature(figure) && !isOldClue(figure) && isNew(figure)),
  );
}

/** A kind of ground when it first comes into sight, any new fixture, and ground that has changed. */
function newGround(view: View, before: View | undefined): Spot[] {
  if (before && isSame(before.ground, view.ground)) return [];
  const known = new Set(before && specialGround(before).map(({ name }) => name));
  return specialGround(view).filter(({ at, name }) => {
    if (view.figures.some((figure) => figure.at === at && figure.kind === 'exit') || at === view.player) return false;
    if (before && markAt(before, at) === markAt(view, at)) return false;
    return (
      !known.has(name) ||
      groundOf(view, at).footing === 'fixture' ||
      (before && groundOf(before, at) !== GROUND.unknown)
    );
  });
}

function groundLines(view: View, before: View | undefined): string[] {
  const isShifted = !before || groundOf(before, before.player) !== groundOf(view, view.player);
  const underfoot =
    isShifted && isSpecial(view, view.player) ? [`Underfoot: ${groundOf(view, view.player).name}.`] : [];
  return [...underfoot, ...nearestLine('Ground: ', view, newGround(view, before))];
}

function oddsLines({ odds }: View, before: View | undefined): string[] {
  return odds && !isSame(odds, before?.odds) ? [oddsLine(odds, before?.odds)] : [];
}

/** Danger is repeated for as long as it lasts, so silence always means safety. */
function footingLines(view: View, before: View | undefined): string[] {
  if (!before) return [aroundLine(view), ...dangerLine(view)];
  const isAsItWas = before.player === view.player && besideLine(before) === besideLine(view);
  return [...(isAsItWas ? [] : [besideLine(view)]), ...dangerLine(view)];
}

/** The way out is told again only when it isn't simply what is left of the last. */
function routeLines(view: View, before: View | undefined): string[] {
  const isOn = (of: View | undefined, square: Square): boolean =>
    !!of?.portents.some(({ kind, at }) => kind === 'route' && at === square);
  return view.portents.every(({ kind, at }) => kind !== 'route' || isOn(before, at)) ? [] : routeLine(view);
}

/** Moving is left out, since the surroundings say which ways are open. */
function offerLines({ offers }: View, before: View | undefined): string[] {
  const isDoing = ({ command }: Offer): boolean => !controlFor(MOVES, command);
  if (!before || before.counter) return offerLine('You can: ', offers.filter(isDoing));
  const known = new Set(before.offers.map(({ command }) => verbOf(command)));
  const news = offers.filter(({ command }) => !known.has(verbOf(command)));
  return before.question ? [] : offerLine('Now you can: ', news.filter(isDoing));
}

/** What a move brought, and what is different since the last view. With no last view, everything. */
export function report(events: NarratedEvent[], view: View, last?: View): string[] {
  const told = eventLines(events);
  if (view.ending) return paragraph(told);
  const question = view.question ? [`${view.question} (yes or no)`] : [];
  const opening = paragraph(newIn(told, [view.question ?? '']));
  if (view.counter) return [...opening, ...newIn(counterLines(view), last && counterLines(last)), ...question];

  const hasArrived = last?.place.name !== view.place.name || events.some(({ type }) => type === 'place');
  const before = hasArrived || last?.counter ? undefined : last;
  const noticesOf = (of?: View): string[] => of?.notices.map(({ text }) => text.replace(/[^.!?]$/, '$&.')) ?? [];
  const news = [
    ...newIn(noticesOf(view), noticesOf(before)).filter((text) => !isTold(text, [...told, view.question ?? ''])),
    ...sentence('', newIn(readings(view), last && readings(last))),
  ];

  const sights = [...creatureLines(view, before, told), ...thingLines(view, before), ...groundLines(view, before)];
  const lines = [
    ...opening,
    ...placeLines(view, before, events),
    ...paragraph([...sights, ...(before ? [] : lightLine(view)), ...oddsLines(view, before)]),
    ...paragraph([
      ...footingLines(view, before),
      ...news,
      ...routeLines(view, before),
      ...(view.question ? [] : offerLines(view, last)),
    ]),
    ...question,
  ];
  return lines.length > 0 ? lines : ['Nothing changes.'];
}
