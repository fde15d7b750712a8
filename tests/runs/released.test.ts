import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { botMoves } from '../../src/engine/run/bots';
import { asRecorded } from '../../src/engine/run/recording';
import { loadProfile } from '../../src/storage/profile';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { findRun } from '../../src/storage/runs/folder';
import { listRuns } from '../../src/storage/runs/history';
import { loadRecording, readRunFile } from '../../src/storage/runs/run-file';
import { loadSettings } from '../../src/storage/settings';
import { caverns, inHome, jsonLines, useFreshHome } from './support';

// Data folders as releases left them. Never make them again: every later release must open them as they are.
const fixture = (...parts: string[]) => join(__dirname, '../fixtures', ...parts);
const useFixture = (folder: string) => beforeEach(() => cpSync(fixture(folder), inHome(), { recursive: true }));

useFreshHome();

describe.each([
  ['format-1', 1],
  ['rules-1', 1],
  ['rules-2', 2],
])('%s', (folder, rules) => {
  useFixture(folder);
  const scores = jsonLines(readFileSync(fixture(folder, 'scores.jsonl'), 'utf8'));

  test('the scores are as they were, in tables of their own', () => {
    const listed = jsonLines(caverns(['scores', '--json']).stdout);
    expect(listed).toMatchObject(scores.map((run) => ({ friend: false, ...run, rules })));
    if (rules === 1) expect(caverns(['scores']).stdout).toMatch(/^Best scores: .*, rules 1\n/);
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

  test.each(scores.filter(({ finished }) => !finished))(
    'the careful bot plays the $game run $id to an ending, and all of it can be watched',
    ({ id, moves }) => {
      const path = findRun(id);
      const before = loadRecording(path);
      const active = ActiveRun.resume(path);
      const { game, setup, view } = active.run;
      expect([active.run.moves, view.place.name, view.player, view.meters[0].value]).toEqual([
        moves,
        before.last.view.place.name,
        before.last.view.player,
        before.last.view.meters[0].value,
      ]);
      active.save();
      for (const [command] of botMoves(game, setup, 'careful', readRunFile(path).state)) {
        expect(active.play(command)).not.toHaveProperty('refused');
      }
      expect(active.run.isOver).toBe(true);
      expect(active.close()).toBeNull();

      const after = loadRecording(path);
      expect([0, moves].map((move) => after.viewAt(move))).toEqual([0, moves].map((move) => before.viewAt(move)));
      expect(after.last.view).toEqual(asRecorded(active.run.view));
      expect(listRuns().runs[0]).toMatchObject({ id, rules, finished: true });
    },
  );
});

describe('format-1', () => {
  useFixture('format-1');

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
});

describe('rules-1', () => {
  useFixture('rules-1');

  test("a hero of the user's own race and class plays on the user's own map", () => {
    expect(caverns(['hero', '--list']).stdout).toMatch(/Nib.*Goblin Tinker/);
    const { stdout } = caverns(['play', '--hero', 'Nib', '--map', inHome('quarry.txt'), '--quick']);
    expect(stdout).toMatch(/Good luck, Nib.*Quarry Gate/s);
  });

  test("the user's races and classes are read", () => {
    const roll = (race: string, heroClass: string) =>
      jsonLines(
        caverns(['hero', '--level', '1', '--race', race, '--class', heroClass, '--method', 'ix', '--json']).stdout,
      );
    expect([...roll('goblin', 'tinker'), ...roll('dwarf', 'fighter')]).toMatchObject([
      { race: 'Goblin', class: 'Tinker', hitDie: 8 },
      { bonuses: { str: 1, con: 2 }, hitDie: 12 },
    ]);
  });

  test('letters that were spare stay as the user bound them', () => {
    expect(loadSettings().keys).toMatchObject({ wait: ['z', '.'], look: ['c'], travel: ['r', 'g'] });
  });
});

describe('rules-2', () => {
  useFixture('rules-2');

  test("the hero's whole sheet and the settings are read", () => {
    const [hero] = jsonLines(caverns(['hero', '--show', 'Orsik', '--json']).stdout);
    expect(hero).toMatchObject({ race: 'Dwarf', class: 'Rogue', level: 5, knack: expect.any(String) });
    expect(loadSettings()).toMatchObject({ theme: 'light', keys: { throw: ['y'] } });
  });
});
