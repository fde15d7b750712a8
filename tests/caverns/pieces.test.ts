import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { ALL_SQUARES, beside, DIRECTIONS, OPPOSITE } from '../../src/engine/grid';
import { GROUND_KINDS, groundAt, kindAt } from '../../src/engine/ground';
import { wouldRouseAny } from '../../src/games/caverns/encounter/perception';
import { patchFrom } from '../../src/games/caverns/encounter/squares';
import { FEATURES } from '../../src/games/caverns/map/cave-map';
import { siteAnnex, withAnnex } from '../../src/games/caverns/pieces/annex';
import { buildAround } from '../../src/games/caverns/pieces/build';
import { ORIENTATIONS, Placement } from '../../src/games/caverns/pieces/placement';
import { groundsOf, isDrawable } from '../../src/games/caverns/pieces/set-piece';
import { homewardSide } from '../../src/games/caverns/world/guards';
import { makeWorld } from '../../src/games/caverns/world/world';
import { content, guardedPieces, pressingA, staged } from './pieces-stage';

const orientations = [...Array(ORIENTATIONS).keys()];

/** The squares that can't be walked to. Only a cache may depend on its planks. */
function cutOffIn({ grid, mouths }, piece) {
  const isWalkable = (square: number) =>
    kindAt(grid, square) === 'plank'
      ? piece.guards.length === 0
      : ['open', 'fixture'].includes(groundAt(grid, square).footing);
  const reached = new Set(patchFrom([beside(mouths.north, OPPOSITE.north)], isWalkable));
  return ALL_SQUARES.filter((square) => isWalkable(square) && !reached.has(square));
}

describe.each(content.pieces)('$name', (piece) => {
  test('can be walked all over from every tunnel, however it is turned', () => {
    for (const orientation of orientations) {
      const dice = new Dice(piece.name, orientation);
      const placement = new Placement(piece, orientation);
      expect(cutOffIn(buildAround(dice, placement, [dice.pick(FEATURES)], [...DIRECTIONS]), piece)).toEqual([]);
    }
  });
});

describe.each(guardedPieces)('$name', (piece) => {
  const kit = piece.guards.includes('Dragon') ? 'late' : 'armed';

  test('lets nobody see a lantern on any threshold', () => {
    for (const orientation of orientations) {
      const delve = staged(piece, { kit, seed: orientation, orientation, skill: 'master' });
      const watched = delve.here.tunnels.filter((side) => wouldRouseAny(delve, delve.here.threshold(side), false));
      expect(watched, `orientation ${orientation}`).toEqual([]);
    }
  });

  test('makes walking up to a middling guard a bad gamble, even with the Axe and the Chainmail', () => {
    const chances = orientations.map((orientation) =>
      pressingA(staged(piece, { kit, seed: orientation, orientation, ease: 0.5 })),
    );
    expect(chances.sort((a, b) => a - b)[3]).toBeLessThan(0.6);
  });

  test('is told in one line, and has at most one helper on Rookie', () => {
    const { company } = staged(piece, { kit, seed: 0, skill: 'rookie' });
    expect(company.filter(({ data }) => data.master !== null).length).toBeLessThanOrEqual(1);
    expect(piece.sight.length).toBeLessThanOrEqual(100);
  });
});

test("between them, the guards' pieces use every kind of ground and every beast", () => {
  const grounds = guardedPieces.flatMap((piece) => [...piece.plan.join('')].flatMap((mark) => groundsOf(piece, mark)));
  expect(new Set(grounds)).toEqual(new Set(GROUND_KINDS.filter(isDrawable)));
  const cast = guardedPieces.flatMap(({ posts }) => posts.map(({ who }) => who));
  for (const { name } of content.monsters.filter(({ role }) => role === 'beast')) expect(cast).toContain(name);
});

test.each(['Ogre', 'Troll', 'Dragon'])('the %s has a piece for every feature of a cave', (guard) => {
  const features = guardedPieces.flatMap(({ guards, features }) => (guards.includes(guard) ? features : []));
  expect(new Set(features)).toEqual(new Set(FEATURES));
});

test("a guard's piece is built for it, and faces the way home", () => {
  for (const seed of ['one', 'two', 'three']) {
    const { creatures, caves } = makeWorld({ seed, skill: 'adventurer', content });
    const guards = creatures.filter(
      ({ type, mood }) => type === 'Dragon' || (/Ogre|Troll/.test(type) && mood !== 'asleep'),
    );
    expect(new Set(guards.map(({ cave }) => caves[cave].piece.annex.name)).size).toBe(5);
    for (const { type, cave } of guards) {
      const { name, orientation } = caves[cave].piece;
      const piece = guardedPieces.find((each) => each.name === name);
      expect(piece.guards).toContain(type);
      expect(new Placement(piece, orientation).turned('west')).toBe(homewardSide(content.map, cave));
    }
  }
});

describe.each(guardedPieces)('$name', (piece) => {
  const annexes = content.pieces.filter(({ isAnnex }) => isAnnex);

  test('takes most annexes, and can be walked all over with any that it takes', () => {
    const sited = annexes.flatMap((annex) => {
      const dice = new Dice(piece.name, annex.name);
      const [whole] = siteAnnex(piece, [annex], dice) ?? [];
      if (!whole) return [];
      const placement = new Placement(whole, dice.pick(orientations));
      expect(cutOffIn(buildAround(dice, placement, [], [...DIRECTIONS]), piece), annex.name).toEqual([]);
      expect(new Set(whole.posts.map((post) => placement.postOf(post).at)).size).toBe(whole.posts.length);
      return annex;
    });
    expect(sited.length).toBeGreaterThanOrEqual(annexes.length / 2);
  });
});

test('an annex lies level with the guard, turned to face it, with the wall between them opened', () => {
  const piece = { plan: ['#######', '....1..', '#######'], posts: [{ mark: '1', who: 'guard' }] };
  const annex = { plan: ['.1.', ';;;'], posts: [{ mark: '1', who: 'Aurochs', facing: 'south' }] };
  const { plan, posts } = withAnnex(piece, annex, true);
  expect(plan).toEqual(['#######', '....1..', '###...#', '   ;;;', '   .0.']);
  expect(posts[1]).toMatchObject({ mark: '0', facing: 'north' });
});
