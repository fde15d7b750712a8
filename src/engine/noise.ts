import { type Area, around, nowhere } from './area';
import { ALL_SQUARES, type Grid, type Square, stepsApart } from './grid';
import { groundAt } from './ground';
import { memoized } from './memo';

/** It carries so many paces, across plus down, whatever stands between. */
export interface Noise {
  at: Square;
  reach: number;
}

const hushersOf = memoized(64, (grid) => ALL_SQUARES.filter((square) => groundAt(grid, square).hush > 0));

export const isDrowned = (grid: Grid, at: Square): boolean =>
  hushersOf(grid).some((square) => stepsApart(square, at) <= groundAt(grid, square).hush);

/** `keenness` is the paces that a listener's ears add. */
export const isHeard = (grid: Grid, { at, reach }: Noise, ear: Square, keenness = 0): boolean =>
  stepsApart(at, ear) <= reach + keenness && !isDrowned(grid, at);

export const earshotOf = (grid: Grid, { at, reach }: Noise): Area =>
  isDrowned(grid, at) ? nowhere() : around(at, reach);
