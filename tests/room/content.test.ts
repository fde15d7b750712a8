import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { room } from '../../src/games/room/game';
import { readChests, readMonsters } from '../../src/storage/room-content';
import { loadPage } from '../../src/storage/texts';
import { content } from './support';

function file(text: string) {
  const path = join(mkdtempSync(join(tmpdir(), 'room-')), 'table.csv');
  writeFileSync(path, text);
  return path;
}

test("the shipped content passes a run file's check, and content short of a monster or a chest fails it", () => {
  expect(v.is(room.contentSchema, content)).toBe(true);
  expect(v.is(room.contentSchema, { ...content, monsters: content.monsters.slice(0, 4) })).toBe(false);
  expect(v.is(room.contentSchema, { ...content, chests: content.chests.slice(0, 2) })).toBe(false);
});

test('a table that cannot fill a room says what it lacks', () => {
  expect(() => readMonsters(file('Name,Moves,Sound\nBat,flits,wings\nOgre,Sleeps,snores'))).toThrow(
    'needs a monster that patrols, listens and follows',
  );
  expect(() => readMonsters(file('Name,Moves,Sound\nBat,swims,wings'))).toThrow(/line 2: column Moves/);
  expect(() => readChests(file('Name,Points\nBox,5'))).toThrow('at least 3 chests');
});

test('the pages fit the screen', () => {
  expect(loadPage('room', 'intro').length).toBeLessThanOrEqual(20);
  expect([...loadPage('room', 'intro'), ...loadPage('room', 'help')].filter((line) => line.length > 76)).toEqual([]);
});
