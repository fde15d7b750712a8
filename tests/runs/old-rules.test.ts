import { describe, expect, test } from 'vitest';
import { GAME_IDS, type Game, isRefusal } from '../../src/engine/game';
import { DIRECTIONS } from '../../src/engine/grid';
import { gameOf } from '../../src/games/catalogue';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { loadRecording } from '../../src/storage/runs/run-file';
import { caverns, newRun, recorded, useFreshHome } from './support';

useFreshHome();

/** The same game with one rule changed: a step covers two squares. */
const striding = (game: Game, rules: number): Game => ({
  ...game,
  rules,
  step(setup, state, command) {
    const first = game.step(setup, state, command);
    const second = game.step(setup, state, command);
    return isRefusal(first) || isRefusal(second) ? first : [...first, ...second];
  },
});

describe.each(GAME_IDS)('%s', (id) => {
  const today = gameOf(id);

  function playedUnder(rules: number) {
    // Any two steps in a line will do, in whichever seed first has room for them.
    const strideIn = (seed: string) =>
      DIRECTIONS.map((way) => `step ${way}`).find((step) => {
        const trial = newRun(id, { seed });
        const moved = () => [trial.view.player, trial.play(step), trial.view.player];
        return [moved(), moved()].every(([before, , after]) => before !== after);
      });
    const seed = ['1', '2', '3', '4', '5'].find(strideIn);
    const strides = ['wait', strideIn(seed)];
    const run = newRun(id, { seed }, striding(today, rules));
    return { path: recorded(run, strides), run };
  }

  test('a run from older rules plays, seeks and resumes, and says so once', () => {
    const { path, run } = playedUnder(today.rules - 1);
    expect(loadRecording(path).viewAt(run.moves)).toEqual(run.view);
    expect(caverns(['replay', path, '--at', '2']).stdout).toContain('Move 2: step');
    expect(caverns(['replay', path, '--verify'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The rules differ'),
    });

    const resumed = ActiveRun.resume(path);
    expect(resumed.run.view.player).toBe(run.view.player);
    expect(resumed.notice).toContain('rules have changed');
    expect(resumed.play('wait')).not.toHaveProperty('refused');
    resumed.close();
    expect(caverns(['resume', path]).stdout).not.toContain('rules have changed');
    expect(caverns(['replay', path, '--verify'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The rules differ'),
    });
  });

  test('the same change without a new version is a mismatch', () => {
    const { path } = playedUnder(today.rules);
    expect(caverns(['replay', path, '--verify'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/move \d .* differs/),
    });
  });

  test('a run from newer rules can be watched, but not resumed', () => {
    const { path, run } = playedUnder(today.rules + 1);
    expect(loadRecording(path).length).toBe(run.moves);
    expect(() => ActiveRun.resume(path)).toThrow('newer rules');
  });
});
