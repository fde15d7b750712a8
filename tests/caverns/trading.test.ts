import { describe, expect, test } from 'vitest';
import { AMBUSH_ALONE, outlookOf } from '../../src/games/caverns/outlook';
import { ARTEFACTS, begun, content, hall, seeds, setupOf, staged, times } from './support';

const shopping = (seed = 'shop', skill = 'adventurer') => begun(setupOf(seed, skill, { quick: false }));
const priceOf = (wares, short) =>
  wares.find(({ item }) => item.type === content.items.find((type) => type.short === short).name).price;

describe('the shop', () => {
  test('opens the run, with weapons, armour, oil and provisions', () => {
    const run = shopping();
    expect(run.told()).toContain('Mira');
    const wanted = ['buy hammer', 'buy leather', 'buy oil', 'buy food', 'basket', 'leave'];
    expect(run.view().offers.map(({ command }) => command)).toEqual(expect.arrayContaining(wanted));
    for (const command of ['go east', 'throw stone 1 east', 'examine'])
      expect(run.refusal(command)).toContain('in the shop');
    expect(run.refusal('sell sword')).toBe('The shop buys nothing.');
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
    expect(run.refusal('buy snare')).toContain('room');
    expect(run.play('buy oil')).toEqual(['bought']);
  });

  test('says that a thing is heavy as it is bought', () => {
    const run = shopping();
    run.player.gold = 99;
    expect(run.play('buy hammer')).toEqual(['bought', 'burdened']);
  });

  test('can be left with the purse whole', () => {
    const run = shopping();
    const { gold } = run.player;
    expect(run.play('leave')[0]).toBe('place');
    expect(run.state).toMatchObject({ counter: null, turn: 0, player: { gold } });
  });

  test('the basket costs what it says, and is what a quick start buys', () => {
    for (const seed of seeds(8)) {
      const run = shopping(seed);
      const { detail } = run.view().offers.find(({ command }) => command === 'basket');
      const left = run.player.gold - Number(detail.match(/(\d+) gold/)[1]);
      run.play('basket');
      expect(run.player.gold).toBe(left);
      expect(left).toBeGreaterThanOrEqual(0);
      expect(run.player).toEqual(begun(setupOf(seed)).player);
    }
  });

  test.each(['hand', 'body'])('no one thing for the %s is always best', (slot) => {
    const best = seeds(60).map((seed) => {
      const run = shopping(seed);
      const guard = run.delve().creatures.find(({ name }) => name === 'Troll') ?? run.delve().creatures[1];
      const winWith = ({ item }) => {
        const delve = run.delve().fork();
        delve.player.stow(item);
        delve.player.equip(item);
        return outlookOf(delve, guard, AMBUSH_ALONE);
      };
      const wares = run.state.shop.filter(({ item }) => run.typeOf(item).slot === slot);
      return wares.toSorted((a, b) => winWith(b) - winWith(a))[0].item.type;
    });
    expect(new Set(best).size).toBeGreaterThan(1);
  });

  test('the stock varies, and with it the weapon, the armour and the basket that are suggested', () => {
    const runs = seeds(40).map((seed) => shopping(seed));
    const kinds = (of) => new Set(runs.map((run) => String(of(run)))).size;
    expect(kinds(({ state }) => state.shop.map(({ item }) => item.type))).toBeGreaterThan(10);
    for (const run of runs) run.play('basket');
    const worn = (slot) => (run) => run.player.pack.find((item) => item.worn && run.typeOf(item).slot === slot)?.type;
    expect(Math.min(kinds(worn('hand')), kinds(worn('body')))).toBeGreaterThan(1);
    expect(kinds((run) => run.pack())).toBeGreaterThan(4);
  });
});

describe('the trader', () => {
  const met = (more = {}) => staged(hall('@....P....'), more);

  test('starts no fight, and lets the player search and leave', () => {
    const run = met();
    expect(run.play(...times(20, 'wait'))).toEqual([]);
    expect(run.play('examine', 'go west')).not.toContain('fled');
  });

  test('sells his wares, with the flasks labelled', () => {
    const run = met();
    run.player.gold = 99;
    const [price, flask] = [priceOf(run.state.pedlary, 'Oil'), run.state.pedlary.at(-1).item.type];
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

  test.each([
    [['flood', 'patrol'], 'Lift one more, and the caves on your way will flood.'],
    [['bounty', 'flood'], 'Lift one more, and a patrol will turn out.'],
    [[null, 'flood'], 'You know as much as I do.'],
  ])('with no artefact to place, foretells what %j will really bring first', (omens, words) => {
    const run = met();
    run.state.omens = omens;
    run.play('talk');
    expect(run.told()).toContain(words);
  });

  test('foretells a bounty while there is a hunter to claim it', () => {
    const run = met();
    run.put('B', 'M');
    run.state.omens = ['bounty'];
    run.play('talk');
    expect(run.told()).toContain('a price on your head');
  });

  test('tells one rumour at a meeting: each is true and new, and goes on the map', () => {
    for (const seed of seeds(5)) {
      const run = met({ seed });
      const { creatures } = begun(run.setup).state;
      const guards = creatures.filter(({ cave, type }) => !'JK'.includes(cave) && /Ogre|Troll|Dragon/.test(type));
      run.state.creatures = [run.foe, ...guards.map((guard, index) => ({ ...guard, id: index + 1, rest: 99 }))];
      const told = guards
        .flatMap(({ carries }) => carries)
        .filter((item) => run.typeOf(item).kind === 'artefact')
        .map(() => {
          run.foe.cave = 'K';
          run.play('talk');
          const { item, guard, cave } = run.event('rumour').news;
          const { id } = run.setup.content.map.caves.find(({ name }) => name === cave);
          const { type, carries } = guards.find((one) => one.cave === id);
          expect([guard, item]).toEqual([type, expect.stringContaining(carries[0].type)]);
          expect(run.note(id)).toContain(run.typeOf(carries[0]).short);
          expect(run.play('leave', 'talk', 'leave', 'go west', 'go east')).not.toContain('rumour');
          return item;
        });
      expect(new Set(told).size).toBe(told.length);
      run.play('talk');
      expect(run.event('rumour').news).toBeNull();
    }
  });
});
