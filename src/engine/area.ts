import { type Grid, SIZE, type Square, Terrain, xOf, yOf } from './grid';

/** A set of squares that survives JSON: a number for each row, with bit x set for column x. */
export type Area = number[];

export const nowhere = (): Area => new Array<number>(SIZE).fill(0);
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
      row += isKnown ? grid.slice(y * SIZE + start, y * SIZE + x) : Terrain.unknown.repeat(x - start);
      start = x;
    }
    return row;
  });
}
