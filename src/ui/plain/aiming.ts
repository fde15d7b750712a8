import { holds, squaresOf } from '../../engine/area';
import { isRefusal } from '../../engine/game';
import { bearing } from '../../engine/grid';
import type { Run } from '../../engine/run/run';
import type { Preview, View } from '../../engine/view';
import { counted, listed } from '../../engine/words';
import { objectOf, offerDetails, verbOf } from './describe';
import { spotLines } from './scene';
import { aimedMeaning, type Meaning, shortFormOf } from './shorthand';
import { figureAt, groundOf, specialGround } from './squares';

/** What to say in place of doing anything, when the words didn't come to one command. */
export function choiceLines(meaning: Exclude<Meaning, string>): string[] {
  if (isRefusal(meaning)) return [meaning.refused];
  return [meaning.length > 1 ? 'Which one?' : 'Name it, if you mean this:', ...offerDetails(meaning)];
}

function previewLine(view: View, { struck, earshot, hearers, lines }: Preview): string {
  const told = lines.map(({ text }) => text);
  const [first, ...others] = squaresOf(struck);
  const nameAt = (square: number): string => figureAt(view, square)?.name ?? groundOf(view, square).name;
  const landing =
    others.length > 0
      ? counted(others.length + 1, 'square')
      : first !== undefined && `${nameAt(first)}, ${bearing(view.player, first)}`;
  const untold = hearers.map(nameAt).filter((name) => !told.some((line) => line.includes(name)));
  return [
    landing ? `It would strike ${landing}.` : 'It would strike nothing.',
    holds(struck, view.player) && 'It would catch you too.',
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
  const meaning = ofVerb.length > 0 ? aimedMeaning(objectOf(words), ofVerb, view) : aimedMeaning(words, all, view);
  if (meaning === undefined) {
    const isInRange = ({ at }: { at: number }): boolean =>
      at !== view.player && all.some(({ aim = [] }) => holds(aim, at));
    const targets = spotLines(
      view,
      [...view.figures.filter(({ kind }) => kind !== 'clue'), ...specialGround(view)].filter(isInRange),
      1,
    );
    return [
      'Say what and where. WHERE is a square, such as "2n 3e", or "at" and a name.',
      ...offerDetails(all),
      ...(targets.length > 0 ? [`In range: ${targets.join(' ')}`] : []),
    ];
  }
  if (typeof meaning !== 'string') return choiceLines(meaning);
  const preview = run.preview(meaning);
  return [isRefusal(preview) ? preview.refused : previewLine(view, preview)];
}
