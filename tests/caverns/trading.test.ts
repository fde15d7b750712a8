import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../src/engine/odds';
import { ARTEFACTS, begun, hall, seeds, setupOf, staged, times } from './support';

const shopping = (seed = 'shop', skill = 'adventurer') => begun(setupOf(seed, skill, { quick: false }));
const priceOf = (wares, short) => wares.find(({ item }) => item.type.short === short).price;

describe('the shop', () => {
  test('opens the run, with weapons, armour, oil and provisions', () => {
    const run = shopping();
    expect(run.told()).toContain('Mira');
    const wanted = ['buy hammer', 'buy leather', 'buy oil', 'buy food', 'basket', 'leave'];
    expect(run.view().offers.map(({ command }) => command)).toEqual(expect.arrayContaining(wanted));
    for (const command of ['go east', 'sell sword', 'examine']) expect(run.refusal(command)).toContain('in the shop');
  });

  test('takes the price, puts better gear on, and sells a thing once', () => {
    const run = shopping();
    const left = run.player.gold - priceOf(run.state.shop, 'Leather');
    run.play('buy leather');
    expect([run.player.gold, run.pack().at(-1)]).toEqual([left, 'Leather*']);
    expect(run.refusal('buy leather')).toContain("isn't for sale");
  });

  test('refuses what the purse or the pack has no room for', () => {
    const run = shopping();
    run.player.gold = priceOf(run.state.shop, 'Hammer') - 1;
    expect(run.refusal('buy hammer')).toContain('lack the gold');
    run.give(...times(8, 'Sword'));
    expect(run.refusal('buy food')).toContain('room');
    expect(run.play('buy oil')).toEqual(['bought']);
  });

  test('can be left with the purse whole', () => {
    const run = shopping();
    const { gold } = run.player;
    expect(run.play('leave')[0]).toBe('place');
    expect(run.state).toMatchObject({ counter: null, turn: 0, player: { gold } });
  });

  test('the basket costs what it says, and is what a quick start buys', () => {
    for (const seed of seeds(20)) {
      const run = shopping(seed);
      const { detail } = run.view().offers.find(({ command }) => command === 'basket');
      const left = run.player.gold - Number(detail.match(/(\d+) gold/)[1]);
      run.play('basket');
      expect(run.player.gold).toBe(left);
      expect(left).toBeGreaterThanOrEqual(0);
      expect(run.player).toEqual(begun(setupOf(seed)).player);
    }
  });

  test('no one weapon, armour or basket is always best', () => {
    const runs = seeds(60).map((seed) => shopping(seed));
    const bestFor = (slot) =>
      runs.map((run) => {
        const guard = run.state.creatures.find(({ type }) => type.name === 'Troll') ?? run.state.creatures[1];
        const winWith = ({ item }) => {
          const { player } = shopping(run.setup.seed).delve();
          player.stow({ ...item });
          player.equip(player.data.pack.at(-1));
          return oddsOf(player.duelWith(guard, true)).win;
        };
        const wares = run.state.shop.filter(({ item }) => item.type.slot === slot);
        return wares.map((ware) => [winWith(ware), ware.item.type.short]).sort(([a], [b]) => b - a)[0][1];
      });
    expect(new Set(bestFor('hand')).size).toBeGreaterThan(1);
    expect(new Set(bestFor('body')).size).toBeGreaterThan(1);
    const baskets = runs.map((run) => run.play('basket') && String(run.pack()));
    expect(new Set(baskets).size).toBeGreaterThan(4);
  });
});

describe('the trader', () => {
  const met = (more = {}) => staged(hall('@....t....'), more);

  test('starts no fight, and lets the player search and leave', () => {
    const run = met();
    expect(run.play(...times(20, 'wait'))).toEqual([]);
    expect(run.play('examine', 'go west')).not.toContain('fled');
  });

  test('sells his wares, with the flasks labelled', () => {
    const run = met();
    run.player.gold = 99;
    const [price, flask] = [priceOf(run.state.pedlary, 'Oil'), run.state.pedlary.at(-1).item.type.name];
    run.play('talk', 'buy oil');
    expect(run.player.gold).toBe(99 - price);
    expect(run.player.oil).toBeGreaterThan(100);
    expect(run.view().offers.map(({ label }) => label)).toContainEqual(expect.stringContaining(flask));
    expect(run.refusal('go west')).toContain('You are trading');
    expect(run.play('leave')).toEqual(['parted']);
  });

  test('buys spares and gems, but no artefact or gear in use', () => {
    const run = met();
    run.give('Hammer', ...ARTEFACTS);
    run.player.gems = 1;
    run.play('talk', 'sell hammer', 'sell gems');
    expect(run.player).toMatchObject({ gold: 13, gems: 0 });
    for (const name of ['gems', 'sword', 'map', 'axe', 'tome'])
      expect(run.refusal(`sell ${name}`)).toContain('nothing like');
  });

  test('tells one rumour at a meeting: each is true and new, and goes on the map', () => {
    for (const seed of seeds(10)) {
      const run = met({ seed });
      const { creatures } = begun(run.setup).state;
      const guards = creatures.filter(({ cave, type }) => !'JK'.includes(cave) && /brute|dragon/.test(type.role));
      run.state.creatures.push(...guards.map((guard, index) => ({ ...guard, id: index + 1, rest: 99 })));
      const told = guards
        .flatMap(({ carries }) => carries)
        .map(() => {
          run.foe.cave = 'K';
          run.play('talk');
          const { item, guard, cave } = run.event('rumour').news;
          const { id } = run.setup.content.map.caves.find(({ name }) => name === cave);
          const { type, carries } = guards.find((one) => one.cave === id);
          expect([guard, item]).toEqual([type.name, expect.stringContaining(carries[0].type.name)]);
          expect(run.note(id)).toContain(carries[0].type.short);
          expect(run.play('leave', 'talk', 'leave', 'go west', 'go east')).not.toContain('rumour');
          return item;
        });
      expect(new Set(told).size).toBe(told.length);
      run.play('talk');
      expect(run.event('rumour').news).toBeNull();
    }
  });
});
