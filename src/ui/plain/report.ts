import type { NarratedEvent } from '../../engine/run/move';
import type { Played } from '../../engine/run/recording';
import { type Offer, scoreOf, type View } from '../../engine/view';
import { shareLines } from '../share';
import {
  counterLines,
  figureLine,
  nearestFirst,
  offerLine,
  packLine,
  readings,
  sentence,
  surroundings,
} from './describe';

const newIn = (now: string[], before: string[] = []): string[] => now.filter((line) => !before.includes(line));

export const eventLines = (events: NarratedEvent[]): string[] => events.map(({ text }) => text).filter(Boolean);

/** The place's name and description, unless the events have just given them. */
export function placeLines({ place }: View, told: string[]): string[] {
  const isTold = (text: string): boolean => told.some((line) => line.includes(text));
  if (isTold(place.description)) return [];
  return [isTold(place.name) ? place.description : `${place.name}. ${place.description}`];
}

function figureLines(view: View, before: View | undefined): string[] {
  const figures = nearestFirst(view).filter((figure) => {
    const isAsItWas = before?.figures.some(
      ({ name, at, mood }) => name === figure.name && at === figure.at && mood === figure.mood,
    );
    // The bearing of whatever lives is worth hearing again after each step; that of a tunnel is not.
    const isAlive = figure.kind === 'monster' || figure.kind === 'hunter';
    return !isAsItWas || (isAlive && before?.player !== view.player);
  });
  return figures.map((figure) => figureLine(view, figure));
}

/** The surroundings already say which steps are open, and whatever is taken can of course be dropped. */
function newOffers({ offers }: View, before: View): Offer[] {
  const known = new Set(before.offers.map(({ command }) => command));
  return offers.filter(({ command }) => !known.has(command) && !/^(step|drop) /.test(command));
}

/** What a move brought, and what is different since the view before. With no view before, everything. */
export function report(events: NarratedEvent[], view: View, before?: View): string[] {
  const told = eventLines(events);
  if (view.ending) return told;
  const here = before?.place.name === view.place.name && !before.counter ? before : undefined;
  const notices = (of: View): string[] => of.notices.map(({ text }) => text);
  const lines = [
    ...told,
    ...(here || view.counter ? [] : placeLines(view, told)),
    ...(view.counter ? [] : figureLines(view, here)),
    ...(view.counter || here?.player === view.player ? [] : surroundings(view)),
    ...newIn(notices(view), [...told, ...(here ? notices(here) : [])]),
    ...sentence('', newIn(readings(view), before && readings(before))),
    ...newIn(counterLines(view), before && counterLines(before)),
  ];
  if (view.question) return [...newIn(lines, [view.question]), `${view.question} (yes or no)`];
  if (!view.counter)
    lines.push(...(here ? offerLine('Now you can: ', newOffers(view, here)) : offerLine('You can: ', view.offers)));
  return lines.length > 0 ? lines : ['Nothing changes.'];
}

export function endLines(run: Played): string[] {
  const { view } = run;
  const { ending, outcome } = view;
  if (!ending) return [];
  return [
    '',
    `${outcome === 'won' ? 'You have won' : 'You have lost'}. ${ending.cause.replace(/\.$/, '')}.`,
    ending.story,
    ...sentence('', readings(view)),
    packLine(view),
    `Score: ${scoreOf(ending)}.`,
    ...ending.score.map(({ label, points }) => `  ${label}: ${points}`),
    '',
    ...shareLines(run),
  ];
}
