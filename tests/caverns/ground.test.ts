import { describe, expect, test } from 'vitest';
import { LASTS } from '../../src/games/caverns/encounter/harm';
import { FIRE_MOVES, FIRE_WOUND, GONG_HASTE, SPILL } from '../../src/games/caverns/encounter/hazards';
import { MOST_STONES } from '../../src/games/caverns/player';
import { hall, span, staged, times } from './support';

const DARK = { lit: false };

/** A monster whose beat takes it west along a corridor, over `ground`, out of the player's sight. */
const patrol = (mark, ground, traits = {}) =>
  staged(`1.${ground}${mark}\n####\n@...\n....`, { [mark]: { beat: ['1'], ...traits }, player: DARK });

test.each([
  ['#', 'wall'],
  ['|', 'pillar'],
  ['_', 'chasm'],
  ['}', 'waterfall'],
])('%s stops the player and monsters', (mark, name) => {
  expect(staged(hall(`@${mark}.`)).refusal('step east')).toBe(`The ${name} is in the way.`);
  const run = patrol('g', mark);
  run.play(...times(5, 'wait'));
  expect(run.foe.at).toBe(run.find('g'));
});

test.each([...'=xw'])('a monster with its wits about it keeps out of %s', (mark) => {
  const run = patrol('g', mark);
  run.play(...times(5, 'wait'));
  expect(run.foe.at).toBe(run.find('g'));
});

test('rubble gives a stone for each step, up to what a pocket holds', () => {
  const run = staged(hall(`@${','.repeat(MOST_STONES + 1)}`), { player: { stones: 0 } });
  const stones = times(MOST_STONES + 1, 'step east').map((step) => run.play(step) && run.player.stones);
  expect(stones).toEqual([...span([1, MOST_STONES]), MOST_STONES]);
});

describe('water', () => {
  test('puts out a burning monster', () => {
    const run = patrol('h', '~', { burning: 5 });
    run.play('wait');
    expect(run.foe).toMatchObject({ burning: 0, health: 8 });
  });

  test("that is deep puts out the lantern, which won't light there even for a search", () => {
    const run = staged(hall('@=.'));
    expect(run.play('step east')).toEqual(['quenched']);
    expect(run.refusal('lamp')).toContain('deep water');
    expect(run.refusal('examine')).toContain('no place to light it');
  });

  test('that is deep ends a charge', () => {
    const run = staged(hall('@.=.O'), { O: { mood: 'alert' } });
    run.play('wait');
    expect([run.groundAt(run.foe.at), run.player.health]).toEqual(['deep', 20]);
  });
});

describe('a loose roof', () => {
  const picture = ".....'g'\n.@.../'O\n......''";

  test('falls to a stone at its prop: it kills the small, and takes a third of the big, who are dazed', () => {
    const run = staged(picture, { O: { on: 'roof' }, g: { on: 'roof' }, player: DARK });
    run.play(run.aim('stone', '/'));
    expect(run.isAlive(run.cast.g)).toBe(false);
    expect(run.foe).toMatchObject({ health: 10, dazed: LASTS.rockfall - 1, mood: 'watching' });
    expect([run.find('/'), run.foe.at].map(run.groundAt)).toEqual(['rubble', 'rubble']);
  });

  test('leaves wounds that last, and ground that stays changed', () => {
    const run = staged(picture, { O: { on: 'roof' }, g: { on: 'roof' }, player: DARK });
    run.play(run.aim('stone', '/'), 'go west', 'go east');
    expect([run.foe.health, run.foe.dazed, run.groundAt(run.find('/'))]).toEqual([10, 0, 'rubble']);
  });

  test('falls on a player who walks into the prop from beneath, after asking', () => {
    const run = staged(hall('@/.'), { player: { on: 'roof' } });
    run.play('step east');
    expect(run.view().question).toBe('That will cost you 7 health. Do it?');
    run.play('yes');
    expect(run.player).toMatchObject({ health: 13, dazed: LASTS.rockfall - 1, at: run.find('@') });
  });

  test('never kills the player', () => {
    const run = staged(hall('@/.'), { player: { on: 'roof', health: 2 } });
    run.insist('step east');
    expect([run.player.health, run.state.fate]).toEqual([1, null]);
  });

  test('beats a guard that it kills, and leaves its artefact', () => {
    const run = staged(hall('@../O'), { O: { on: 'roof', health: 5, maxHealth: 15, carries: ['Axe'] }, player: DARK });
    expect(run.play(run.aim('stone', '/'))).toContain('beaten');
    expect(run.play('take axe')).toContain('took');
  });
});

describe('a plank', () => {
  const picture = '........\n...__...\n@..-O...\n...__...\n........';

  test.each(['stone', 'oil'])('drops to %s, with its wounded guard, whose artefact stays within reach', (missile) => {
    const run = staged(picture, { O: { on: 'plank', carries: ['Axe'], maxHealth: 15, health: 10 } });
    expect(run.play(run.aim(missile, '-'))).toEqual(expect.arrayContaining(['fell', 'beaten']));
    expect(run.groundAt(run.find('O'))).toBe('chasm');
    expect(run.play('take axe')).toContain('took');
  });

  test('costs the player a third, after asking, and saves what lay on it', () => {
    const run = staged('....\n.__.\n.@-.\n.__.\n....', { player: { on: 'plank' } });
    run.lay('Axe', '-');
    expect(run.play(run.aim('stone', '-'))).toEqual([]);
    run.play('yes');
    expect([run.player.health, run.groundAt(run.player.at)]).toEqual([13, 'floor']);
    expect(run.play('take axe')).toContain('took');
  });

  test('leaves neither the player nor an artefact on an island', () => {
    const run = staged('.......\n.____..\n._@1-..\n._O__..\n.___...\n.......\n.......\n.......\n.......\n.......', {
      O: { carries: ['Boots'], mood: 'asleep' },
      player: DARK,
    });
    run.lay('Axe', '1');
    run.insist(run.aim('stone', '-'));
    const island = ['@', '1', 'O'].map(run.find);
    for (const { at } of [run.player, run.foe, ...run.state.caves.K.items]) expect(island).not.toContain(at);
  });
});

describe('gas', () => {
  test('is harmless in the dark', () => {
    expect(staged(hall('@??.'), { player: DARK }).play('step east', 'step east')).toEqual([]);
  });

  test.each([
    ['a lit lantern carried in', {}, 'step east'],
    ['a lantern lit within it', { ...DARK, on: 'gas' }, 'lamp'],
  ])('goes up at %s, after asking, for a third of all within', (_, player, command) => {
    const run = staged(hall('@?????O'), { O: { on: 'gas' }, player });
    expect(run.play(command)).toEqual([]);
    run.play('yes');
    expect([run.player.health, run.foe.health, run.delve().grid.includes('?')]).toEqual([13, 10, false]);
  });

  test('is no place to relight for a search, which is no longer offered', () => {
    const run = staged(hall('@?.'), { player: DARK });
    const isOffered = () => run.view().offers.some(({ command }) => command === 'examine');
    expect([isOffered(), run.play('step east'), isOffered()]).toEqual([true, [], false]);
    expect(run.refusal('examine')).toContain('no place to light it');
  });

  test('goes up at a torch, and every square of it is marked first', () => {
    const run = staged('1??h\n####\n@...\n....', { h: { beat: ['1'] } });
    expect(run.marked('blow').sort()).toEqual([run.find('?'), run.find('?') + 1]);
    run.play('wait');
    expect(run.isAlive(run.foe)).toBe(false);
  });

  test('lets a monster with no flame pass', () => expect(patrol('g', '?').play('wait', 'wait')).toEqual([]));
});

describe('fire', () => {
  test('spills from a brazier, burns whoever it touches, and dies down', () => {
    const run = staged(hall('@Y.O....'), { player: DARK });
    run.play('step east');
    const beyond = span([1, SPILL + 1]).map((paces) => run.find('Y') + paces);
    expect(beyond.map(run.groundAt)).toEqual([...times(SPILL, 'fire'), 'floor']);
    expect(run.foe).toMatchObject({ health: 14, burning: LASTS.burning - 1 });
    run.play(...times(Math.max(FIRE_MOVES, LASTS.burning), 'wait'));
    expect([run.foe.health, run.delve().grid.includes('w')]).toEqual([15 - LASTS.burning, false]);
  });

  test('spreads through oil, webs and tall fungus and uses them up, but stops at water', () => {
    const run = staged('........\n@Y..ox{~\n........', { player: DARK });
    run.play('step east');
    expect([...'ox{~'].map(run.find).map(run.groundAt)).toEqual(['fire', 'fire', 'fire', 'water']);
    run.insist('go west');
    run.play('go east');
    expect([...'ox{'].map(run.find).map(run.groundAt)).toEqual(times(3, 'floor'));
  });

  test('leaves what does not burn as it was', () => {
    const run = staged(hall('@Y^;.'));
    run.play('step east', ...times(FIRE_MOVES, 'wait'));
    expect([...'^;'].map(run.find).map(run.groundAt)).toEqual(['ledge', 'mud']);
  });

  test('wounds a player who steps in, after asking', () => {
    const run = staged(hall('@w.'));
    expect([run.play('step east'), run.play('yes'), run.player.health]).toEqual([[], ['harmed'], 20 - FIRE_WOUND]);
  });

  test('takes a prop, and so its roof', () => {
    const run = staged(hall("@../'O"), { O: { on: 'roof' } });
    run.play(run.aim('oil', run.find('/') - 1));
    expect(run.foe.health).toBe(10);
  });

  test('comes to spilt oil from a torch, and not from the lantern', () => {
    expect(staged(hall('@o.')).play('step east')).toEqual([]);
    const run = patrol('h', 'o');
    run.play('wait');
    expect(run.foe.burning).toBeGreaterThan(0);
  });
});

describe('a trap', () => {
  test.each([...'xv'])('%s holds the player for a move, once', (mark) => {
    const run = staged(hall(`@${mark}.`));
    expect(run.play('step east', 'step east', 'step east')).toEqual(['stricken', 'struggled']);
    expect([run.player.at, run.groundAt(run.find(mark))]).toEqual([run.find(mark) + 1, 'floor']);
  });

  test('that is a snare holds any monster for a while', () => {
    const run = patrol('h', 'v');
    run.play(...times(LASTS.snare, 'wait'));
    expect(run.foe.at).toBe(run.find('v'));
    run.play('wait');
    expect(run.foe.at).toBe(run.find('v') - 1);
  });

  test('that is a web holds a monster in a rush', () => {
    const run = staged('@.xg', { g: { mood: 'alert' } });
    run.play('wait');
    expect(run.foe).toMatchObject({ at: run.find('x'), snared: LASTS.snare - 1 });
  });
});

test('a gong calls the helpers and not their master, once, and hastens the Dragon', () => {
  const run = staged('@Q..........\n............\n..........hO\n............\n...........g', { player: DARK });
  const dragon = run.put('D', 'T', { rest: 20 });
  run.play('step east');
  expect([run.cast.h.goal, run.cast.g.goal, run.foe.goal]).toEqual([run.find('Q'), run.find('Q'), run.foe.at]);
  expect([dragon.rest, run.groundAt(run.find('Q'))]).toEqual([20 - GONG_HASTE, 'floor']);
});
