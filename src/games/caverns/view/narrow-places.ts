import { ALL_SQUARES } from '../../../engine/grid';
import type { Vantage, View } from '../../../engine/view';
import { isNarrow } from '../encounter/edges';
import { isWalkable } from '../encounter/squares';

const ABOUT = 'Fight from here, and no helper joins, unless the camp has had word of gaps.';

export function narrowPlacesIn({ ground }: View): Vantage[] {
  const grid = ground.join('');
  const squares = ALL_SQUARES.filter((square) => isWalkable(grid, square) && isNarrow(grid, square));
  return squares.map((at) => ({ at, name: 'narrow place', about: ABOUT }));
}
