import { expect, test } from 'vitest';
import { holds, squaresOf } from '../../src/engine/area';
import { ALL_SQUARES, DIRECTIONS, squareAt, stepsApart } from '../../src/engine/grid';
import { GROUND, GROUND_KINDS, kindAt, withGround } from '../../src/engine/ground';
import { glowsOf, poolOf, shinesOn } from '../../src/engine/light';
import { earshotOf, isHeard } from '../../src/engine/noise';
import { canSee, coneFrom, isInCone } from '../../src/engine/sight';

const FIELD = '.'.repeat(400);
const HERE = squareAt(10, 10);

test.each(GROUND_KINDS)('%s has a mark of its own', (kind) =>
  expect(kindAt(withGround(FIELD, [HERE], kind), HERE)).toBe(kind),
);

test('sight and light follow the ground as it changes, and as it changes back', () => {
  const sees = (kind) => canSee(withGround(FIELD, [HERE + 1], kind), HERE, HERE + 3);
  expect(['floor', 'smoke', 'mud', 'pillar', 'floor'].map(sees)).toEqual([true, false, true, false, true]);
  const glows = (kind) => glowsOf(withGround(FIELD, [HERE], kind)).map(({ source }) => source);
  expect(['brazier', 'fire', 'floor'].map(glows)).toEqual([['brazier'], ['fire'], []]);
});

test.each([0, 1, 2, 5])('the pool of a light of radius %i is the squares that it shines on', (radius) => {
  const grid = withGround(FIELD, [HERE + 1, HERE - 41], 'pillar');
  const light = { source: 'torch', at: HERE, radius };
  const pool = poolOf(grid, light);
  expect(ALL_SQUARES.filter((at) => holds(pool, at))).toEqual(ALL_SQUARES.filter((at) => shinesOn(grid, light, at)));
  expect([HERE - radius, HERE - radius - 1].map((at) => holds(pool, at))).toEqual([true, false]);
});

test('a gaze takes in the quarter ahead, diagonals included', () => {
  const sees = ([east, south]) => isInCone(HERE, 'east', HERE + east + 20 * south);
  expect(
    [
      [1, 0],
      [2, -2],
      [1, 2],
      [0, 0],
      [-1, 0],
    ].map(sees),
  ).toEqual([true, true, false, false, false]);
});

test.each(DIRECTIONS)('the area of a gaze to the %s is the squares that it takes in', (facing) => {
  for (const from of [HERE, squareAt(0, 0), squareAt(19, 3), squareAt(2, 19)]) {
    const taken = ALL_SQUARES.filter((at) => isInCone(from, facing, at) && stepsApart(from, at) <= 7);
    expect(squaresOf(coneFrom(from, facing, 7))).toEqual(taken);
  }
});

test('noise carries through rock, further to keen ears, and not at all from near a waterfall', () => {
  const noise = { at: HERE, reach: 3 };
  const walled = withGround(FIELD, [HERE + 1], 'wall');
  expect([3, 4].map((paces) => isHeard(walled, noise, HERE + paces))).toEqual([true, false]);
  expect(isHeard(walled, noise, HERE + 4, 1)).toBe(true);
  const carries = (paces) => holds(earshotOf(withGround(FIELD, [HERE - paces], 'waterfall'), noise), HERE);
  expect([GROUND.waterfall.hush, GROUND.waterfall.hush + 1].map(carries)).toEqual([false, true]);
});
