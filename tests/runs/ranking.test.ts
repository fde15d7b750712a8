import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Run } from '../../src/engine/run/run';
import { scoreTables } from '../../src/engine/run/scores';
import { dailySeed } from '../../src/engine/run/setup';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { firstAttempt, listRuns } from '../../src/storage/runs/history';
import { resultOf } from '../../src/ui/run-words';
import { shareLines } from '../../src/ui/share';
import { Pty } from '../support/pty';
import { caverns, inHome, jsonLines, newRun, recorded, useFreshHome, winningCommands } from './support';

useFreshHome();

const commands = winningCommands(newRun('room'));
const PLAY = ['play', 'room', '--seed', '1', '--quick'];

/** Why each run doesn't rank, the first begun first. */
const unranked = () =>
  listRuns()
    .runs.sort((a, b) => a.started.localeCompare(b.started))
    .map((run) => run.unranked);

function finish(active: ActiveRun) {
  for (const command of winningCommands(active.run).slice(active.run.moves)) active.play(command);
  active.close();
}

describe('by the clock', () => {
  const TODAY = 'daily-2030-05-02';
  beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-05-02T12:00Z') }));
  afterEach(() => vi.useRealTimers());

  const later = <T>(work: () => T) => {
    vi.advanceTimersByTime(1000);
    return work();
  };
  const start = (run: Run) => later(() => ActiveRun.start(run));

  test('only a first attempt at a seed ranks, at whatever skill level, even if it was abandoned or is deleted', () => {
    const first = start(newRun('room', { skill: 'rookie' }));
    first.close();
    const retry = start(newRun('room'));
    expect([first.notice, retry.notice]).toEqual([null, expect.stringContaining("won't rank")]);
    finish(retry);
    for (const other of [newRun('room', { seed: '2' }), newRun('caverns')]) start(other).close();
    expect(unranked()).toEqual([null, 'retry', null, null]);
    rmSync(first.path);
    expect(unranked()[0]).toBe('retry');
  });

  test('deleting the first attempt, or every run, gives no second one', () => {
    start(newRun('room')).close();
    rmSync(inHome('runs'), { recursive: true });
    const retry = start(newRun('room'));
    expect(retry.notice).toContain('played this seed before');
    finish(retry);
    expect(unranked()).toEqual(['retry']);
  });

  test("a first attempt that came from another machine counts, though this one's list of seeds is torn", () => {
    start(newRun('room')).close();
    writeFileSync(inHome('seen-seeds-1.jsonl'), '{"game":"room","rules":2,"how":"begun","seeds":["1');
    finish(start(newRun('room')));
    expect(unranked()).toEqual([null, 'retry']);
    expect(start(newRun('room')).notice).toContain('played this seed before');
  });

  test('the daily seed goes by the UTC date, and only its first attempt is the daily run', () => {
    expect(dailySeed(new Date('2030-05-01T23:30:00-05:00'))).toBe(TODAY);
    const [first, second] = [1, 2].map(() => {
      const active = start(newRun('room', { seed: TODAY }));
      finish(active);
      return active;
    });
    expect([first, second].map(({ run }) => shareLines(run)[0])).toEqual([
      'The Dark Room (Adventurer, daily run)',
      'The Dark Room (Adventurer, daily retry)',
    ]);
    expect(firstAttempt(first.run.setup)?.path).toBe(first.path);
  });

  test.each([{ seed: TODAY, map: 'mine' }, { seed: 'daily-2030-05-03' }, { seed: 'daily-2030-05-01' }])(
    '%j is not the daily run, and spends the attempt at its seed',
    (choices) => {
      const active = start(newRun('caverns', choices));
      active.close();
      expect(active.notice).toContain('its own day and its own map');
      expect(shareLines(active.run)[0]).not.toContain('daily run');
      vi.setSystemTime(new Date(`${choices.seed.slice(6)}T13:00Z`));
      start(newRun('caverns', { seed: choices.seed })).close();
      expect(unranked().sort()).toEqual(['daily retry', 'not the daily']);
    },
  );

  test('a daily run chosen just before midnight still counts', () => {
    vi.setSystemTime(new Date('2030-05-03T00:01Z'));
    expect(start(newRun('room', { seed: TODAY })).notice).toBeNull();
  });

  test.each([0, 1])('of two dailies begun %i ms apart, before either was saved, one ranks', (gap) => {
    const both = [0, gap].map((wait) => {
      vi.advanceTimersByTime(wait);
      return ActiveRun.start(newRun('room', { seed: TODAY }));
    });
    for (const active of both) active.save();
    for (const active of both.reverse()) later(() => finish(active));
    expect(unranked().filter((reason) => reason === null)).toHaveLength(1);
  });

  test('a copied file ranks once, and a copy kept for a second chance never does', () => {
    const active = start(newRun('room'));
    active.save();
    copyFileSync(active.path, inHome('runs', 'spare.run'));
    finish(active);
    copyFileSync(active.path, active.path.replace('.run', ' (copy).run'));
    later(() => finish(ActiveRun.resume(inHome('runs', 'spare.run'))));
    expect(unranked().sort()).toEqual(['copy', 'copy', null]);
    expect(scoreTables(listRuns().runs)).toMatchObject([{ runs: [{ path: active.path }] }]);
  });
});

test.each([
  ['world room --seed 1', 'helped'],
  ['world room --seeds 0..2 --skill master --json', 'helped'],
  ['solve room --seed 1', 'helped'],
  ['world room --seeds 2..3', null],
  ['world room --seed 01', null],
  ['world caverns --seed 1', null],
  ['simulate room --seeds 1..1', null],
])('after "%s", a run of room seed 1 is marked %s', (command, mark) => {
  expect(caverns(command.split(' ')).status).toBe(0);
  const active = ActiveRun.start(newRun('room'));
  expect(active.notice).toEqual(mark && expect.stringContaining('has shown you this seed'));
  finish(active);
  expect(unranked()).toEqual([mark]);
});

test('a seed revealed during a run costs its rank, and one revealed afterwards does not', () => {
  const [during, before] = [ActiveRun.start(newRun('room')), newRun('room', { seed: '2' })];
  finish(ActiveRun.start(before));
  caverns(['world', 'room', '--seeds', '1..2']);
  finish(during);
  expect([during.run, before].map(({ marks }) => [...marks])).toEqual([['helped'], []]);
});

test.each(['--json', '--plain'])('a piped win, with %s, does not rank', (mode) => {
  caverns([...PLAY, mode], commands);
  expect(jsonLines(caverns(['scores', '--json']).stdout)).toMatchObject([
    { outcome: 'won', unranked: 'scripted', rank: null },
  ]);
});

test("a script may look at a person's run, but its first move costs the rank", () => {
  recorded(newRun('room'), []);
  caverns(['resume', '--json'], ['look', 'xyzzy']);
  expect(unranked()).toEqual([null]);
  caverns(['resume'], commands.slice(0, 1));
  expect(unranked()).toEqual(['scripted']);
});

test.each([
  ['--plain', null],
  ['--json', 'scripted'],
])('typing at a terminal with %s is marked %s', async (mode, reason) => {
  const pty = new Pty([...PLAY, mode], { home: inHome() });
  pty.paste(`${commands[0]}\rquit\r`, false);
  await pty.exited;
  expect(listRuns().runs).toMatchObject([{ moves: 1, unranked: reason }]);
});

test('an escape with the stake still open is a win, above any death, and has one count of moves', () => {
  const path = recorded(newRun('room'), commands.slice(0, -1));
  const [open] = listRuns().runs;
  const death = { ...open, outcome: 'lost' as const, finished: true, score: 150 };
  expect(scoreTables([death, open])[0].runs).toEqual([open, death]);
  expect(resultOf(open)).toMatch(/^Won/);
  const story = caverns(['replay', path]).stdout;
  expect(story).toContain('The run is won');
  for (const [, count] of story.matchAll(/(\d+) moves/g)) expect(Number(count)).toBe(open.moves);
  expect(story.match(/^Move \d+/gm)?.at(-1)).toBe(`Move ${open.moves}`);
});
