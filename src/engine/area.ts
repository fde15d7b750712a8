import { type Grid, SIZE, type Square, squareAt, xOf, yOf } from './grid';
import { GROUND } from './ground';

/** A set of squares that survives JSON: a number for each row, with bit x set for column x. */
export type Area = number[];

const NOWHERE: readonly number[] = Array.from({ length: SIZE }, () => 0);

export const nowhere = (): Area => NOWHERE.slice();
export const everywhere = (): Area => new Array<number>(SIZE).fill(2 ** SIZE - 1);

export const holds = (area: Area, square: Square): boolean => (((area[yOf(square)] ?? 0) >> xOf(square)) & 1) === 1;

export function include(area: Area, square: Square): void {
  const y = yOf(square);
  area[y] = (area[y] ?? 0) | (1 << xOf(square));
}

export const union = (a: Area, b: Area): Area => a.map((row, y) => row | (b[y] ?? 0));
export const overlap = (a: Area, b: Area): Area => a.map((row, y) => row & (b[y] ?? 0));

/** The rows of a grid as the player knows them: blank outside the area. */
export function knownGround(grid: Grid, known: Area): string[] {
  return known.map((columns, y) => {
    let row = '';
    // Whole stretches at a time, because a view is built for every move.
    for (let start = 0, x = 1; x <= SIZE; x++) {
      const isKnown = (columns >> start) & 1;
      if (x < SIZE && ((columns >> x) & 1) === isKnown) continue;
      row += isKnown ? grid.slice(y * SIZE + start, y * SIZE + x) : GROUND.unknown.mark.repeat(x - start);
      start = x;
    }
    return row;
  });
}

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

/** Those of its squares that pass a test. */
export function where(area: Area, test: (square: Square) => boolean): Area {
  const passed = nowhere();
  for (let y = 0; y < SIZE; y++) {
    for (let row = area[y] as number; row !== 0; row &= row - 1) {
      const square = squareAt(31 - Math.clz32(row & -row), y);
      if (test(square)) include(passed, square);
    }
  }
  return passed;
}

export const without = (a: Area, b: Area): Area => a.map((row, y) => row & ~(b[y] as number));

/** One row of an area: a square's column, and so many to each side. */
export const columnsAround = (centre: Square, spread: number): number =>
  (1 << Math.min(SIZE, xOf(centre) + spread + 1)) - (1 << Math.max(0, xOf(centre) - spread));

/** The squares within so many paces of one. */
export function around(centre: Square, paces: number): Area {
  const area = nowhere();
  const middle = yOf(centre);
  for (let y = 0; y < SIZE; y++) {
    const spread = paces - Math.abs(y - middle);
    if (spread >= 0) area[y] = columnsAround(centre, spread);
  }
  return area;
}
