import fs, {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { firstDifference } from '../../src/engine/run/rerun';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { listRuns } from '../../src/storage/runs/history';
import { loadRecording, readRunFile } from '../../src/storage/runs/run-file';
import { caverns, inHome, livePlayer, newRun, recorded, useFreshHome, winningCommands } from './support';

// Things that happen to a run's file behind the game's back.

useFreshHome();
afterEach(() => vi.useRealTimers());

const commands = winningCommands(newRun('room'));

function playTo(active: ActiveRun, move: number) {
  for (const command of commands.slice(active.run.moves, move)) active.play(command);
  return active.save();
}

function inPlay(move: number, record?: string) {
  const active = ActiveRun.start(newRun('room'), record);
  active.onTrouble = vi.fn();
  playTo(active, move);
  return active;
}

function expectWhole({ run, path }: ActiveRun) {
  const recording = loadRecording(path);
  expect(recording.length).toBe(run.moves);
  expect(firstDifference(run.game, recording, readRunFile(path).state)).toBeNull();
}

describe.each([
  ['copied over it', copyFileSync],
  ['renamed over it', renameSync],
])('another file %s during play', (_, replace) => {
  test.each(['earlier', 'later', 'foreign'])(
    'survives if it is %s, as does the run, and the player is told',
    (kind) => {
      const first = inPlay(2);
      first.close();
      const [{ path }, other] = [first, inHome('other')];
      if (kind === 'foreign') writeFileSync(other, 'Dear diary');
      else copyFileSync(path, other);
      if (kind === 'later') playTo(ActiveRun.resume(other), 9);
      const theirs = readFileSync(other);

      const active = ActiveRun.resume(path);
      active.onTrouble = vi.fn();
      playTo(active, 5);
      replace(other, path);
      expect(playTo(active, 6)).toBeNull();
      expect(active.onTrouble).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(active.path));
      expectWhole(active);
      expect(active.close()).toBeNull();
      expectWhole(active);
      expect(readFileSync(path).equals(theirs)).toBe(true);
      expect(listRuns().runs).toContainEqual(expect.objectContaining({ path: active.path, moves: 6 }));
    },
  );

  test('changes nothing if it is the same file', () => {
    const active = inPlay(2);
    copyFileSync(active.path, inHome('other'));
    replace(inHome('other'), active.path);
    playTo(active, 4);
    expect(active.onTrouble).not.toHaveBeenCalled();
    expectWhole(active);
  });
});

test('a file replaced after the last move survives quitting, and the program says where the run went', async () => {
  const path = recorded(newRun('room'), []);
  const { child, send, exited } = await livePlayer(['resume', path]);
  await send(commands[0]);
  await send('save');
  writeFileSync(path, 'Dear diary');
  child.stdin.end();
  const [said] = await child.stderr.toArray();
  expect(await exited).toEqual([0, null]);
  const [run] = listRuns().runs;
  expect([run.moves, readFileSync(path, 'utf8')]).toEqual([1, 'Dear diary']);
  expect(`${said}`).toContain(run.path);
});

test.each<[string, (path: string) => void]>([
  ['deleted', (path) => rmSync(path)],
  ['emptied', (path) => writeFileSync(path, '')],
  ['moved', (path) => renameSync(path, inHome('moved'))],
  ['left without runs/', () => rmSync(inHome('runs'), { recursive: true })],
  ['left without the data folder', () => rmSync(inHome(), { recursive: true })],
])('a run whose file is %s during play is written afresh, whole, and listed', (_, harm) => {
  for (const record of [undefined, inHome('recorded')]) {
    const active = inPlay(3, record);
    harm(active.path);
    playTo(active, commands.length);
    expect(active.close()).toBeNull();
    expectWhole(active);
    expect(listRuns().runs[0]).toMatchObject({ path: active.path, outcome: 'won' });
    // The end screen needs the recording whatever has become of the file.
    rmSync(active.path);
    expect(active.recording().length).toBe(commands.length);
  }
});

test.each([0, 0xff, 0x1f])('a last batch that a power cut filled with %i from any byte on is left out', (filler) => {
  const active = inPlay(2);
  const sound = statSync(active.path).size;
  playTo(active, 3);
  const bytes = readFileSync(active.path);
  for (let from = sound; from < bytes.length - 8; from += from < sound + 12 ? 1 : 7) {
    writeFileSync(inHome('torn'), Buffer.from(bytes).fill(filler, from));
    expect(loadRecording(inHome('torn')).length).toBe(2);
  }
  const resumed = ActiveRun.resume(inHome('torn'));
  expect(resumed.notice).toContain('last sound save');
  playTo(resumed, 5);
  expectWhole(resumed);
});

test.each(['elsewhere', 'runs/renamed.old'])(
  'a recorded run that is moved to %s, resumed and won is listed, once',
  (name) => {
    inPlay(2, inHome('recorded')).close();
    renameSync(inHome('recorded'), inHome(name));
    for (const move of [4, commands.length]) {
      const active = ActiveRun.resume(inHome(name));
      playTo(active, move);
      active.close();
    }
    expect(listRuns()).toMatchObject({ runs: [{ outcome: 'won', unranked: null }], faults: [] });
  },
);

test('a claim lapses though its process id is in use again, but not while the game that made it is running', () => {
  const path = recorded(newRun('room'), []);
  const claimOf = (pid: number) => inHome('runs', `.${listRuns().runs[0].id}.run.lock-${pid}`);
  const age = (claim: string) => utimesSync(claim, new Date(0), new Date(Date.now() - 11_000));
  writeFileSync(claimOf(process.ppid), '');
  expect(() => ActiveRun.resume(path)).toThrow('another window');
  age(claimOf(process.ppid));
  vi.useFakeTimers({ toFake: ['setInterval'] });
  ActiveRun.resume(path);
  age(claimOf(process.pid));
  vi.advanceTimersByTime(2000);
  expect(caverns(['resume', path]).stderr).toContain('another window');
});

test.skipIf(process.platform === 'win32')("an entry that can't be read is named, and hides no run", () => {
  const path = recorded(newRun('room'), []);
  mkdirSync(inHome('runs', 'folder.link'));
  mkdirSync(inHome('runs', 'folder.run'));
  symlinkSync('loop.link', inHome('runs', 'loop.link'));
  writeFileSync(inHome('runs', 'zeros.link'), Buffer.alloc(9));
  const { runs, faults } = listRuns();
  expect([runs.map((run) => run.path), faults.length]).toEqual([[path], 4]);
  expect(caverns(['resume', runs[0].id]).status).toBe(0);
});

test('a rename that a scanner holds up is tried again', async () => {
  const busy = Object.assign(new Error('busy'), { code: 'EPERM' });
  const rename = vi.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
    throw busy;
  });
  // The library takes hold of the function as it loads, so this needs a copy of its own.
  vi.resetModules();
  const { writeWhole } = await import('../../src/storage/write-whole');
  writeFileSync(inHome('file'), 'old');
  writeWhole(inHome('file'), 'new');
  expect(rename).toHaveBeenCalledTimes(2);
  rename.mockRestore();
  expect([readFileSync(inHome('file'), 'utf8'), readdirSync(inHome())]).toEqual(['new', ['file']]);
});
