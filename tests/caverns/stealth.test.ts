import { describe, expect, test } from 'vitest';
import { holds } from '../../src/engine/area';
import { TUNING } from '../../src/games/caverns/skills';
import { challenged, hall, seeds, span, spread, staged, times } from './support';

const AWAY = { mood: 'watching', facing: 'east' };
const FACING = { mood: 'watching', facing: 'west' };

describe('one step east adds suspicion', () => {
  test.each([
    ['none, far from a sleeper', '@.....O...', {}, true, 0],
    ['1 for light within 4 squares of a sleeper', '@....O....', {}, true, 1],
    ['none there in the dark', '@....O....', {}, false, 0],
    ['none there behind a pillar', '@.|..O....', {}, true, 0],
    ['1 for a footfall within 2 squares', '@..O......', {}, false, 1],
    ['none a square further', '@...O.....', {}, false, 0],
    ['3 for rubble, however far', '@,.......O', {}, false, 3],
    ['2 for water', '@~.......O', {}, false, 2],
    ['1 for standing in fungus', '@"..O.....', {}, false, 1],
    ['1 for light that a watcher can see', '@......O..', AWAY, true, 1],
    ['2 more in its gaze', '@......O..', FACING, true, 3],
    ['none in its gaze, in the dark and 4 squares off', '@....O....', FACING, false, 0],
    ['2 in its gaze, in the dark and 3 squares off', '@...O.....', FACING, false, 2],
  ])('%s', (_, row, traits, lit, suspicion) => {
    const run = staged(hall(row));
    Object.assign(run.foe, traits);
    run.player.lit = lit;
    run.play('step east');
    expect(run.foe.suspicion).toBe(suspicion);
  });
});

test('standing still makes no noise, and suspicion never fades', () => {
  const run = staged(hall('@,.......O'));
  expect(run.play('lamp', 'step east', ...times(50, 'wait'))).toEqual(['doused', 'noise']);
  expect(run.foe).toMatchObject({ suspicion: 3, mood: 'asleep' });
});

test('a sleeper stirs, then is roused at its nerve, and shows each', () => {
  const run = staged(hall('@,,,.....O'));
  const moods = times(3, 'step east').map((command) => {
    run.play('lamp', command);
    return run.view().figures.find(({ name }) => name === 'Ogre').mood;
  });
  expect(moods).toEqual(['asleep', 'watching', 'alert']);
});

test('a monster just roused leaves the player a move', () => {
  const run = staged(hall('@.g.......'));
  run.foe.nerve = 1;
  expect(run.play('step east')).toEqual(['roused']);
  expect(run.play('wait')).toEqual(['challenged']);
});

test('one that has been alert never sleeps again, though it can be crept up on afresh', () => {
  const run = challenged('O');
  run.foe.suspicion = 9;
  run.play('flee', 'go west', 'go east', 'go east');
  expect(run.foe).toMatchObject({ mood: 'watching', suspicion: 0 });
});

test('a watcher looks about, and the view marks its gaze', () => {
  const run = staged(hall('@....O....'));
  Object.assign(run.foe, FACING, { nerve: 999 });
  run.play('step north');
  run.foe.facing = 'west';
  expect([-1, 1].map((side) => holds(run.view().watched, run.foe.at + side))).toEqual([true, false]);
  const facings = times(60, 'wait').map((command) => run.play(command) && run.foe.facing);
  expect(new Set(facings).size).toBe(4);
});

test("nerve is rolled for each visit, within the skill's range", () => {
  const nerves = seeds(80).map((seed) => {
    const run = staged(hall(), { seed });
    const guard = run.put('O', 'L');
    run.play('go east');
    return guard.nerve;
  });
  expect(spread(nerves)).toEqual(span(TUNING.adventurer.nerve));
});

test('a wanderer is alert to whoever walks in', () => {
  const run = staged();
  run.put('g', 'L', { roams: true });
  run.play('go east');
  expect(run.event('met').mood).toBe('alert');
});

describe('a tunnel tells of', () => {
  test.each([
    ['g', {}, 'snoring'],
    ['g', { mood: 'watching' }, 'muttering'],
    ['O', {}, 'thunder'],
    ['T', { mood: 'watching' }, 'pacing'],
    ['h', { roams: true, rest: 9 }, 'footsteps'],
    ['w', { rest: 9 }, 'whistling'],
    ['D', {}, 'heat'],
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

  test('a guard, which the map then notes by its size alone', () => {
    const run = staged();
    run.put('O', 'M', { carries: [run.item('Axe')] });
    run.play('go east');
    expect(run.note('M')).toBe('something big');
  });
});
