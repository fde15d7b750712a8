import { Dice } from '../engine/dice';
import { NAME_LIMIT } from '../engine/run/setup';

/** The parts that a race's names are made of. */
export interface NameStyle {
  name: string;
  openings: string[];
  endings: string[];
  roots: string[];
  tails: string[];
}

const joined = (heads: string[], tails: string[]): string[] => [
  ...new Set(heads.flatMap((head) => tails.map((tail) => head + tail))),
];

/** Goes through every pairing of a given and a family name, then through them again with a number. */
function* namesIn({ name, openings, endings, roots, tails }: NameStyle, seed: string): Generator<string, never> {
  const dice = new Dice(seed, 'hero name', name);
  const [givens, families] = [dice.shuffle(joined(openings, endings)), dice.shuffle(joined(roots, tails))];
  for (let copy = 1; ; copy++) {
    for (const shift of families.keys()) {
      for (const [index, given] of givens.entries()) {
        yield numberedName(`${given} ${families[(index + shift) % families.length]}`, copy);
      }
    }
  }
}

/** Invents names that never repeat, without having to remember them. */
export function nameInventor(seed: string): (style: NameStyle) => string {
  const streams = new Map<NameStyle, Generator<string, never>>();
  return (style) => streams.getOrInsertComputed(style, () => namesIn(style, seed)).next().value;
}

/** "Mira", "Mira 2", "Mira 3": shortened, if need be, to make room for the number. */
export function numberedName(name: string, copy: number): string {
  if (copy === 1) return name;
  const suffix = ` ${copy}`;
  return (
    [...name]
      .slice(0, NAME_LIMIT - suffix.length)
      .join('')
      .trimEnd() + suffix
  );
}
