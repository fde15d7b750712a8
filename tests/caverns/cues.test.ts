import { describe, expect, test } from 'vitest';
import { staged } from './support';

describe('a tunnel tells of', () => {
  test.each([
    ['g', { mood: 'asleep' }, 'snoring'],
    ['g', { mood: 'watching' }, 'muttering'],
    ['O', { mood: 'asleep' }, 'thunder'],
    ['T', { mood: 'watching' }, 'pacing'],
    ['h', { roams: true, rest: 9 }, 'footsteps'],
    ['R', { rest: 9 }, 'whistling'],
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
