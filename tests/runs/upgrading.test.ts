import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GAME_IDS, type Game, type Upgrade } from '../../src/engine/game';
import { copyOf } from '../../src/engine/plain-data';
import { asRecorded } from '../../src/engine/run/recording';
import { whyNoRerun } from '../../src/engine/run/rerun';
import { scoreTables } from '../../src/engine/run/scores';
import { gameOf } from '../../src/games/catalogue';
import { ActiveRun, closeActiveRuns } from '../../src/storage/runs/active-run';
import { listRuns } from '../../src/storage/runs/history';
import { loadRecording, readRunFile } from '../../src/storage/runs/run-file';
import { tableTitle } from '../../src/ui/run-words';
import { caverns, forge, newRun, recorded, useFreshHome, winningCommands } from './support';

useFreshHome();

/** An upgrade that notes its name in what it is given. */
const noting = (name: string): Upgrade => {
  const noted = (old: unknown) => ({ ...Object(old), notes: [...(Object(old).notes ?? []), name] });
  return { content: noted, state: (old, { content }) => ({ ...noted(old), colour: Object(content).colour }) };
};

describe.each(GAME_IDS)('%s', (id) => {
  const game = gameOf(id);
  const { rules } = game;
  const commands = winningCommands(newRun(id));
  const begun = () => recorded(newRun(id), commands.slice(0, 4));

  /** Makes the game, for one test, a release two versions on, which needs things that today's doesn't store. */
  function release(changes: Partial<Game> = {}) {
    const todays = { ...game };
    onTestFinished(() => void Object.assign(game, todays));
    const notes = v.array(v.string());
    Object.assign(game, {
      rules: rules + 2,
      upgrades: { [rules]: noting('one'), [rules + 1]: noting('two') },
      contentSchema: v.looseObject({ notes, colour: v.optional(v.string(), 'red') }),
      stateSchema: v.looseObject({ notes, colour: v.string() }),
      ...changes,
    });
  }

  test('content and state go up a version at a time, once, with defaults, before anything checks them', () => {
    const path = begun();
    release();
    const first = ActiveRun.resume(path);
    expect(first.notice).toContain('rules have changed');
    first.close();
    const second = ActiveRun.resume(path);
    expect(second.notice).toBeNull();
    second.close();
    const { header, state } = readRunFile(path);
    for (const stored of [header.setup.content, state])
      expect(stored).toMatchObject({ notes: ['one', 'two'], colour: 'red' });
  });

  test('a run is watched from first move to last across an upgrade, and is scored under the rules it began in', () => {
    const straight = newRun(id);
    const views = copyOf([straight.view, ...commands.map((command) => straight.play(command) && straight.view)]);
    const path = begun();
    release();
    const resumed = ActiveRun.resume(path);
    for (const command of commands.slice(4)) resumed.play(command);
    resumed.close();
    const recording = loadRecording(path);
    expect([...recording.views()].map(([, view]) => view)).toEqual(views.map(asRecorded));
    expect(whyNoRerun(game, recording)).toContain('The rules differ');

    recorded(newRun(id), commands);
    const [now, then] = scoreTables(listRuns().runs);
    expect([now, then]).toMatchObject([
      { rules: rules + 2, runs: [{}] },
      { rules, runs: [{ path }] },
    ]);
    expect([tableTitle(now), tableTitle(then)]).toEqual([
      `${game.title}, Adventurer`,
      `${game.title}, Adventurer, rules ${rules}`,
    ]);
  });

  test('views stored before a part existed get its default', () => {
    const view: Game['view'] = (setup, state) => {
      const { lights, portents, odds, progress, ...old } = game.view(setup, state);
      return old as never;
    };
    const recording = loadRecording(recorded(newRun(id, {}, { ...game, view }), commands));
    for (const move of [0, 5, recording.length]) {
      expect(recording.viewAt(move)).toMatchObject({ lights: [], portents: [], odds: null, progress: null });
    }
  });

  const fails = () => {
    throw new Error('oops');
  };
  test.each<[string, Partial<Game>, RegExp]>([
    ['is missing', { upgrades: {} }, /can't be upgraded/],
    [
      'throws on the content',
      { upgrades: { [rules]: noting(''), [rules + 1]: { ...noting(''), content: fails } } },
      /maps and tables/,
    ],
    [
      'throws on the state',
      { upgrades: { [rules]: noting(''), [rules + 1]: { ...noting(''), state: fails } } },
      /saved state/,
    ],
    ['leaves a field out', { stateSchema: v.object({ doom: v.number() }) }, /saved state/],
    ["gives a state that can't be shown", { view: fails }, /saved state/],
  ])('an upgrade that %s is one message, and leaves the file as it was', (_, changes, message) => {
    const path = begun();
    const bytes = readFileSync(path);
    release(changes);
    for (const _again of [1, 2]) expect(() => ActiveRun.resume(path)).toThrow(message);
    closeActiveRuns();
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(loadRecording(path).length).toBe(4);
  });

  test('a run from newer rules is listed, and watched if it can be; else it gets one message, and is untouched', () => {
    const path = recorded(newRun(id, {}, { ...game, rules: rules + 1 }), commands.slice(0, 4));
    const refusal = {
      status: 1,
      stdout: '',
      stderr: `caverns: ${path}: played under newer rules; update the game to open it\n`,
    };
    expect(caverns(['replay', path]).stdout).toContain('Move 4:');
    expect(caverns(['replay', path, '--verify'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('rules differ'),
    });
    forge(path, (text) => text.replace(/"tone":"\w+"/, '"tone":"eerie"'));
    const bytes = readFileSync(path);
    for (const command of ['resume', 'replay']) expect(caverns([command, path])).toEqual(refusal);
    expect(listRuns().runs).toMatchObject([{ rules: rules + 1 }]);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});
