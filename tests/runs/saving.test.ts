import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { firstDifference } from '../../src/engine/run/rerun';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { listRuns } from '../../src/storage/runs/history';
import { loadRecording, readRunFile } from '../../src/storage/runs/run-file';
import { BIN, caverns, idle, inHome, jsonLines, livePlayer, newRun, recorded, useFreshHome, wander } from './support';

useFreshHome();

const PLAY = ['play', '--quick', '--seed', '1'];
const waits = (count: number) => new Array<string>(count).fill('wait');

test('5,000 free actions, then save and resume', () => {
  const active = ActiveRun.resume(recorded(newRun('caverns'), waits(5000)));
  expect(active.run.moves).toBe(5000);
  wander(active, 20);
  active.close();
  const recording = loadRecording(active.path);
  expect(firstDifference(active.run.game, recording, readRunFile(active.path).state)).toBeNull();
});

test('moves are recorded a moment after a front end says that it is waiting, and saved whether it does or not', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const active = ActiveRun.start(newRun('caverns', {}, idle('caverns')));
  active.save();
  const recording = vi.spyOn(active.run, 'recordMoves');
  active.play('wait');
  active.recordSoon();
  expect(recording).not.toHaveBeenCalled();
  vi.advanceTimersByTime(5);
  expect(recording.mock.results[0].value).toHaveLength(1);
  active.play('wait');
  vi.advanceTimersByTime(250);
  expect(loadRecording(active.path).length).toBe(2);
});

test('under a held key, saves fall between the keys, and none is late', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const active = ActiveRun.start(newRun('caverns', {}, idle('caverns')));
  active.save();
  const saving = vi.spyOn(active, 'save');
  for (let key = 1; key <= 40; key++) {
    active.play('wait');
    active.recordSoon();
    vi.advanceTimersByTime(5);
    const saves = saving.mock.calls.length;
    vi.advanceTimersByTime(30);
    expect(saving).toHaveBeenCalledTimes(saves);
    expect(35 * (key - loadRecording(active.path).length)).toBeLessThanOrEqual(250);
  }
});

test('a save appends to the file, and no more at move 2,000 than at move 10', () => {
  const active = ActiveRun.start(newRun('caverns', {}, idle('caverns')));
  const growth = (moves: number) => {
    for (const command of waits(moves)) active.play(command);
    active.save();
    const before = readFileSync(active.path);
    active.play('wait');
    active.save();
    const after = readFileSync(active.path);
    expect(after.subarray(0, before.length).equals(before)).toBe(true);
    return after.length - before.length;
  };
  expect(growth(10) * 1.2).toBeGreaterThan(growth(2000));
});

test('a file that is torn at any byte of its last batch resumes from the batch before', () => {
  const active = ActiveRun.start(newRun('room'));
  wander(active, 2);
  active.save();
  const whole = statSync(active.path).size;
  wander(active, 1);
  active.save();
  const bytes = readFileSync(active.path);
  for (let length = whole; length < bytes.length; length++) {
    writeFileSync(inHome('torn'), bytes.subarray(0, length));
    expect(loadRecording(inHome('torn')).length).toBe(2);
  }
  writeFileSync(inHome('torn'), bytes.subarray(0, whole + 40));
  const resumed = ActiveRun.resume(inHome('torn'));
  resumed.play('wait');
  resumed.save();
  expect(loadRecording(inHome('torn')).length).toBe(3);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('%s loses no move', async (signal) => {
  const { child, send, exited } = await livePlayer(PLAY);
  for (const command of waits(3)) await send(command);
  child.kill(signal);
  expect(await exited).toEqual([null, signal]);
  expect(listRuns().runs.map((run) => run.moves)).toEqual([3]);
});

test('a run saves by itself, cannot be resumed twice at once, and is free the moment its player is killed', async () => {
  const { child, send, exited } = await livePlayer(PLAY);
  for (const command of waits(3)) await send(command);
  await vi.waitUntil(() => listRuns().runs[0]?.moves === 3, { timeout: 60_000 });
  expect(caverns(['resume'])).toMatchObject({ status: 1, stderr: expect.stringContaining('another window') });
  child.kill('SIGKILL');
  await exited;
  expect(jsonLines(caverns(['resume', '--json']).stdout)).toMatchObject([{ move: 3 }]);
  expect(readdirSync(inHome('runs')).filter((name) => name.includes('lock'))).toEqual([]);
});

test('copies that play at once lose no run', async () => {
  const players = await Promise.all([1, 2, 3].map(() => livePlayer(PLAY)));
  for (const [index, { send }] of players.entries()) for (const command of waits(index + 1)) await send(command);
  for (const { child } of players) child.stdin.end();
  await Promise.all(players.map(({ exited }) => exited));
  expect(
    listRuns()
      .runs.map((run) => run.moves)
      .sort(),
  ).toEqual([1, 2, 3]);
});

test.skipIf(process.platform === 'win32')(
  'on a full disk the earlier save survives, the player is told, and play goes on',
  () => {
    const path = recorded(newRun('caverns'), waits(2));
    const blocks = Math.ceil(statSync(path).size / 512) + 2;
    const { status, stdout, stderr } = spawnSync(
      'sh',
      ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, BIN, 'resume', '--json'],
      { input: 'wait\nsave\n'.repeat(60), encoding: 'utf8', maxBuffer: 2 ** 28 },
    );
    expect(jsonLines(stdout).at(-1).move).toBe(62);
    expect(stderr).toMatch(/^caverns: Can't save to .*file too large.*\n$/);
    // Packed on closing, the whole run may fit after all.
    expect(loadRecording(path).length).toBeGreaterThanOrEqual(status === 0 ? 62 : 2);
    expect(readdirSync(inHome('runs')).filter((name) => name.includes('tmp'))).toEqual([]);
  },
);

test('moves that could not be saved are saved once the disk takes them again', () => {
  const active = ActiveRun.start(newRun('caverns'));
  active.onTrouble = vi.fn();
  active.save();
  renameSync(inHome('runs'), inHome('away'));
  writeFileSync(inHome('runs'), '');
  for (const command of waits(2)) {
    active.play(command);
    expect(active.save()).toContain("Can't save");
  }
  expect(active.onTrouble).toHaveBeenCalledOnce();
  rmSync(inHome('runs'));
  expect(active.save()).toBeNull();
  expect(loadRecording(active.path).length).toBe(2);
});

test('with nowhere to save, the game is still played, and says so', () => {
  writeFileSync(inHome('file'), '');
  const { status, stdout, stderr } = caverns([...PLAY, '--json'], waits(2), { CAVERNS_HOME: inHome('file') });
  expect([status, jsonLines(stdout).length]).toEqual([1, 3]);
  expect(stderr).toMatch(/^caverns: Can't save to .*: not a directory\. .*\n$/);
});

test('--record keeps the run in that file, lists it, and never overwrites', () => {
  const path = inHome('my run');
  caverns([...PLAY, '--record', path], waits(2));
  expect(jsonLines(caverns(['resume', '--json'], waits(1)).stdout).at(-1).move).toBe(3);
  const bytes = readFileSync(path);
  expect(caverns([...PLAY, '--record', path])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(listRuns().runs).toMatchObject([{ moves: 3 }]);
});
