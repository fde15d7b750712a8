import type { Dice } from '../engine/dice';
import { NAME_LIMIT } from '../engine/run/setup';

const OPENINGS = 'Al Ar Bel Bran Cor Dar El Fen Gar Hal Il Jor Kel Lor Mar Nim Or Per Ros Syl Tam Ul Ver Yar'.split(
  ' ',
);
const ENDINGS = 'a ana ek en eth ia ic ien in is ith o on ora ric und wen wyn'.split(' ');

/** For a hero whom the player hasn't named. */
export const inventName = (dice: Dice): string => dice.pick(OPENINGS) + dice.pick(ENDINGS);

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
