import { expect, test } from 'vitest';

import { ATTRIBUTES } from '../../src/engine/hero';
import { botGame } from '../../src/engine/run/bots';
import { caverns } from '../../src/games/caverns/game';
import { begun, hall, heroWith, seeds, setupOf, staged } from './support';

const started = (hero, quick = true) => begun(setupOf('hero', 'adventurer', { hero, quick }));
const attributesOf = ({ delve }) => ({ ...delve().player.fighter(), luck: delve().player.luck });

test.each([
  ['level', heroWith({}, 15), { attack: 3, damage: 1 }],
  ['strength', heroWith({ str: 4 }), { damage: 2 }],
  ['weakness', heroWith({ str: -2 }), { damage: -1 }],
  ['constitution', heroWith({ con: 3 }), { health: 6 }],
  ['frailty', heroWith({ con: -2 }), { health: -4 }],
  ['wisdom', heroWith({ wis: 2 }), { luck: 2 }],
])("a hero's %s goes on top of the rolls", (_, hero, gains) => {
  const expected = attributesOf(started(null));
  for (const [name, gain] of Object.entries(gains)) expected[name] += gain;
  expect(attributesOf(started(hero))).toEqual(expected);
});

test('intelligence knows potions from the start, and the lack of it wastes good ones', () => {
  expect(started(heroWith({ int: 3 })).player.tasted).toHaveLength(3);
  const gainWith = (int) => {
    const run = staged(hall(), { hero: heroWith({ int }) });
    run.give('Might');
    run.play(`drink ${run.flask('Might')}`);
    return run.event('changed').by;
  };
  expect([gainWith(-1), gainWith(-5)]).toEqual([gainWith(0) - 1, 1]);
});

test.each([
  [4, 0.8],
  [-2, 1.1],
])('charisma %i makes prices %f of the usual', (cha, share) => {
  const run = started(heroWith({ cha }), false);
  const { price } = run.state.shop.find(({ item }) => item.type === 'Leather Armour');
  run.play('buy leather');
  expect(run.event('bought').price).toBe(Math.round(price * share));
});

test.each([-5, 12])('a hero with every modifier at %i plays to an ending', (modifier) => {
  const hero = heroWith(Object.fromEntries(ATTRIBUTES.map((name) => [name, modifier])), modifier > 0 ? 20 : 1);
  for (const seed of seeds(1)) {
    const setup = setupOf(seed, 'master', { hero });
    const run = begun(setup);
    expect(Math.min(...Object.values(attributesOf(run)))).toBeGreaterThan(0);
    expect(run.player.gold).toBeGreaterThanOrEqual(0);
    for (const bot of ['careful', 'reckless'])
      expect(botGame(caverns, setup, bot).ending, `${seed} ${bot}`).not.toBe('stuck');
  }
});
