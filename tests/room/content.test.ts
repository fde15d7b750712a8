import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { room } from '../../src/games/room/game';
import { readChests, readMonsters, readTwists } from '../../src/storage/room-content';
import { loadPage } from '../../src/storage/texts';
import { content, playOut, setupOf } from './support';

function file(text: string) {
  const path = join(mkdtempSync(join(tmpdir(), 'room-')), 'table.csv');
  writeFileSync(path, text);
  return path;
}

const FIRST_RELEASE = 'Name,Moves,Sound\nWight,patrols,a\nBat,flits,b\nHound,listens,c\nOgre,sleeps,d\nGolem,follows,e';

test("the shipped content passes a run file's check, and content short of a monster or a chest fails it", () => {
  expect(v.is(room.contentSchema, content)).toBe(true);
  expect(v.is(room.contentSchema, { ...content, monsters: content.monsters.slice(0, 10) })).toBe(false);
  expect(v.is(room.contentSchema, { ...content, chests: content.chests.slice(0, 2) })).toBe(false);
});

test.each([
  [readMonsters, 'Name,Moves,Sound\nBat,swims,wings', /table.csv, line 2: column Moves/],
  [readMonsters, 'Name,Moves,Rank,Sound\nBat,flits,12,wings', /line 2: column Rank/],
  [readMonsters, `${FIRST_RELEASE}\nBat,leaps,f`, /line 7: column Name: "Bat" is already on line 3/],
  [readMonsters, 'Name,Moves,Sound\nBat,flits,wings', /it needs a keeper/],
  [readMonsters, 'Name,Moves,Sound\nBat,flits,wings\nOgre,Sleeps,snores', /the Ogre needs 4 monsters/],
  [readChests, 'Name,Points\nBox,5\nBag,lots', /line 3: column Points/],
  [readChests, 'Name,Points\nBox,5', /at least 3 chests/],
  [readTwists, 'Name,Rule\nFog,foggy', /line 2: column Rule: must be echoes/],
])('a broken table is refused with its place and cause: %#', (read, text, message) => {
  expect(() => read(file(text))).toThrow(message);
});

test("a table in the first release's columns still makes a room, with no twist if there is none", () => {
  const own = { ...content, monsters: readMonsters(file(FIRST_RELEASE)), twists: readTwists(file('Name,Rule\n')) };
  const { state, view } = playOut(setupOf(1, 'rookie', { content: own }), 'careful');
  expect([state.room.keeper, state.room.twist, view.outcome]).toEqual(['Ogre', null, 'won']);
});

test('no two monsters share an initial', () => {
  expect(new Set(content.monsters.map(({ name }) => name[0])).size).toBe(content.monsters.length);
});

test('the pages fit the screen', () => {
  expect(loadPage('room', 'intro').length).toBeLessThanOrEqual(20);
  expect([...loadPage('room', 'intro'), ...loadPage('room', 'help')].filter((line) => line.length > 76)).toEqual([]);
});
