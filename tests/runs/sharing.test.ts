import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gameOf } from '../../src/games/catalogue';
import type { SetupChoices } from '../../src/storage/new-setup';
import { listRuns } from '../../src/storage/runs/history';
import { loadRecording } from '../../src/storage/runs/run-file';
import { shareLines } from '../../src/ui/share';
import { hero } from '../heroes/support';
import { BIN, caverns, inHome, newRun, recorded, useFreshHome } from './support';

useFreshHome();

const latestSetup = () => loadRecording(listRuns().runs[0].path).setup;

test
  .skipIf(process.platform === 'win32')
  .each([{ seed: 'ember', map: 'Mine' }, { seed: "Zoë's  2nd go" }, { seed: '--help' }])(
  'the shared command for %j gives a shell the same game, with only the quoting that every shell knows',
  (choices) => {
    const run = newRun('caverns', { skill: 'master', ...choices });
    const line = shareLines(run).at(-1) as string;
    expect(line.replace(/"[^"$`\\%!^&|<>]*"/, '')).toMatch(/^caverns play [\w =-]+$/);
    const script = `caverns() { "$NODE" "$BIN" "$@" --quick; }; ${line}`;
    spawnSync('sh', ['-c', script], { env: { ...process.env, NODE: process.execPath, BIN } });
    expect(latestSetup()).toEqual(run.setup);
  },
);

const ownMap = (name: string) => {
  copyFileSync(join(__dirname, '../fixtures/rules-1/quarry.txt'), inHome(name));
  return { map: inHome(name) };
};

test.each<[string, () => Partial<SetupChoices>]>([
  ['a hero', () => ({ hero: hero(), name: 'Stranger' })],
  ['a map file', () => ownMap('quarry.txt')],
  ['a map file named as a shipped map is', () => ownMap('temple')],
  ['a seed that shells read differently', () => ({ seed: '$5 & "100%"!' })],
])('a run with %s is shared by its file, which gives a friend the same game', (_, choices) => {
  const run = newRun('caverns', choices());
  expect(shareLines(run).at(-1)).toMatch(/caverns export.*caverns play --rival FILE/);
  caverns(['export', recorded(run, []), '--to', inHome('sent')]);
  const friend = { CAVERNS_HOME: inHome('friend') };
  caverns(['play', '--rival', inHome('sent'), '--quick', '--record', inHome('theirs')], [], friend);
  expect(loadRecording(inHome('theirs')).setup).toEqual({ ...run.setup, rival: expect.any(String) });
});

test('a shared command names its rules, and another release says so and starts nothing', () => {
  const { rules } = gameOf('room');
  expect(shareLines(newRun('room')).at(-1)).toBe(`caverns play room --seed 1 --skill adventurer --rules ${rules}`);
  for (const other of [rules - 1, rules + 1]) {
    expect(caverns(['play', 'room', '--rules', `${other}`])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(`shared under rules ${other}.*has rules ${rules}.*another world`),
    });
  }
  expect(caverns(['play', '--rules', 'two']).stderr).toContain('must be a number');
  expect(listRuns().runs).toEqual([]);
});
