import type { Dice } from '../../../engine/dice';
import { ALL_SQUARES, type Grid, isEdge, neighboursOf, type Square } from '../../../engine/grid';
import { type GroundKind, kindAt, withGround } from '../../../engine/ground';
import type { Feature } from './cave-map';

/** What a feature does to a cave with no set piece: some of one kind of ground, among certain others, becomes another. */
interface Dressing {
  from: GroundKind;
  to: GroundKind;
  percent: number;
  where(beside: GroundKind[]): boolean;
}

const next = (kind: GroundKind) => (beside: GroundKind[]) => beside.includes(kind);

const DRESSINGS: Partial<Record<Feature, Dressing[]>> = {
  pool: [
    { from: 'water', to: 'deep', percent: 100, where: (beside) => beside.every((kind) => kind === 'water') },
    { from: 'floor', to: 'mud', percent: 45, where: next('water') },
  ],
  stream: [
    {
      from: 'wall',
      to: 'waterfall',
      percent: 35,
      where: (beside) => beside.includes('water') && !beside.includes('floor'),
    },
  ],
  fungus: [{ from: 'floor', to: 'thicket', percent: 50, where: next('fungus') }],
  rubble: [
    { from: 'floor', to: 'ledge', percent: 60, where: (beside) => next('rubble')(beside) && next('wall')(beside) },
  ],
};

/** Gives a plain cave the ground that its description speaks of. No way is blocked by it, nor made louder. */
export function dress(dice: Dice, plain: Grid, features: readonly Feature[]): Grid {
  return features
    .flatMap((feature) => DRESSINGS[feature] ?? [])
    .reduce((grid, { from, to, percent, where }) => {
      const suits = (square: Square): boolean =>
        kindAt(grid, square) === from &&
        (from === 'wall' || ![square, ...neighboursOf(square)].some(isEdge)) &&
        where(neighboursOf(square).map((each) => kindAt(grid, each)));
      return withGround(
        grid,
        ALL_SQUARES.filter((square) => suits(square) && dice.chance(percent)),
        to,
      );
    }, plain);
}
