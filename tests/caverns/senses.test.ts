import { describe, expect, test } from 'vitest';
import { GROUND } from '../../src/engine/ground';
import { SENSES } from '../../src/games/caverns/creatures/traits';
import { LINGER, SHOUT } from '../../src/games/caverns/encounter/attention';
import { GLARE } from '../../src/games/caverns/encounter/perception';
import { challenged, hall, heroWith, staged, times } from './support';

const DARK = { lit: false };
const FACING = { facing: 'west' };
const ASLEEP = { mood: 'asleep' };

/** One step east ends on `ground`, so many paces from the creature. */
const row = (mark, paces, ground = '.') => hall(`@${ground}${'.'.repeat(paces - 1)}${mark}.`);

/** Whether that step rouses it, which the marks must have foretold. */
function rouses(picture, more) {
  const run = staged(picture, more);
  const isMarked = run.isWatched(run.player.at + 1);
  run.play('step east');
  expect(run.foe.mood === 'alert').toBe(isMarked);
  return isMarked;
}

describe('a step rouses', () => {
  test.each([
    ['a gaze, by light', 'O', SENSES.eyes.lit, FACING, {}],
    ['a gaze, in the dark', 'O', SENSES.eyes.dark, FACING, DARK],
    ['a wary gaze, in the dark', 'O', SENSES.eyes.dark + 1, { ...FACING, wary: true }, DARK],
    ['night eyes, in the dark', 'g', SENSES['night-eyes'].dark, FACING, DARK],
    ['one whose back is to the lantern', 'O', GLARE, {}, {}],
    ['a sleeper, by the lantern', 'O', GLARE, { ...FACING, ...ASLEEP }, {}],
    ['keen ears, from behind and in the dark', 'T', SENSES['keen-ears'].footsteps, {}, DARK],
    ['dim eyes, by light', 'T', SENSES['dim-eyes'].lit, FACING, {}],
  ])('%s, within its reach and no further', (_, mark, reach, traits, player) => {
    const more = { [mark]: traits, player };
    expect([rouses(row(mark, reach), more), rouses(row(mark, reach + 1), more)]).toEqual([true, false]);
  });

  test.each([
    ['from behind, in the dark', row('O', 1), { player: DARK }],
    ['in front of a sleeper, in the dark', row('O', 1), { O: { ...FACING, ...ASLEEP }, player: DARK }],
    ['behind a pillar', hall('@.|..O'), { O: FACING }],
    ['into tall fungus', row('O', 3, '{'), { O: FACING }],
    ['beside keen ears, under a waterfall', '.}..\n@..T\n....', { player: DARK }],
    ['in the gaze of the dazed', row('O', 2), { O: { ...FACING, dazed: 3 } }],
  ])('nobody %s', (_, picture, more) => expect(rouses(picture, more)).toBe(false));

  test.each([
    ['glowcap', row('O', SENSES.eyes.lit, '"')],
    ['a brazier', 'Y......\n@.....O\n.......'],
  ])('a far gaze, by the light of %s', (_, picture) => expect(rouses(picture, { O: FACING, player: DARK })).toBe(true));

  test("a far gaze, by a Hobgoblin's torch", () => {
    const picture = '.h.....\n@.....O\n.......';
    const more = (doused) => ({ O: FACING, h: { facing: 'north', doused }, player: DARK });
    expect([rouses(picture, more(false)), rouses(picture, more(true))]).toEqual([true, false]);
  });

  test('the same on every seed', () => {
    for (const seed of 'abcdefgh') expect(rouses(row('O', 1), { seed, player: DARK })).toBe(false);
  });
});

test('keen ears miss one who stands still, for ever', () => {
  const run = staged(hall('@T'), { player: DARK });
  expect(run.isWatched(run.player.at)).toBe(false);
  expect(run.play(...times(50, 'wait'))).toEqual([]);
});

test.each([
  ['Stay lit, and the Hobgoblin sees you.', '@.h', { h: { mood: 'asleep' } }],
  ['Stay, and the Hobgoblin sees you.', '@..h', { h: FACING, player: DARK }],
  ['Stay, and the Troll bumps you.', '1@T', { T: { facing: 'west', beat: ['1'] }, player: DARK }],
  ['Stay lit, and the Bats sees you.', '@.b', {}],
])('the notice says who would notice, and why: %s', (notice, row, more) => {
  expect(staged(row, more).notices().split('\n')).toContain(notice);
  expect(notice.length).toBeLessThanOrEqual(37);
});

test('one who stands in a gaze is told so, and has a move to leave it', () => {
  const run = staged(hall('@..O'), { O: FACING, player: DARK });
  expect(run.notices()).toContain('Stay, and the Ogre sees you.');
  expect(run.copy().play('wait')).toContain('roused');
  expect(run.play('step north')).toEqual([]);
});

describe('a step is heard', () => {
  function isHeard(picture, more = {}, arrange = (_run) => {}) {
    const run = staged(picture, { player: DARK, ...more });
    arrange(run);
    const isMarked = run.marked('noise').includes(run.player.at + 1);
    expect(run.play('step east').includes('noise')).toBe(isMarked);
    expect(run.foe.mood).toBe(isMarked ? 'searching' : 'watching');
    return isMarked;
  }

  test.each([
    ['on rubble', 'O', ',', GROUND.rubble.noise, {}],
    ['in water', 'O', '~', GROUND.water.noise, {}],
    ['by keen ears', 'T', ',', GROUND.rubble.noise + SENSES['keen-ears'].keenness, {}],
    ['of a deft hero', 'O', ',', GROUND.rubble.noise - 2, { hero: heroWith({ dex: 2 }) }],
    ['of a clumsy hero', 'O', ',', GROUND.rubble.noise + 1, { hero: heroWith({ dex: -1 }) }],
  ])('%s, within its reach and no further', (_, mark, ground, reach, more) => {
    expect([reach, reach + 1].map((paces) => isHeard(row(mark, paces, ground), more))).toEqual([true, false]);
  });

  test('with something heavy, even in the pack, unless a quiet cloak is worn', () => {
    const heardWith = (arrange) => isHeard(row('O', 1), {}, (run) => [run.give('Hammer'), arrange(run)]);
    const cloaks = [() => {}, (run) => run.give('Cloak'), (run) => run.wear('Cloak')];
    expect(cloaks.map(heardWith)).toEqual([true, true, false]);
  });

  test('on rubble no less than on floor, however deft the hero', () => {
    expect(isHeard(row('O', 1, ','), { hero: heroWith({ dex: 9 }) }, (run) => run.give('Hammer'))).toBe(true);
  });

  test('by nobody near a waterfall', () => expect(isHeard('}...\n@,.O\n....')).toBe(false));
});

describe('a noise', () => {
  test('draws the nearest along marked steps, and then it goes back to its post', () => {
    const run = staged('..........\n@.....1...\n........O.', { glow: '1', O: { facing: 'south' }, player: DARK });
    run.play(run.aim('stone', '1'), 'step north');
    expect(run.marked('goal')).toEqual([run.find('1')]);
    const trail = times(10 + LINGER.noise, 'wait').map((command) => {
      const expected = run.marked('step').at(-1) ?? run.foe.at;
      run.play(command);
      expect(run.foe.at).toBe(expected);
      return expected;
    });
    expect(trail).toContain(run.find('1'));
    expect(run.foe).toMatchObject({ at: run.find('O'), facing: 'south', mood: 'watching' });
  });

  test('only turns the heads of the rest, and wakes sleepers for good', () => {
    const run = staged('......g...\n@.....1..O\n..........', { glow: '1', O: ASLEEP, player: DARK });
    expect(run.play(run.aim('stone', '1'))).toEqual(['threw', 'woken', 'lured']);
    expect([run.foe.facing, run.foe.goal]).toEqual(['west', run.foe.at]);
    run.play('go west', 'go east');
    expect(run.foe.mood).toBe('watching');
  });

  test('draws one who hunts by ear, nearest or not', () => {
    const run = staged('......g...\n@.....1..T\n..........', { glow: '1', player: DARK });
    run.play(run.aim('stone', '1'));
    expect([run.foe.goal, run.cast.g.goal]).toEqual([run.find('1'), run.find('1')]);
  });
});

describe('a roused monster', () => {
  test('leaves the player a move', () => {
    const run = staged(row('g', 2));
    expect(run.play('step east')).toEqual(['roused']);
    expect(run.play('wait')).toEqual(['challenged']);
    expect(run.player.health).toBe(20);
  });

  test.each([
    [SHOUT, 'alert'],
    [SHOUT + 1, 'watching'],
  ])('shouts to a fellow %i paces off, who is then %s', (paces, mood) => {
    const run = staged(hall(`@..O${'.'.repeat(paces - 1)}h`));
    run.play('step east');
    expect(run.cast.h.mood).toBe(mood);
  });

  test('goes to where it last saw the player, and gives up', () => {
    const run = staged(hall('@.......1..O'), { O: { mood: 'alert' }, player: DARK });
    run.foe.goal = run.find('1');
    expect(run.play(...times(8, 'wait'))).toEqual(['calmed']);
    expect(run.foe).not.toMatchObject({ mood: 'alert' });
  });

  test('never sleeps again, stays wary, and watches where the player was', () => {
    const run = staged(row('O', 2), { O: ASLEEP });
    run.play('step east', 'flee', 'go west', 'go east', 'go east');
    expect(run.foe).toMatchObject({ mood: 'watching', wary: true, facing: 'west', at: run.find('O') });
  });

  test('sets a helper to watch its back', () => {
    const run = staged('.......h\n@..O....\n........');
    run.play('step east', 'flee', 'go east');
    expect(run.cast.h).toMatchObject({ at: run.find('O') - 1, facing: 'west' });
  });

  test('never shares a square with a player who comes in at its post', () => {
    const run = challenged('O');
    run.foe.post = { ...run.foe.post, at: run.find('@') };
    run.play('flee', 'go east');
    expect(run.foe.at).not.toBe(run.player.at);
  });
});

test('a patrol walks its beat, and finds whoever stands on its next step', () => {
  const picture = 'h...1\n#####\n@....\n.....';
  const run = staged(picture, { h: { beat: ['1'] } });
  const trail = times(8, 'wait').map((command) => run.play(command) && run.foe.at - run.find('h'));
  expect(trail).toEqual([1, 2, 3, 4, 3, 2, 1, 0]);
  expect(staged(hall('1@h'), { h: { beat: ['1'], doused: true }, player: DARK }).play('wait')).toContain('roused');
});

test('a wanderer is alert to whoever walks in', () => {
  const run = staged();
  run.put('g', 'L', { roams: true, rest: 9 });
  run.play('go east');
  expect(run.event('met').mood).toBe('alert');
});

describe('a tunnel tells of', () => {
  test.each([
    ['g', { mood: 'asleep' }, 'snoring'],
    ['g', { mood: 'watching' }, 'muttering'],
    ['O', { mood: 'asleep' }, 'thunder'],
    ['T', { mood: 'watching' }, 'pacing'],
    ['h', { roams: true, rest: 9 }, 'footsteps'],
    ['R', { rest: 9 }, 'whistling'],
    ['D', {}, 'heat'],
    ['K', {}, 'grinding'],
  ])('%s %j by %s', (mark, traits, sign) => {
    const run = staged();
    run.put(mark, 'M', traits);
    run.play('go east');
    expect(run.event('cues').cues).toEqual([{ direction: 'east', sign }]);
  });

  test('the Dragon two caves off by sulphur, and nothing further', () => {
    const run = staged();
    run.put('D', 'N');
    run.put('O', 'O');
    run.play('go east');
    expect(run.event('cues').cues).toEqual([{ direction: 'east', sign: 'sulphur' }]);
    expect(run.play('go west')).not.toContain('cues');
  });

  test('no helper and no beast', () => {
    const run = staged();
    run.put('g', 'M', { master: 9 });
    run.put('b', 'M');
    expect(run.play('go east')).not.toContain('cues');
  });

  test('a guard, which the map then notes by its size alone', () => {
    const run = staged();
    run.put('O', 'M', { carries: ['Axe'] });
    run.play('go east');
    expect(run.note('M')).toBe('something big');
  });
});
