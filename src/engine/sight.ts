import Shadowcasting from 'rot-js/lib/fov/recursive-shadowcasting.js';
import { type Area, include, nowhere } from './area';
import { type Grid, isInside, isSolid, type Square, squareAt, xOf, yOf } from './grid';

/** The squares that a light of this radius shows. It isn't symmetric: ask from the player's square. */
export function fieldOfView(grid: Grid, from: Square, radius: number): Area {
  const field = nowhere();
  const caster = new Shadowcasting((x, y) => isInside(x, y) && !isSolid(grid, squareAt(x, y)));
  caster.compute(xOf(from), yOf(from), radius, (x, y) => {
    // rot-js reports squares beyond the grid too.
    if (isInside(x, y)) include(field, squareAt(x, y));
  });
  return field;
}
