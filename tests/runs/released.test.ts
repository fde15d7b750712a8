import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { loadProfile } from '../../src/storage/profile';
import { loadSettings } from '../../src/storage/settings';
import { caverns, inHome, jsonLines, useFreshHome } from './support';

// A data folder as the first release left it. Never make it again: every later release must open it as it is.
const RELEASED = join(__dirname, '../fixtures/format-1');
const scores = jsonLines(readFileSync(join(RELEASED, 'scores.jsonl'), 'utf8'));

useFreshHome();
beforeEach(() => cpSync(RELEASED, inHome(), { recursive: true }));

test('the scores are as they were', () => {
  expect(scores.map(({ game, finished }) => `${game} ${finished}`).sort()).toEqual([
    'caverns false',
    'caverns true',
    'room false',
    'room true',
  ]);
  expect(jsonLines(caverns(['scores', '--json']).stdout)).toMatchObject(scores);
});

test.each(scores)(
  'the $game run $id is told to its last move, and is no mismatch',
  ({ id, moves, finished, cause }) => {
    const { stdout } = caverns(['replay', id]);
    expect(stdout).toContain(`Move ${moves}:`);
    if (finished) expect(stdout).toContain(cause);
    expect(caverns(['replay', id, '--verify']).status).toBe(0);
  },
);

test.each(scores.filter(({ finished }) => !finished))('the unfinished $game run goes on', ({ id, moves }) => {
  const [{ move, commands }] = jsonLines(caverns(['resume', id, '--json']).stdout);
  expect(move).toBe(moves);
  expect(jsonLines(caverns(['resume', id, '--json'], [commands[0]]).stdout).at(-1).move).toBe(moves + 1);
});

test.each(['caverns', 'room'])('the hero can enter the %s', (game) => {
  expect(caverns(['hero', '--list']).stdout).toMatch(/Mira.*Half-Elf Ranger/);
  expect(caverns(['play', game, '--hero', 'Mira', '--quick']).stdout).toContain('Good luck, Mira');
});

test('the settings and the profile are read', () => {
  expect(loadSettings()).toMatchObject({
    theme: 'colour-blind',
    animation: false,
    keys: { 'step-west': ['left', 'y'] },
  });
  expect(loadProfile().name).toBe('Mira');
});
