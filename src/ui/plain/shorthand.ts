import { DIRECTIONS } from '../../engine/grid';
import type { Offer, View } from '../../engine/view';

/** The verbs behind each letter, as on the full screen. */
const LETTERS = new Map([
  ['x', ['examine']],
  ['a', ['attack']],
  ['f', ['flee']],
  ['p', ['eat', 'drink']],
  ['t', ['take']],
  ['d', ['drop']],
  ['u', ['use']],
  ['l', ['lamp']],
  ['y', ['yes']],
  ['.', ['wait']],
]);
const VERBS = new Set([
  ...[...LETTERS.values()].flat(),
  'go',
  'step',
  'no',
  'travel',
  'talk',
  'buy',
  'sell',
  'basket',
  'leave',
]);

const directionOf = (word: string): string | undefined =>
  DIRECTIONS.find((direction) => word === direction || word === direction[0]);

export function isGameCommand(line: string): boolean {
  const [word = ''] = line.split(' ');
  return VERBS.has(word) || LETTERS.has(word) || directionOf(word) !== undefined;
}

/**
 * Turns what was typed into a command, or into the offers that it might mean. A letter stands for its verb, and part
 * of a name for the whole. Whatever fits no offer goes to the game as it is, to be refused with the game's reason.
 */
export function expand(line: string, { offers, question }: View): string | Offer[] {
  if (question && line === 'n') return 'no';
  if (directionOf(line)) return `go ${directionOf(line)}`;
  const [word = '', ...rest] = line.split(' ');
  const verbs = LETTERS.get(word) ?? [word];
  const isMove = verbs.some((verb) => ['go', 'step', 'flee'].includes(verb));
  const object = (isMove && directionOf(rest.join(' '))) || rest.join(' ');
  const literal = `${verbs[0]} ${object}`.trim();

  const fitting = offers.filter(({ command }) => {
    const [verb = '', ...name] = command.split(' ');
    return verbs.includes(verb) && ` ${name.join(' ')}`.includes(` ${object}`);
  });
  if (fitting.length === 0 || (verbs.length === 1 && fitting.some(({ command }) => command === literal)))
    return literal;
  return fitting.length === 1 ? (fitting[0] as Offer).command : fitting;
}
