import { type Area, include, nowhere } from '../../engine/area';
import { SIZE, SQUARES, type Square, squareAt, xOf, yOf } from '../../engine/grid';

export function squaresOf(area: Area): Square[] {
  const squares: Square[] = [];
  for (let y = 0; y < SIZE; y++) {
    for (let row = area[y] as number; row !== 0; row &= row - 1) squares.push(squareAt(31 - Math.clz32(row & -row), y));
  }
  return squares;
}

export function areaOf(squares: readonly Square[]): Area {
  const area = nowhere();
  for (const square of squares) include(area, square);
  return area;
}

export const ALL_SQUARES: readonly Square[] = Array.from({ length: SQUARES }, (_, square) => square);

export const without = (a: Area, b: Area): Area => a.map((row, y) => row & ~(b[y] as number));

/** The squares within so many paces of one. */
export function around(centre: Square, paces: number): Area {
  return nowhere().map((_, y) => {
    const spread = paces - Math.abs(y - yOf(centre));
    if (spread < 0) return 0;
    return (1 << Math.min(SIZE, xOf(centre) + spread + 1)) - (1 << Math.max(0, xOf(centre) - spread));
  });
}

/** Keeps the old area if nothing changed, so that whatever was drawn from it can be kept too. */
export const renewed = (old: Area, next: Area): Area => (next.every((row, y) => row === old[y]) ? old : next);
