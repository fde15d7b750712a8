// Ways of picking out squares of a cave.

import {
  beside,
  blockAround,
  type Direction,
  type Grid,
  isEdge,
  neighboursOf,
  type Square,
  stepsApart,
} from '../../../engine/grid';
import { groundAt, isOpen, kindAt } from '../../../engine/ground';
import type { Delve } from '../delve';

/** Open, and not a tunnel's mouth. */
export const isWalkable = (grid: Grid, square: Square): boolean => isOpen(grid, square) && !isEdge(square);

export const isDry = (grid: Grid, square: Square): boolean => isOpen(grid, square) && !groundAt(grid, square).isWet;

/** A square and those beside it. */
export const splashOf = (at: Square): Square[] => [at, ...neighboursOf(at)].filter((square) => !isEdge(square));

export const floorAround = (grid: Grid, at: Square): Square[] =>
  splashOf(at).filter((square) => kindAt(grid, square) === 'floor');

/** The open squares in a straight line from one, up to so many. */
export function lineFrom(grid: Grid, from: Square, way: Direction, most: number): Square[] {
  const line: Square[] = [];
  for (let next = beside(from, way); next !== null && line.length < most; next = beside(next, way)) {
    if (!isWalkable(grid, next)) break;
    line.push(next);
  }
  return line;
}

/** The squares that join these, through squares that belong. */
export function patchFrom(seeds: readonly Square[], belongs: (square: Square) => boolean): Square[] {
  const patch = new Set(seeds);
  for (const square of patch) for (const next of neighboursOf(square)) if (belongs(next)) patch.add(next);
  return [...patch];
}

/** Whether the squares beside it are joined round it, so that somebody could stand there and block no way. */
export function isOutOfTheWay(grid: Grid, square: Square): boolean {
  const ring = blockAround(square).filter((each) => each !== square && isWalkable(grid, each));
  const sides = neighboursOf(square).filter((each) => isOpen(grid, each));
  const joined = patchFrom(sides.slice(0, 1), (each) => ring.includes(each));
  return sides.every((each) => joined.includes(each));
}

/** The nearest empty, harmless square that can be walked to from the tunnels, so that nothing is ever out of reach. */
export function footholdNear(delve: Delve, square: Square, suits = (_each: Square): boolean => true): Square {
  const { grid, mouths } = delve.here.layout;
  const isSound = (each: Square): boolean => isOpen(grid, each) && kindAt(grid, each) !== 'plank';
  const free = patchFrom(Object.values(mouths), isSound).filter(
    (each) =>
      !isEdge(each) &&
      !groundAt(grid, each).isHazard &&
      !delve.creatureAt(each) &&
      each !== delve.state.player.at &&
      suits(each),
  );
  return free.reduce((best, each) => (stepsApart(each, square) < stepsApart(best, square) ? each : best));
}
