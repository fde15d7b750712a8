// Whole areas of a cave. A view asks about hundreds of squares, and these answer for a row at a time.

import { type Area, areaOf, everywhere, overlap, where, without } from '../../../engine/area';
import { type Grid, isEdge, type Square } from '../../../engine/grid';
import { isOpen, kindAt } from '../../../engine/ground';
import { memoized } from '../../../engine/memo';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';

/** The squares that pass a test of the ground alone, which is made once for each grid. Callers share the area. */
export function groundWhere(test: (grid: Grid, square: Square) => boolean): (delve: Delve) => Area {
  const areaIn = memoized(8, (grid) => where(everywhere(), (square) => test(grid, square)));
  return ({ grid }) => areaIn(grid);
}

export const openGround = groundWhere(isOpen);
export const bareFloor = groundWhere((grid, square) => kindAt(grid, square) === 'floor');

/** The squares of those who pass a test. */
export const under =
  (test: (one: Monster) => boolean) =>
  ({ company }: Delve): Area =>
    areaOf(company.filter(test).map(({ data }) => data.at));

export const underAnyone = under(() => true);

export const vacant =
  (ground: (delve: Delve) => Area) =>
  (delve: Delve): Area =>
    without(ground(delve), underAnyone(delve));

const inside = groundWhere((_, square) => !isEdge(square));

/** The suitable squares in range. The player's own can never be aimed at, and nor can the edge. */
export const aimableIn = (delve: Delve, range: Area, suitable: Area): Area =>
  without(overlap(overlap(range, suitable), inside(delve)), areaOf([delve.state.player.at]));
