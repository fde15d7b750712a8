import { describe, expect, test } from 'vitest';
import { botGame, solvedRun } from '../../src/engine/run/bots';
import { caverns } from '../../src/games/caverns/game';
import { begun, seeds, setupOf } from './support';

const GAMES = 80;

/** The careful bot's game, with each sneak replaced by the letter that it leads up to. */
function winsByLetters(setup) {
  const run = begun(setup);
  for (let left = 500; left > 0 && !run.state.fate; left--) {
    const view = caverns.view(setup, run.state);
    const { command } = caverns.bot('careful').advise(view);
    const letter = /^(step|wait|lamp)/.test(command) ? caverns.bot('reckless').advise(view).command : command;
    run.play(view.question ? 'yes' : letter);
  }
  return run.state.fate?.kind === 'victory';
}

// The bands are those aimed at, widened for so few games.
describe.each([
  ['rookie', [0.7, 1], 1],
  ['adventurer', [0.42, 0.88], 0.65],
  ['master', [0.14, 0.62], 0.5],
])('on %s', (skill, [least, most], recklessShare) => {
  test('care wins within its band, and more often than recklessness; no bot gets stuck', () => {
    const [careful, reckless] = ['careful', 'reckless'].map((bot) => {
      const endings = seeds(GAMES).map((seed) => botGame(caverns, setupOf(seed, skill), bot).ending);
      expect(endings).not.toContain('stuck');
      return endings.filter((ending) => ending === 'victory').length / GAMES;
    });
    expect(careful).toBeGreaterThanOrEqual(least);
    expect(careful).toBeLessThanOrEqual(most);
    expect(reckless).toBeLessThan(careful * recklessShare);
  });

  test('the solver wins every seed of a slice, through the real engine', () => {
    expect(seeds(15).filter((seed) => !solvedRun(caverns, setupOf(seed, skill)))).toEqual([]);
  });

  test('a player who never takes a step can win', () => {
    expect(seeds(300).some((seed) => winsByLetters(setupOf(seed, skill)))).toBe(true);
  });
});
