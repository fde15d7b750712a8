import RNG from 'rot-js/lib/rng.js';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../../src/engine/dice';
import { DIRECTIONS, SIZE, SQUARES, squareAt, xOf, yOf } from '../../../src/engine/grid';
import { isOpen } from '../../../src/engine/ground';
import { BLOCKED, Distances, UNREACHABLE } from '../../../src/engine/paths';
import { carve } from '../../../src/games/caverns/map/carve';
import { FEATURES } from '../../../src/games/caverns/map/cave-map';

const ALL = Array.from({ length: SQUARES }, (_, square) => square);
const BORDER = ALL.filter((square) => [xOf(square), yOf(square)].some((at) => at === 0 || at === SIZE - 1));
const MIXES = Array.from({ length: 2 ** FEATURES.length }, (_, bits) =>
  FEATURES.filter((_, bit) => (bits >> bit) & 1),
).filter((mix) => !(mix.includes('narrow') && mix.includes('vast')));

// Every mix of features that a map may ask for, with each side shut in turn and with all four open.
const caves = MIXES.flatMap((features) =>
  Array.from({ length: 15 }, (_, seed) => {
    const sides = DIRECTIONS.filter((_, side) => side !== seed % 5);
    const { grid, mouths } = carve(new Dice(seed, ...features), features, sides);
    return { features, sides, grid, mouths, ways: Object.values(mouths), label: `seed ${seed}, ${features}` };
  }),
);

const count = (grid, marks) => [...grid].filter((mark) => marks.includes(mark)).length;
const walk = (grid, goals) => new Distances(goals, (square) => (!isOpen(grid, square) ? BLOCKED : 1));
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const holds = (rule) => expect(caves.filter((cave) => !rule(cave)).map(({ label }) => label)).toEqual([]);

describe('every cave', () => {
  test('is a whole grid of cave terrain', () => holds(({ grid }) => /^[#|.,~"]{400}$/.test(grid)));

  test('has a floor mouth in the middle half of each given side', () =>
    holds(({ grid, sides, mouths }) =>
      DIRECTIONS.every((side) => {
        const mouth = mouths[side];
        if (!sides.includes(side)) return mouth === undefined;
        const [x, y] = [xOf(mouth), yOf(mouth)];
        const [inset, along] = { north: [y, x], south: [19 - y, x], west: [x, y], east: [19 - x, y] }[side];
        return grid[mouth] === '.' && inset === 0 && along >= 5 && along < 15;
      }),
    ));

  test('is otherwise walled in', () => {
    holds(({ grid, ways }) => BORDER.every((square) => grid[square] === '#' || ways.includes(square)));
  });

  test('has no square that cannot be reached', () =>
    holds(({ grid, ways }) => {
      const steps = walk(grid, ways.slice(0, 1));
      return ALL.every((square) => !isOpen(grid, square) || steps.from(square) < UNREACHABLE);
    }));

  test('has plain floor to spare, some of it far from every mouth', () =>
    holds(({ grid, ways }) => {
      const steps = walk(grid, ways);
      const floor = ALL.filter((square) => grid[square] === '.');
      return floor.length >= 70 && floor.filter((square) => steps.from(square) >= 7).length >= 12;
    }));

  test('has noisy ground, and a quiet way from every mouth to the middle', () =>
    holds(({ grid, ways }) => {
      const quiet = new Distances([squareAt(10, 10)], (square) => (grid[square] === '.' ? 1 : BLOCKED));
      return count(grid, ',~') >= 8 && ways.every((mouth) => quiet.from(mouth) < UNREACHABLE);
    }));

  test('has cover standing clear of its walls', () =>
    holds(({ grid }) => {
      const rock = new Distances(BORDER, (square) => (!isOpen(grid, square) ? 1 : BLOCKED));
      return ALL.filter((square) => !isOpen(grid, square) && rock.from(square) === UNREACHABLE).length >= 3;
    }));

  test.each([
    ['|', ['pillars']],
    ['~', ['pool', 'stream']],
    ['"', ['fungus']],
  ])('shows %s only with %s', (mark, causes) =>
    holds(({ grid, features }) =>
      causes.some((cause) => features.includes(cause)) ? count(grid, mark) >= 4 : count(grid, mark) === 0,
    ),
  );
});

test('features set the size of a cave and how much rubble it has', () => {
  const typical = (marks, has) =>
    mean(caves.filter(({ features }) => has(features)).map(({ grid }) => count(grid, marks)));
  const open = (size) => typical('.,~"', (mix) => mix.find((word) => word === 'narrow' || word === 'vast') === size);
  expect(open('narrow')).toBeLessThan(open(undefined) - 30);
  expect(open(undefined)).toBeGreaterThan(170);
  expect(open('vast')).toBeGreaterThan(open(undefined) + 30);
  expect(typical(',', (mix) => mix.includes('rubble'))).toBeGreaterThan(
    1.5 * typical(',', (mix) => !mix.includes('rubble')),
  );
});

test('the dice alone decide a cave', () => {
  const carved = (seed) => carve(new Dice(seed), ['pool', 'fungus'], ['north', 'east', 'west']);
  const first = carved('ember');
  const untouched = RNG.setSeed(99).getState();
  expect(carved('ember')).toEqual(first);
  expect(RNG.getState()).toEqual(untouched);
  expect(new Set(caves.map(({ grid }) => grid)).size).toBe(caves.length);
});
