import { describe, expect, test } from 'vitest';
import { GAME_IDS, type Game, isRefusal } from '../../src/engine/game';
import { firstDifference } from '../../src/engine/run/rerun';
import { resultsOf } from '../../src/engine/run/results';
import { gameOf } from '../../src/games/catalogue';
import { readRunFile, recordingOf } from '../../src/storage/runs/run-file';
import { caverns, newRun, recorded, reword, reworded, useFreshHome, winningCommands } from './support';

useFreshHome();

test('results keep numbers, codes, letters and grids, and no words', () => {
  const results = { type: 'met', mood: 'asleep', cave: 'F', grid: '####.,.#', gold: 9, found: null, worn: true };
  const words = { foe: 'the Ogre', look: 'murky', kind: 'Short sword', text: 'Wait...' };
  expect(resultsOf({ ...words, ...results, carries: ['a', 'b'] })).toEqual({ ...results, carries: [] });
});

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id);
  const commands = winningCommands(newRun(id));

  test('a run verifies whatever has been reworded in its events, views and state', () => {
    const path = recorded(newRun(id, {}, reworded(game)), commands);
    expect(caverns(['replay', path, '--verify'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Verified/),
    });
    const file = readRunFile(path);
    expect(reword(file.state)).not.toEqual(file.state);
    expect(firstDifference(game, recordingOf(file), reword(file.state))).toBeNull();
  });

  const changes: [string, Partial<Game>, RegExp][] = [
    [
      'an event',
      {
        step(setup, state, command) {
          const events = game.step(setup, state, command);
          return isRefusal(events) ? events : events.map((event) => ({ ...event, wound: 99 }));
        },
      },
      /move \d+ .* other things happen/,
    ],
    [
      'a view',
      { view: (setup, state) => ({ ...game.view(setup, state), light: 99 }) },
      /move 0 .* sees something else/,
    ],
    [
      'the state',
      {
        start(setup) {
          const { state, events } = game.start(setup);
          return { state: Object.assign(state as object, { luck: 99 }), events };
        },
      },
      /another state/,
    ],
  ];

  test.each(changes)('a change of result in %s, under the same rules number, is a mismatch', (_, change, message) => {
    const path = recorded(newRun(id, {}, { ...game, ...change }), commands.slice(0, 30));
    expect(caverns(['replay', path, '--verify'])).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });
});
