import Shadowcasting from 'rot-js/lib/fov/precise-shadowcasting.js';
import { type Area, around, columnsAround, holds, include, nowhere } from './area';
import {
  type Direction,
  type Grid,
  isInside,
  isUpright,
  SQUARES,
  type Square,
  squareAt,
  stepsApart,
  xOf,
  yOf,
} from './grid';
import { groundAt } from './ground';
import { memoized } from './memo';

/** No eye, light or throw reaches further. */
const FURTHEST_SIGHT = 8;
/** Most looks are no further than this, and a field so small is a quarter of the work. */
const NEAR_SIGHT = 4;

/** The squares that can be seen from one, up to so many across and down. It isn't symmetric. */
export function fieldOfView(grid: Grid, from: Square, radius: number): Area {
  const field = nowhere();
  const isClear = (square: Square): boolean => square === from || !groundAt(grid, square).isOpaque;
  const caster = new Shadowcasting((x, y) => isInside(x, y) && isClear(squareAt(x, y)));
  caster.compute(xOf(from), yOf(from), radius, (x, y) => {
    // rot-js reports squares beyond the grid too.
    if (isInside(x, y)) include(field, squareAt(x, y));
  });
  return field;
}

interface Outlook {
  field: Area;
  radius: number;
}

// Grids that differ only in what can be seen through share their fields.
const fieldsByCover = memoized(48, (): (Outlook | undefined)[] => new Array(SQUARES));
const fieldsOf = memoized(64, (grid) => {
  let cover = '';
  for (let square = 0; square < SQUARES; square++) if (groundAt(grid, square).isOpaque) cover += `${square},`;
  return fieldsByCover(cover);
});

/**
 * All that can be seen from a square. Callers share it, so none may change it. One that gives a `reach` spares the work
 * of looking further, and must ignore whatever lies beyond.
 */
export function outlookFrom(grid: Grid, from: Square, reach = FURTHEST_SIGHT): Area {
  const fields = fieldsOf(grid);
  const radius = Math.min(reach, FURTHEST_SIGHT);
  const known = fields[from];
  if (known && known.radius >= radius) return known.field;
  const field = fieldOfView(grid, from, radius);
  fields[from] = { field, radius };
  return field;
}

/** Always ask from the end of the one who looks, so that what is marked and what happens agree. */
export const canSee = (grid: Grid, eye: Square, square: Square): boolean =>
  holds(outlookFrom(grid, eye, stepsApart(eye, square) <= NEAR_SIGHT ? NEAR_SIGHT : FURTHEST_SIGHT), square);

/** Whether a square lies in the quarter that somebody faces. */
export function isInCone(from: Square, facing: Direction, square: Square): boolean {
  const east = xOf(square) - xOf(from);
  const south = yOf(square) - yOf(from);
  const along = isUpright(facing) ? south : east;
  const aside = isUpright(facing) ? east : south;
  return (facing === 'south' || facing === 'east' ? along : -along) >= Math.max(1, Math.abs(aside));
}

/** The squares of that quarter that are within so many paces. */
export function coneFrom(from: Square, facing: Direction, paces: number): Area {
  const side = facing === 'east' ? -2 << xOf(from) : (1 << xOf(from)) - 1;
  return around(from, paces).map((row, y) => {
    const south = y - yOf(from);
    if (!isUpright(facing)) return row & side & ~columnsAround(from, Math.max(0, Math.abs(south) - 1));
    const along = facing === 'south' ? south : -south;
    return along > 0 ? row & columnsAround(from, along) : 0;
  });
}
