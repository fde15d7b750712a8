import { expect, test } from 'vitest';
import { type BotName, isRefusal, SKILLS, type Skill } from '../../src/engine/game';
import { room } from '../../src/games/room/game';
import { playOut, seeds, setupOf, staged } from './support';

const winRate = (bot: BotName, skill: Skill, count: number) =>
  seeds(1, count).filter((seed) => playOut(setupOf(seed, skill), bot).view.outcome === 'won').length / count;

test.each(SKILLS)('solve wins on %s through the real rules', (skill) => {
  for (const seed of seeds(1, 30)) {
    const setup = setupOf(seed, skill);
    const { state } = room.start(setup);
    expect(room.solve(setup).filter((command) => isRefusal(room.step(setup, state, command)))).toEqual([]);
    expect(room.view(setup, state)).toMatchObject({ outcome: 'won', ending: { kind: 'escaped' } });
  }
});

test.each([
  ['rookie', 0.8, 0.98, 1],
  ['adventurer', 0.55, 0.78, 1 / 2],
  ['master', 0.25, 0.5, 1 / 3],
] as const)('on %s a slice of seeds falls within the bands', (skill, least, most, recklessShare) => {
  const careful = winRate('careful', skill, 30);
  expect(careful).toBeGreaterThanOrEqual(least);
  expect(careful).toBeLessThanOrEqual(most);
  expect(winRate('reckless', skill, 30)).toBeLessThanOrEqual(careful * recklessShare);
});

test.each(SKILLS)('letters alone can win on %s', (skill) => {
  const byLetters = (command: string) => command.replace('step', 'go');
  expect(seeds(1, 40).some((seed) => playOut(setupOf(seed, skill), 'careful', byLetters).view.outcome === 'won')).toBe(
    true,
  );
});

test('the hint leaves the key for a fight that it can win, and says why', () => {
  const { state, view } = staged('#######>#\n#W.@k...#\n#.......#\n#...O...#\n#########', 'rookie');
  Object.assign(state.monsters[0], { skill: 2, health: 4 });
  state.room = { ...state.room, entrance: 390 };
  expect(room.bot('careful').advise(view()).reason).toMatch(/Watchman/);
});

test('the hint pauses before a sleeper, and says why', () => {
  const { state, view, play } = staged('########>#\n#@......$#\n##########\n#...O.k..#', 'rookie');
  play('step east', 'step east');
  state.room = { ...state.room, entrance: 390 };
  expect(room.bot('careful').advise(view())).toEqual({
    command: 'wait',
    reason: "Pause, so that the Ogre won't hear your next step.",
  });
});

test('the reckless bot takes chests, and never follows a scent for ever', () => {
  const ends = seeds(100_001, 300).map((seed) => playOut(setupOf(seed, 'rookie'), 'reckless').view);
  expect(ends.every(({ ending }) => ending !== null)).toBe(true);
  expect(ends.filter(({ pack }) => pack.entries.some(({ name }) => name !== 'Key')).length).toBeGreaterThan(60);
});
