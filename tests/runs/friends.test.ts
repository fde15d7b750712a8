import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/game';
import { gameOf } from '../../src/games/catalogue';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { exportRun, importRun } from '../../src/storage/runs/friends';
import { listRuns } from '../../src/storage/runs/history';
import { markHelped } from '../../src/storage/runs/stored-run';
import { Pty } from '../support/pty';
import { caverns, forge, inHome, jsonLines, newRun, recorded, useFreshHome, winningCommands } from './support';

useFreshHome();

/** A file from Ada, whose run is not among the player's. */
function sent(run = newRun('room', { name: 'Ada' }), commands = winningCommands(run)) {
  const path = recorded(run, commands);
  const file = exportRun(path, inHome(`sent-${commands.length}`));
  for (const trace of [path, inHome('seen-seeds-1.jsonl')]) rmSync(trace);
  return file;
}

describe.each(GAME_IDS)('%s', (game) => {
  test('two people at terminals exchange a run, race it, and share a table', async () => {
    const commands = winningCommands(newRun(game));
    const typed = async (home: string, args: string[], lines: string[] = []) => {
      const pty = new Pty(args, { home: inHome(home) });
      // A terminal holds only so much that is typed ahead.
      for (const [index, line] of lines.entries()) {
        await pty.until(() => pty.output.split('> ').length > index + 1);
        pty.paste(`${line}\r`, false);
      }
      expect(await pty.exited).toMatchObject({ exitCode: 0 });
      return pty.output;
    };
    await typed('ada', ['play', game, '--seed', '1', '--quick', '--plain', '--name', 'Ada'], commands);
    await typed('ada', ['export', '--to', inHome('sent')]);
    const [, id] = (await typed('bo', ['import', inHome('sent')])).match(/--rival (\w+)/) ?? [];
    expect(await typed('bo', ['replay', id, '--plain'])).toMatch(/played by Ada.*Score: \d+/s);

    const start = ['play', '--rival', id, '--quick', '--plain', '--name', 'Bo'];
    expect(await typed('bo', start, ['status', ...commands.slice(0, 3), 'quit'])).toMatch(
      /At turn 0, your rival Ada: 0 /,
    );
    const end = await typed('bo', ['resume', '--plain'], commands.slice(3));
    expect(end).toMatch(/You +Ada\s+Result +won +won\s+Score +(\d+) +\1\s.*You and Ada are level/s);
    if (game === 'caverns') expect(end).toMatch(/Artefact 5 at turn \d+: level with Ada/);

    const scores = (...flags: string[]) => caverns(['scores', ...flags], [], { CAVERNS_HOME: inHome('bo') }).stdout;
    expect(jsonLines(scores('--json'))).toMatchObject([
      { name: 'Bo', friend: false, rank: 1 },
      { name: 'Ada', friend: true, rank: null },
    ]);
    expect(scores('--seed', '1')).toMatch(/\n1 .*Ada \(friend\).*\n2 .*Bo, seed 1/);
    expect(scores('--seed', '2')).toBe('No run has the seed 2.\n');
  });
});

test("a friend's run is kept apart: never resumed, marked or taken for the player's attempt", () => {
  const { id, path } = importRun(sent(undefined, []));
  const bytes = readFileSync(path);
  expect(caverns(['resume']).stderr).toContain('no unfinished run');
  expect(caverns(['resume', id]).stderr).toContain("a friend's");
  markHelped(path);
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(ActiveRun.start(newRun('room')).notice).toBeNull();
});

test.each<[string, (file: string) => void, RegExp]>([
  ['cut short', (file) => truncateSync(file, 500), /cut short/],
  ['foreign', (file) => writeFileSync(file, 'Dear diary'), /not a Treasure Caverns run/],
  ['missing', (file) => rmSync(file), /no such file/],
  [
    'with a forged move',
    (file) => forge(file, (text) => text.replace(/\n\["(?!")[^"]*"/, '\n["xyzzy"')),
    /move 1 .* differs/,
  ],
  ['with a forged score', (file) => forge(file, (text) => text.replace(/"score":\d+/, '"score":9999')), /score/],
  ["of the player's own", (file) => copyFileSync(file, inHome('runs', 'mine.run')), /your own runs, with the id mine/],
])('importing a file that is %s gets one message and changes nothing', (_, harm, message) => {
  const file = sent();
  harm(file);
  const { status, stdout, stderr } = caverns(['import', file]);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
  expect(existsSync(inHome('friends'))).toBe(false);
});

test('a run is imported once, unless it comes again further along', () => {
  const commands = winningCommands(newRun('room'));
  const path = recorded(newRun('room'), commands.slice(0, 2));
  const early = exportRun(path, inHome('early'));
  const active = ActiveRun.resume(path);
  for (const command of commands.slice(2)) active.play(command);
  active.close();
  const late = exportRun(path, inHome('late'));
  rmSync(path);

  const { id } = importRun(early);
  expect(() => importRun(early)).toThrow(`already imported, with the id ${id}`);
  expect(importRun(late)).toMatchObject({ id, finished: true });
  for (const file of [early, late]) expect(() => importRun(file)).toThrow('already imported');
  expect(readdirSync(inHome('friends')).filter((name) => name.endsWith('.run'))).toEqual([`${id}.run`]);
});

test('export never overwrites', () => {
  recorded(newRun('room'), []);
  writeFileSync(inHome('diary'), 'Dear diary');
  expect(caverns(['export', '--to', inHome('diary')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(inHome('diary'), 'utf8')).toBe('Dear diary');
});

test("a rival's file is imported by playing it, JSON gives the standing, and the run outlives the rival's file", () => {
  const [{ rival }] = jsonLines(caverns(['play', '--rival', sent(), '--json']).stdout);
  expect(rival).toEqual({ turn: 0, prizes: 0, health: expect.any(Number), outcome: 'playing' });
  rmSync(listRuns('friends').runs[0].path);
  expect(caverns(['resume']).stdout).toContain('you go on alone');
});

test.each([[['--seed', '2']], [['--skill', 'master']], [['caverns']]])('--rival with %j is refused', (more) => {
  expect(caverns(['play', '--rival', sent(), ...more]).status).toBe(2);
  expect([listRuns().runs, listRuns('friends').runs]).toEqual([[], []]);
});

test.each(['slain', 'own-map', 'room-hero'])(
  'the rival %s, from rules 1, says so and gives what it still can',
  (name) => {
    const file = join(__dirname, `../fixtures/rules-1/runs/${name}.run`);
    expect(caverns(['import', file]).stdout).toContain('another world');
    expect(caverns(['play', '--rival', file, '--quick'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('only the results compare'),
    });
    const [{ game, seed, skill, hero }] = listRuns('friends').runs;
    expect(listRuns().runs).toMatchObject([{ game, seed, skill, hero, rules: gameOf(game).rules }]);
  },
);
