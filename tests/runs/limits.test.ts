import { statSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { isRefusal } from '../../src/engine/game';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { PACKED_LIMIT } from '../../src/storage/runs/format';
import { loadRecording } from '../../src/storage/runs/run-file';
import { idle, newRun, useFreshHome } from './support';

// The true limits take half a million moves to reach.
vi.mock('../../src/storage/runs/format', async (original) => ({
  ...(await original<object>()),
  PACKED_LIMIT: 2 ** 17,
  UNPACKED_LIMIT: 2 ** 20,
}));

useFreshHome();

const wordy = {
  ...idle('room'),
  step: () => [{ type: 'waited' }],
  narrate: () => ({ text: 'Drip. '.repeat(20), tone: 'quiet' as const }),
};

test.each([3, 500])('saved every %i moves, a run stops taking moves before it is too large to read', (gap) => {
  const active = ActiveRun.start(newRun('room', {}, wordy));
  active.save();
  while (!isRefusal(active.play('wait'))) {
    if (active.run.moves % gap === 0) active.save();
    expect(statSync(active.path).size).toBeLessThan(PACKED_LIMIT);
  }
  expect(active.play('wait')).toEqual({ refused: expect.stringContaining('at most 1 MB') });
  active.save();
  expect(loadRecording(active.path).length).toBe(active.run.moves);
  active.close();
  expect(loadRecording(active.path).length).toBe(active.run.moves);
});
