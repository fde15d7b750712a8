import { describe, expect, test } from 'vitest';
import { oddsOf, percent } from '../../src/engine/odds';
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
    expect(run.state.challenger).toBeNull();
  });

  test.each(['asleep', 'watching'])('opens on a foe that is %s with double damage that ignores defence', (mood) => {
    const run = staged(hall('@O........'));
    run.foe.mood = mood;
    const [first, ...rest] = fought(run);
    expect(first).toMatchObject({ kind: 'ambush', wound: 6, foeHealth: 9 });
    expect(rest.every(({ rolls }) => rolls)).toBe(true);
  });

  test('does not start if the foe is roused on the way', () => {
    const run = staged(hall('@.g.......'));
    run.foe.nerve = 1;
    expect(run.play('attack')).toEqual(['roused']);
  });

  test('at bad odds asks once, and again only if the foe is roused', () => {
    const run = staged(hall('@........T'));
    run.foe.nerve = 6;
    expect(run.play('attack', 'yes')).toEqual(['stirred']);
    expect(run.play('attack')).toEqual(['roused']);
    expect(run.play('attack')).toEqual([]);
    expect(run.view().question).toContain('Fight anyway?');
  });

  test('rouses everyone else in the cave, and each is attacked by name', () => {
    const run = staged(hall('@g.......O'));
    expect(run.refusal('attack')).toBe('Which: attack goblin or attack ogre?');
    expect(run.refusal('attack troll')).toContain('nobody of that name');
    expect(run.play('attack goblin').at(-1)).toBe('roused');
  });

  test('goes the same way however the player steps about or repacks first', () => {
    const [direct, dawdling] = [staged(hall('@h........')), staged(hall('@h........'))];
    dawdling.play('step north', 'drop provisions', 'step south');
    expect(fought(dawdling)).toEqual(fought(direct));
  });

  test('never starts by itself: an alert monster comes, challenges once, and waits', () => {
    const run = staged(hall('@....h....'));
    run.foe.mood = 'alert';
    expect(run.play('wait', 'wait', 'wait', 'wait', 'wait')).toEqual(['challenged']);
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
    expect(run.state.challenger).toBe(run.foe.id);
  });
});

test('each monster moves at its own pace', () => {
  const strides = ['g', 'h', 'O'].map((mark) => {
    const run = staged(`W@.................E\n#S`);
    const foe = run.put(mark, 'K', { at: 18, mood: 'alert' });
    foe.wait = foe.type.pace;
    run.play('wait', 'wait', 'wait', 'wait', 'wait', 'wait');
    return 18 - foe.at;
  });
  expect(strides).toEqual([8, 6, 4]);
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
    expect(run.state).toMatchObject({ cave, turn: 1, challenger: null });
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
    run.play('step west');
    expect(run.event('fled')).toMatchObject({ foe: 'the Troll', wound: 6 });
  });

  test('slipping out unnoticed is free', () => {
    const run = staged(hall('@........T'));
    expect(run.play('flee')).toContain('slipped');
    expect(run.player.health).toBe(20);
  });
});

describe('the odds', () => {
  test.each([
    ['a Hobgoblin, head-on', 'h', 'alert', []],
    ['an Ogre, from ambush', 'O', 'asleep', ['Stiletto']],
    ['an Ogre, through its defence', 'O', 'alert', ['Spear', 'Leather']],
    ['the sellsword', 'b', 'alert', ['Axe']],
    ['the Dragon', 'D', 'asleep', ['Axe', 'Chainmail', 'Boots']],
  ])('shown against %s are those of the fight that follows', (_, mark, mood, gear) => {
    const arrange = () => {
      const run = staged(hall(`@${mark}........`));
      run.foe.mood = mood;
      for (const piece of gear) run.wear(piece);
      return run;
    };
    const run = arrange();
    const { win, cost } = run.view().facts.knowledge.foes[0].odds[mood === 'alert' ? 'headOn' : 'ambush'];
    expect(run.notices()).toContain(percent(win));
    const left = span([1, 1500]).flatMap((turn) => {
      Object.assign(run.state, { turn, creatures: [run.foe], fate: null });
      run.player.health = 20;
      return fought(run).at(-1).health || [];
    });
    expect(Math.abs(left.length / 1500 - win)).toBeLessThan(0.04);
    expect(Math.abs(20 - left.reduce((a, b) => a + b) / left.length - cost)).toBeLessThan(0.6);
  });

  /** Over every roll of the player's and the monster's tables, as percentages: head-on, then from ambush. */
  function average(name, gear) {
    const { setup, player, item } = staged();
    const type = setup.content.monsters.find((one) => one.name === name);
    // Powers are left out, but for the Chainmail's.
    const plain = ({ type: { powers, ...rest } }) => ({ ...rest, powers: powers.filter((one) => one === 'fireproof') });
    const pack = gear.map((short) => ({ type: plain(item(short)), worn: true }));
    const players = span([16, 24]).flatMap((health) => {
      const attack = Math.floor(health / 6);
      return span([8, 12]).map((luck) => new Player({ ...player, pack, health, attack, defence: attack >> 1, luck }));
    });
    let foes = [{}];
    for (const stat of ['health', 'fire', 'attack', 'defence', 'damage']) {
      const rolled = (roll) => (stat === 'health' || stat === 'fire' ? type.level * roll : type.level + roll);
      foes = foes.flatMap((foe) => span(type[stat]).map((roll) => ({ ...foe, [stat]: rolled(roll) })));
    }
    return [false, true].map((fromAmbush) => {
      const wins = players.flatMap((one) => foes.map((foe) => oddsOf(one.duelWith(foe, fromAmbush)).win));
      return Math.round((100 * wins.reduce((a, b) => a + b)) / wins.length);
    });
  }

  test.each([
    ['Hobgoblin', ['Sword'], [75, 96]],
    ['Ogre', ['Sword'], [6, 21]],
    ['Troll', ['Sword'], [0, 0]],
    ['Hobgoblin', ['Sword', 'Leather'], [97, 100]],
    ['Ogre', ['Sword', 'Leather'], [45, 70]],
    ['Troll', ['Sword', 'Leather'], [1, 3]],
    ['Ogre', ['Hammer', 'Leather'], [95, 100]],
    ['Troll', ['Hammer', 'Leather'], [20, 44]],
    ['Troll', ['Axe', 'Leather'], [95, 100]],
    ['Troll', ['Axe', 'Chainmail', 'Boots'], [100, 100]],
    ['Dragon', ['Axe', 'Chainmail', 'Boots'], [37, 69]],
  ])('against a %s with %j average %j', (name, gear, expected) => expect(average(name, gear)).toEqual(expected));
});
