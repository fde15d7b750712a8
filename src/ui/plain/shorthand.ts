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

/** By the start of any word in the command, or by how its label ends: "lantern" is never the Lantern Hood. */
function isNamed({ command, label = '' }: Offer, words: string): boolean {
  const [name] = label.toLowerCase().split(',');
  return `${command} `.replace(/^\S+/, '').includes(` ${words}`) || ` ${name}`.endsWith(` ${words}`);
}

/**
 * Turns what was typed into a command, or into the offers that it might mean. A letter stands for its verb, and part
 * of a name for the whole. Whatever fits no offer goes to the game as it is, to be refused with the game's reason.
 */
export function expand(line: string, { offers, question }: Pick<View, 'offers' | 'question'>): string | Offer[] {
  if (question && line === 'n') return 'no';
  if (directionOf(line)) return `go ${directionOf(line)}`;
  const [word = '', ...rest] = line.split(' ');
  const verbs = LETTERS.get(word) ?? [word];
  const isMove = verbs.some((verb) => ['go', 'step', 'flee'].includes(verb));
  const object = (isMove && directionOf(rest.join(' '))) || rest.join(' ');
  const literal = `${verbs[0]} ${object}`.trim();

  const kin = offers.filter(({ command }) => verbs.includes(command.split(' ')[0] as string));
  // A cave's letter on the map comes before whatever else begins with it.
  const lettered = kin.filter(({ label }) => object.length === 1 && label?.toLowerCase().startsWith(`${object} `));
  const fitting = lettered.length > 0 ? lettered : kin.filter((offer) => isNamed(offer, object));
  if (fitting.length === 0 || (verbs.length === 1 && fitting.some(({ command }) => command === literal)))
    return literal;
  return fitting.length === 1 ? (fitting[0] as Offer).command : fitting;
}
