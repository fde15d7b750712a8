import type { Dice } from '../../../engine/dice';
import {
  ALL_SQUARES,
  type Direction,
  isEdge,
  isInside,
  neighboursOf,
  type Square,
  squareAt,
  stepsApart,
  xOf,
  yOf,
} from '../../../engine/grid';
import { GROUND, type GroundKind } from '../../../engine/ground';
import { isInCone } from '../../../engine/sight';
import { SENSES } from '../creatures/traits';
import type { Carving } from '../map/carve';
import type { Feature } from '../map/cave-map';
import { hollow } from '../map/chamber';
import { digTunnel } from '../map/mouths';
import type { Placement } from './placement';
import { groundsOf } from './set-piece';

/** Open ground this wide runs all round a piece, which is why it works from every tunnel. */
const RING = 2;

const DECOR: Partial<Record<Feature, GroundKind>> = {
  pool: 'water',
  stream: 'water',
  rubble: 'rubble',
  fungus: 'fungus',
};

function squaresNear(square: Square, reach: number): Square[] {
  const near: Square[] = [];
  for (let y = yOf(square) - reach; y <= yOf(square) + reach; y++) {
    for (let x = xOf(square) - reach; x <= xOf(square) + reach; x++) if (isInside(x, y)) near.push(squareAt(x, y));
  }
  return near.filter((each) => !isEdge(each));
}

/** Whether anybody at a post might see a lantern there. One who walks a beat may set off in any direction. */
const isOverlooked = (placement: Placement, square: Square): boolean =>
  placement.piece.posts
    .map((post) => placement.postOf(post))
    .some(
      ({ at, facing, beat }) =>
        stepsApart(at, square) <= SENSES.eyes.lit && (beat.length > 0 || isInCone(at, facing, square)),
    );

/** A natural cave round a set piece, with a tunnel on each of the given sides. */
export function buildAround(dice: Dice, placement: Placement, features: Feature[], sides: Direction[]): Carving {
  const { piece, marks } = placement;
  const ground = hollow(
    dice,
    features.filter((feature) => feature !== 'narrow'),
  );
  const ring = marks.flatMap(([square]) => squaresNear(square, RING));
  for (const square of [...ring, ...placement.footprint]) ground[square] = GROUND.floor.mark;
  const mouths = Object.fromEntries(
    sides.map((side) => [side, digTunnel(dice, ground, side, (threshold) => !isOverlooked(placement, threshold))]),
  );

  // The cave's own features keep to its rim, where they spoil no puzzle.
  const isClear = (square: Square): boolean => Object.values(mouths).every((mouth) => stepsApart(mouth, square) > 3);
  const isRim = (square: Square): boolean => neighboursOf(square).some((next) => ground[next] === GROUND.wall.mark);
  const rim = ALL_SQUARES.filter((square) => ground[square] === GROUND.floor.mark && isRim(square) && isClear(square));
  for (const kind of features.flatMap((feature) => DECOR[feature] ?? [])) {
    const patch = dice.pick(rim);
    for (const square of rim) if (stepsApart(square, patch) <= 2) ground[square] = GROUND[kind].mark;
  }

  const meanings = new Map([...new Set(piece.plan.join(''))].map((mark) => [mark, dice.pick(groundsOf(piece, mark))]));
  for (const [square, mark] of marks) ground[square] = GROUND[meanings.get(mark) as GroundKind].mark;
  return { grid: ground.join(''), mouths };
}
