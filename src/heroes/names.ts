import type { Dice } from '../engine/dice';

export const LONGEST_NAME = 24;

const OPENINGS = 'Al Ar Bel Bran Cor Dar El Fen Gar Hal Il Jor Kel Lor Mar Nim Or Per Ros Syl Tam Ul Ver Yar'.split(
  ' ',
);
const ENDINGS = 'a ana ek en eth ia ic ien in is ith o on ora ric und wen wyn'.split(' ');

/** For a hero whom the player hasn't named. */
export const inventName = (dice: Dice): string => dice.pick(OPENINGS) + dice.pick(ENDINGS);

/** "Mira", "Mira 2", "Mira 3": shortened, if need be, to make room for the number. */
export function numberedName(name: string, copy: number): string {
  if (copy === 1) return name;
  const letters = [...name];
  while (`${letters.join('')} ${copy}`.length > LONGEST_NAME) letters.pop();
  return `${letters.join('').trimEnd()} ${copy}`;
}
