import RNG from 'rot-js/lib/rng.js';
import { expect, test } from 'vitest';
import { SKILLS } from '../../src/engine/game';
import { stepsApart } from '../../src/engine/grid';
import { UNREACHABLE } from '../../src/engine/paths';
import { GAITS } from '../../src/games/room/content';
import { room } from '../../src/games/room/game';
import { FAR, makeWorld, walksTo } from '../../src/games/room/world';
import { heroWith, seeds, setupOf } from './support';

test.each(SKILLS)('1,000 rooms on %s hold exactly the fixed contents, all within reach', (skill) => {
  for (const seed of seeds(1, 1000)) {
    const { grid, monsters, chests } = room.survey(setupOf(seed, skill)).fields;
    const squares = grid.join('');
    const count = (mark: string) => squares.split(mark).length - 1;
    const walks = walksTo(squares.replace(/[^#]/g, '.'), squares.indexOf('@'));
    expect({
      widths: grid.map((row) => row.length),
      counts: [...'@M$k+'].map(count),
      strays: squares.replace(/[#+@M$k.]/g, ''),
      listed: [monsters.length, new Set(chests.map((chest) => chest.name)).size],
      cutOff: [...squares].filter((mark, square) => mark !== '#' && walks.from(square) === UNREACHABLE),
    }).toEqual({ widths: new Array(20).fill(20), counts: [1, 5, 3, 1, 2], strays: '', listed: [5, 3], cutOff: [] });
  }
});

test.each([1, 2, 5])(
  'at depth %i the key is far from both doors, chests are detours, and skills are a ladder',
  (depth) => {
    for (const seed of seeds(1, 60)) {
      const { room: made, monsters, start } = makeWorld(setupOf(seed), depth);
      const [key, ...chests] = made.items.map((item) => item.at);
      expect(Math.min(stepsApart(key, made.entrance), stepsApart(key, made.exit))).toBeGreaterThanOrEqual(FAR);
      const [toKey, toStart, toExit] = [key, start, made.exit].map((goal) => walksTo(made.grid, goal));
      for (const chest of chests) {
        expect(toStart.from(chest) + toKey.from(chest)).toBeGreaterThan(toKey.from(start));
        expect(toKey.from(chest) + toExit.from(chest)).toBeGreaterThan(toExit.from(key));
      }
      expect(monsters.map((monster) => monster.gait).sort()).toEqual(GAITS.toSorted());
      expect(new Set(monsters.map((monster) => monster.skill)).size).toBe(5);
      expect(monsters[0].skill).toBe({ 1: 2, 2: 5, 5: 20 }[depth]);
      expect(monsters.slice(3).map((monster) => monster.gait)).toEqual(['sleeps', 'follows']);
    }
  },
);

test('a world depends on neither the name, the hero nor the global generator', () => {
  const plain = makeWorld(setupOf('ember'), 1);
  RNG.setSeed(99);
  expect(makeWorld(setupOf('ember', 'adventurer', { name: 'Zed', hero: heroWith({ cha: 4, dex: 3 }, 20) }), 1)).toEqual(
    plain,
  );
  expect(makeWorld(setupOf('embers'), 1).room.grid).not.toBe(plain.room.grid);
});
