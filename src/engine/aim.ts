import { type Area, around, holds, overlap, squaresOf } from './area';
import {
  bearing,
  directionNamed,
  type Grid,
  isEdge,
  isInside,
  type Square,
  squareAt,
  stepsApart,
  xOf,
  yOf,
} from './grid';
import { outlookFrom } from './sight';
import type { Offer, View } from './view';

/** The squares in sight and within so many paces. */
export const rangeFrom = (grid: Grid, from: Square, paces: number): Area =>
  overlap(outlookFrom(grid, from, paces), around(from, paces));

export const tooFar = (paces: number): string => `Too far: ${paces} paces at most.`;

/** For a square in range that can't be aimed at. `needs` is what could be, such as "bare floor". */
export function whyUnsuited(from: Square, target: Square, needs: string): string {
  if (target === from) return 'Aim it away from your own square.';
  return isEdge(target) ? 'Aim it further in from the edge.' : `It needs ${needs}.`;
}

/** Why a square is out of range or out of sight, or null if it is neither. */
export function whyOutOfAim(grid: Grid, from: Square, paces: number, target: Square): string | null {
  if (stepsApart(from, target) > paces) return tooFar(paces);
  return holds(outlookFrom(grid, from), target) ? null : 'That square is out of sight.';
}

/** The squares that a straight flight passes over, without its ends. */
export function flightOf(from: Square, to: Square): Square[] {
  const [east, south] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  const length = Math.max(Math.abs(east), Math.abs(south));
  const along = (whole: number, step: number): number => Math.round((whole * step) / length);
  return Array.from({ length: Math.max(0, length - 1) }, (_, index) =>
    squareAt(xOf(from) + along(east, index + 1), yOf(from) + along(south, index + 1)),
  );
}

/** Such as "throw stone 2 north 3 east". */
export const aimed = (command: string, from: Square, target: Square): string =>
  `${command} ${bearing(from, target).replace(',', '')}`;

/** Reads "2 north, 3 east", "3e2n" or "here". Null if the words are no bearing, or it leaves the grid. */
export function squareNamed(words: string, from: Square): Square | null {
  if (words === 'here') return from;
  if (!/^(\d{1,2} ?[a-z]+,? ?){1,2}$/.test(words)) return null;
  const legs = { north: 0, south: 0, east: 0, west: 0 };
  for (const [, paces, word] of words.matchAll(/(\d+) ?([a-z]+)/g)) {
    const way = directionNamed(word);
    if (!way) return null;
    legs[way] += Number(paces);
  }
  const [x, y] = [xOf(from) + legs.east - legs.west, yOf(from) + legs.south - legs.north];
  return isInside(x, y) ? squareAt(x, y) : null;
}

/** The commands that an offer stands for: one, or one for each square that it can be aimed at. */
export const commandsOf = ({ command, aim }: Offer, { player }: Pick<View, 'player'>): string[] =>
  aim ? squaresOf(aim).map((target) => aimed(command, player, target)) : [command];
