import { holds, squaresOf } from '../../engine/area';
import { isRefusal } from '../../engine/game';
import { bearing, type Square } from '../../engine/grid';
import type { Run } from '../../engine/run/run';
import type { Preview, View } from '../../engine/view';
import { listed } from '../../engine/words';
import { objectOf, offerDetails, verbOf } from './describe';
import { type Expansion, expandAimed, shortFormOf } from './shorthand';
import { figureAt, groundOf, nearestFirst, specialGround } from './squares';
import { nearestLine } from './surroundings';

/** What to say in place of doing anything, when the words didn't come to one command. */
export function choiceLines(expansion: Exclude<Expansion, string>): string[] {
  if (isRefusal(expansion)) return [expansion.refused];
  return [expansion.length > 1 ? 'Which one?' : 'Name it, if you mean this:', ...offerDetails(expansion)];
}

function previewLine(view: View, { struck, earshot, hearers, lines }: Preview): string {
  const told = lines.map(({ text }) => text);
  const nameAt = (square: Square): string => figureAt(view, square)?.name ?? groundOf(view, square).name;
  const spots = nearestFirst(
    view,
    squaresOf(struck).map((at) => ({ at, name: nameAt(at) })),
  );
  const [first, ...others] = spots.map(({ at }) => bearing(view.player, at));
  const where = others.length > 0 ? `${spots.length} squares from ${first} to ${others.at(-1)}` : first;
  const landing = where && `${listed([...new Set(spots.map(({ name }) => name))])}: ${where}`;
  const untold = hearers.map(nameAt).filter((name) => !told.some((line) => line.includes(name)));
  return [
    landing ? `It would strike ${landing}.` : 'It would strike nothing.',
    ...told,
    untold.length > 0 && `Heard by ${listed(untold)}.`,
    hearers.length === 0 && told.length === 0 && earshot.some(Boolean) && 'Nobody that you know of would hear.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** What an aimed command would do. Its verb may be left out; with no square, this says what is in range. */
export function aimLines(run: Run, words: string): string[] {
  const { view, game } = run;
  const all = view.offers.filter(({ aim }) => aim);
  if (all.length === 0) return ['You have nothing to aim just now.'];
  const verbs = game.controls.find((control) => shortFormOf(control) === verbOf(words))?.commands ?? [verbOf(words)];
  const ofVerb = all.filter(({ command }) => verbs.includes(verbOf(command)));
  const expansion = ofVerb.length > 0 ? expandAimed(objectOf(words), ofVerb, view) : expandAimed(words, all, view);
  if (expansion === undefined) {
    const isInRange = ({ at }: { at: Square }): boolean =>
      at !== view.player && all.some(({ aim = [] }) => holds(aim, at));
    const targets = [...view.figures.filter(({ kind }) => kind !== 'clue'), ...specialGround(view)].filter(isInRange);
    return [
      'Say what and where. WHERE is a square, such as "2n 3e", or "at" and a name.',
      ...offerDetails(all),
      ...nearestLine('In range: ', view, targets),
    ];
  }
  if (typeof expansion !== 'string') return choiceLines(expansion);
  const preview = run.preview(expansion);
  return [isRefusal(preview) ? preview.refused : previewLine(view, preview)];
}
