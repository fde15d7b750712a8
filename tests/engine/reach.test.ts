import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { squaresOf } from '../../src/engine/area';
import { ALL_SQUARES, SQUARES } from '../../src/engine/grid';
import { GROUND } from '../../src/engine/ground';
import { poolOf, shinesOn } from '../../src/engine/light';
import { fieldOfView, outlookFrom } from '../../src/engine/sight';

test('a light that looks no further than it shines lights the same squares, and cuts no later outlook short', () => {
  const square = fc.nat(SQUARES - 1);
  fc.assert(
    fc.property(
      fc.array(square, { minLength: 60, maxLength: 120 }),
      square,
      fc.integer({ min: 2, max: 9 }),
      (walls, at, radius) => {
        const grid = ALL_SQUARES.map((each) => GROUND[walls.includes(each) ? 'wall' : 'floor'].mark).join('');
        const light = { source: 'lantern', at, radius } as const;
        expect(squaresOf(poolOf(grid, light))).toEqual(ALL_SQUARES.filter((each) => shinesOn(grid, light, each)));
        expect(outlookFrom(grid, at)).toEqual(fieldOfView(grid, at, 8));
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});
