import { describe, expect, test } from 'vitest';

import { oddsOf } from '../../src/engine/odds';
import { Player } from '../../src/games/caverns/player';
import { challenged, hall, seeds, span, spread, staged } from './support';

function fought(run) {
  run.play('attack');
  if (run.state.question) run.play('yes');
  return run.events.filter(({ type }) => type === 'blow');
}

describe('a fight', () => {
  test('follows the fixed rule, round by round, until one side is dead', () => {
    const blows = seeds(60).flatMap((seed) => {
      const run = challenged('h', { seed });
      const all = fought(run);
      const { health, foeHealth } = all.at(-1);
      expect([health, foeHealth].filter((left) => left === 0)).toHaveLength(1);
      expect(run.player.health).toBe(health);
      expect(run.state.creatures).toHaveLength(foeHealth === 0 ? 0 : 1);
      expect(run.player.oil).toBe(100);
      return all;
    });
    // Attack 3 and a Sword against attack 5; damage 3 against defence 4; damage 4 against defence 1.
    for (const side of [0, 1]) expect(spread(blows.map(({ rolls }) => rolls[side] - 5))).toEqual(span([2, 10]));
    const outcomes = blows.map(({ rolls, kind, wound }) => `${Math.sign(rolls[0] - rolls[1])} ${kind} ${wound}`);
    expect(new Set(outcomes)).toEqual(new Set(['1 hit 1', '1 lucky 3', '0 tie 0', '-1 hurt 3']));
  });

  test('leaves what the monster carried where it fell', () => {
    const run = challenged('g');
    run.foe.carries = [run.item('Leather')];
    fought(run);
    expect(run.view().figures).toContainEqual(expect.objectContaining({ at: run.foe.at, name: 'Leather Armour' }));
  });

  test.each(['asleep', 'watching'])('opens on a foe that is %s with double damage that ignores defence', (mood) => {
    const run = staged(hall('@O........'));
    run.foe.mood = mood;
    const [first, ...rest] = fought(run);
    expect(first).toMatchObject({ kind: 'ambush', wound: 6, foeHealth: 9 });
    expect(rest.every(({ rolls }) => rolls)).toBe(true);
  });

  test('rouses those who hear it', () => {
    const run = staged(hall('@g..O'), { g: { master: null }, player: { lit: false } });
    expect(run.play('attack')).toContain('roused');
  });

  test('with one who is not on show is by name, and asks with its odds', () => {
    const run = staged(hall('@g.......O'));
    expect(run.view().odds.foe).toBe('Goblin');
    expect(run.refusal('attack troll')).toContain('nobody of that name');
    run.play('attack ogre');
    expect(run.view().question).toContain('Fight the Ogre to the death?');
  });

  test('is offered in the same order wherever the foes stand', () => {
    const offered = (row) =>
      staged(hall(row))
        .view()
        .offers.flatMap(({ command }) => (command.startsWith('attack') ? command : []));
    expect(offered('@g.......O')).toEqual(['attack', 'attack goblin', 'attack ogre']);
    expect(offered('@O.......g')).toEqual(offered('@g.......O'));
  });

  test('meant for a foe never lands on the trader', () => {
    expect(staged(hall('@P.......O')).refusal('attack old tobit')).toContain('nobody of that name');
  });

  test('goes the same way however the player steps about, repacks, or leaves and comes back first', () => {
    const arranged = () => staged(hall('@...h.....'), { h: { mood: 'asleep' }, player: { lit: false } });
    const [direct, dawdling] = [arranged(), arranged()];
    dawdling.play('step north', 'drop provisions', 'go west', 'go east', 'lamp');
    expect(fought(dawdling)).toEqual(fought(direct));
  });

  test('never starts by itself: an alert monster comes, and challenges', () => {
    const run = staged(hall('@....h....'), { h: { mood: 'alert', spent: true } });
    expect(run.play('wait', 'wait', 'wait', 'wait')).toEqual(['challenged']);
    expect(run.told()).toContain('Mira');
    expect(run.player.health).toBe(20);
  });

  test('can be readied for under a challenge', () => {
    const run = challenged('O');
    run.give('Leather', 'Might');
    run.player.health = 5;
    expect(run.play('eat', 'use leather', `drink ${run.flask('Might')}`)).toEqual([
      'ate',
      'equipped',
      'drank',
      'changed',
    ]);
    expect(run.foe.intent.move).toBe('swipe');
  });
});

describe('fleeing', () => {
  test.each([
    ['flee', 'J'],
    ['flee east', 'L'],
    ['go south', 'R'],
  ])('%s costs damage less defence and a move, and always gets past', (command, cave) => {
    const run = challenged('O');
    run.play(command);
    expect(run.player.health).toBe(16);
    expect(run.player.oil).toBeLessThan(100);
    expect(run.state).toMatchObject({ cave, turn: 1 });
  });

  test('costs at least 1', () => {
    const run = challenged('g');
    run.play('flee');
    expect(run.player.health).toBe(19);
  });

  test('needs a tunnel', () => expect(challenged('g').refusal('flee north')).toContain('No tunnel leads north'));

  test('is what leaving any alert monster is, at the price of the worst', () => {
    const run = staged(hall('@......g.T'));
    for (const one of run.state.creatures) one.mood = 'alert';
    expect(run.notices()).toContain('Fleeing costs 6');
    run.play('step west');
    expect(run.event('fled')).toMatchObject({ foe: 'the Troll', wound: 6 });
  });

  test('slipping out unnoticed is free', () => {
    const run = staged(hall('@........T'));
    expect(run.play('flee')).toContain('slipped');
    expect(run.player.health).toBe(20);
  });

  test('it is not called unnoticed while any foe is alert, even one that can do nothing', () => {
    const run = staged(hall('@......g.T'), { g: { mood: 'asleep' }, T: { mood: 'alert', dazed: 30 } });
    const events = run.play('flee');
    expect([events.includes('place'), events.includes('fled'), events.includes('slipped')]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

/** The cost on show is a whole number. */
const ROUNDING = 0.5;

describe('the odds', () => {
  test.each([
    ['a Hobgoblin, head-on', 'h', 'alert', []],
    ['an Ogre, from ambush', 'O', 'asleep', ['Stiletto']],
    ['an Ogre, through its defence', 'O', 'alert', ['Spear', 'Leather']],
    ['the sellsword', 'B', 'alert', ['Axe']],
    ['the Dragon', 'D', 'asleep', ['Axe', 'Chainmail', 'Boots']],
  ])('shown against %s are those of the fight that follows', (_, mark, mood, gear) => {
    const run = staged(hall(`@${mark}........`), { [mark]: { mood } });
    run.wear(...gear);
    const { chance: win, cost } = run.view().odds;
    const left = seeds(1500).flatMap((seed) => {
      run.setup.seed = seed;
      Object.assign(run.state, { creatures: [run.foe], fate: null });
      run.player.health = 20;
      return fought(run).at(-1).health || [];
    });
    expect(Math.abs(left.length / 1500 - win)).toBeLessThan(0.04);
    expect(Math.abs(20 - left.reduce((a, b) => a + b) / left.length - cost)).toBeLessThan(0.6 + ROUNDING);
  });

  /** Over every roll of the player's and the monster's tables, as a percentage, with no edge on either side. */
  function average(name, gear) {
    const { setup, player, item, delve } = staged();
    const type = setup.content.monsters.find((one) => one.name === name);

    const pack = gear.map((short) => ({ ...item(short), worn: true }));
    const players = span([16, 24]).flatMap((health) => {
      const attack = Math.floor(health / 6);
      return span([8, 12]).map(
        (luck) => new Player({ ...player, pack, health, attack, defence: attack >> 1, luck }, delve().types),
      );
    });
    let foes = [{}];
    for (const stat of ['health', 'attack', 'defence', 'damage']) {
      const rolled = (roll) => (stat === 'health' ? type.level * roll : type.level + roll);
      foes = foes.flatMap((foe) => span(type[stat]).map((roll) => ({ ...foe, [stat]: rolled(roll) })));
    }
    const wins = players.flatMap((one) => foes.map((foe) => oddsOf(one.duelWith(foe)).win));
    return Math.round((100 * wins.reduce((a, b) => a + b)) / wins.length);
  }

  test.each([
    ['Hobgoblin', ['Sword'], 75],
    ['Ogre', ['Sword'], 6],
    ['Troll', ['Sword'], 0],
    ['Hobgoblin', ['Sword', 'Leather'], 97],
    ['Ogre', ['Sword', 'Leather'], 45],
    ['Troll', ['Sword', 'Leather'], 1],
    ['Ogre', ['Hammer', 'Leather'], 95],
    ['Troll', ['Hammer', 'Leather'], 20],
  ])('against a %s with %j average %j', (name, gear, expected) => expect(average(name, gear)).toEqual(expected));
});

test.each([
  ['the Keeper before a nearer sleeper', '@.T......K', { T: { mood: 'asleep' } }, 'Keeper'],
  ['the Keeper before a Troll that is as far', '@....T...K', { T: { mood: 'alert' }, K: { mood: 'alert' } }, 'Keeper'],
  ['a small foe before a nearer sleeper', '@..T.....h', { T: { mood: 'asleep' }, h: { master: null } }, 'Hobgoblin'],
  ['a sleeper who is beside you', '@T.......K', { T: { mood: 'asleep' } }, 'Troll'],
])('the odds and a bare attack mean %s', (_, row, more, name) => {
  const run = staged(hall(row), { ...more, player: { lit: false } });
  expect(run.view().odds.foe).toBe(name);
  run.insist('attack');
  expect(run.event('fight').foe).toBe(`the ${name}`);
});
