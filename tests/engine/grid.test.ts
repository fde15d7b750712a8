import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds, knownGround } from '../../src/engine/area';
import { Dice } from '../../src/engine/dice';
import { bearing, beside, squareAt } from '../../src/engine/grid';
import { isOpen } from '../../src/engine/ground';
import { BLOCKED, Distances, UNREACHABLE } from '../../src/engine/paths';
import { passTime } from '../../src/engine/schedule';
import { fieldOfView } from '../../src/engine/sight';
import { drawn } from '../support/drawn';

const { grid, find } = drawn(`
  #######
  #@.,.a#
  #.|...#
  #..b#.#
  ####c##`);

test('light stops at its radius and at pillars', () => {
  const sees = (mark, radius) => holds(fieldOfView(grid, find('@'), radius), find(mark));
  expect([sees('a', 4), sees('a', 3), sees('b', 9)]).toEqual([true, false, false]);
});

test('known ground is the grid where known, and blank elsewhere', () => {
  const areas = fc.array(fc.nat(2 ** 20 - 1), { minLength: 20, maxLength: 20 });
  const masks = (area) => {
    const expected = [...grid].map((terrain, square) => (holds(area, square) ? terrain : ' '));
    expect(knownGround(grid, area).join('')).toBe(expected.join(''));
  };
  fc.assert(fc.property(areas, masks), { seed: 1 });
});

test('paths go round costly ground, and never through corners', () => {
  const field = (rubble) =>
    new Distances([find('a')], (square) => (!isOpen(grid, square) ? BLOCKED : grid[square] === ',' ? rubble : 1));
  expect([field(1).from(find('@')), field(1).wayFrom(find('@'))]).toEqual([4, 'east']);
  expect([field(9).from(find('@')), field(9).wayFrom(find('@'))]).toEqual([8, 'south']);
  expect([field(1).from(find('c')), field(1).wayFrom(find('c'))]).toEqual([UNREACHABLE, null]);
});

test('the grid does not wrap', () => {
  expect([beside(19, 'east'), beside(20, 'west'), beside(5, 'north'), beside(399, 'south')]).toEqual(
    Array(4).fill(null),
  );
});

test('a bearing gives both legs', () => {
  expect([bearing(squareAt(5, 5), squareAt(8, 3)), bearing(7, 7)]).toEqual(['2 north, 3 east', 'here']);
});

test('actors move at their own paces, in order', () => {
  const actors = [
    { name: 'quick', wait: 5, pace: 5 },
    { name: 'slow', wait: 18, pace: 18 },
  ];
  const moves = [];
  for (const step of [1, 2]) {
    passTime(actors, 12, (actor) => {
      moves.push(`${step} ${actor.name}`);
      return actor.pace;
    });
  }
  expect(moves).toEqual(['1 quick', '1 quick', '2 quick', '2 slow', '2 quick']);
  expect(actors.map((actor) => actor.wait)).toEqual([1, 12]);
});

test('small seeds give fair first rolls', () => {
  const sixes = Array.from({ length: 1200 }, (_, seed) => new Dice(`${seed}`).roll(1, 6)).filter((roll) => roll === 6);
  expect(sixes.length).toBeGreaterThan(160);
  expect(sixes.length).toBeLessThan(240);
});
