import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { runHeroSchema } from '../../src/heroes/sheet-schema';
import { listHeroes, loadHero, saveHero } from '../../src/storage/heroes';
import { command, rolled } from './command';
import { hero, homeWith } from './support';

const savedNames = () => listHeroes().heroes.map(({ sheet }) => sheet.name);
const mira = (level: number) => hero({ name: 'Mira', level, race: 'Half-Elf', method: 'standard-array' });

test('--show prints a saved hero', () => {
  homeWith();
  const saved = saveHero(mira(3));
  expect(rolled('--show mira')).toEqual([{ format: 1, ...saved }]);
  expect(command(['hero', '--show', 'Mira']).stdout).toMatch(/^Mira, level 3 Half-Elf Fighter/);
});

test('renaming never makes a second hero, and never takes the place of another', () => {
  const home = homeWith();
  const saved = saveHero(mira(3));
  saveHero(hero({ name: 'Bran' }));
  const rename = (from: string, to: string) => command(['hero', '--rename', from, '--name', to]);
  expect(rename('mira', 'Miranda').stdout).toBe('Mira is now Miranda.\n');
  expect(rename('Miranda', 'MIRANDA').status).toBe(0);
  expect(rename('Miranda', 'bran')).toMatchObject({ status: 1, stderr: expect.stringContaining('has that name') });
  expect(savedNames()).toEqual(['Bran', 'MIRANDA']);
  expect(readdirSync(join(home, 'heroes'))).toHaveLength(2);
  expect(loadHero('miranda')).toEqual({ ...saved, name: 'MIRANDA' });
  expect(saveHero(hero({ name: 'Mira' })).name).toBe('Mira');
});

test('nor does a new name at the questions, after saving', () => {
  homeWith();
  command(['hero', '--save'], ['1', 'elf', 'monk', 'ix', 'save', 'name Mira', 'save', 'name Bran']);
  expect(savedNames()).toEqual(['Bran']);
});

test('levelling up gives the hero who would have been rolled at that level', () => {
  homeWith();
  saveHero(mira(3));
  expect(rolled('--level-up Mira')).toMatchObject([mira(4)]);
  expect(rolled('--level-up Mira --level 20')).toMatchObject([mira(20)]);
  expect(listHeroes().heroes.map(({ sheet }) => sheet)).toEqual([mira(20)]);
  expect(command(['hero', '--level-up', 'Mira']).stderr).toContain('Mira is at level 20, the highest.');
});

test('points that the player placed stay where they are', () => {
  homeWith();
  rolled('--level 4 --race dwarf --class fighter --method standard-array --name Mira --increase cha,cha --save');
  const [{ increases }] = rolled('--level-up Mira --level 6 --increase wis');
  expect(increases).toEqual({ str: 1, dex: 0, con: 0, int: 0, wis: 1, cha: 2 });
});

test.each([
  ['--level 2', 'Mira is at level 3 already.'],
  ['--increase str,str,con', 'That is 3 points, with 2 to place.'],
  ['--level 19 --increase str,str,str,str,str', "can't take Str past 20"],
  ['--race elf', "--level-up and --race can't be used together"],
])('--level-up with %s changes nothing', (flags, problem) => {
  homeWith();
  const saved = saveHero(mira(3));
  const result = command(['hero', '--level-up', 'Mira', ...flags.split(' ')]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(problem) });
  expect(loadHero('Mira')).toEqual(saved);
});

test.each(['format-1', 'rules-1'])(
  'heroes that the first release saved (%s) open whole, with a full sheet',
  (folder) => {
    cpSync(join(__dirname, '../fixtures', folder), homeWith(), { recursive: true });
    const { heroes, faults } = listHeroes();
    expect([heroes.length > 0, faults]).toEqual([true, []]);
    for (const { path, sheet } of heroes) {
      expect({ format: 1, ...sheet }).toMatchObject(JSON.parse(readFileSync(path, 'utf8')));
      expect(sheet.attacks).not.toEqual([]);
    }
  },
);

test('such a hero keeps her scores until she is levelled up', () => {
  cpSync(join(__dirname, '../fixtures/format-1'), homeWith(), { recursive: true });
  command(['hero', '--rename', 'Mira', '--name', 'Ash']);
  expect(loadHero('Ash')).toMatchObject({ level: 5, scores: { dex: 18 }, armourClass: 15, knack: 'pin' });
  expect(rolled('--level-up Ash')).toMatchObject([{ level: 6, scores: { dex: 20 }, hitPoints: 70, armourClass: 16 }]);
});

test("a hero whose class has left the user's file is still shown, but can't be levelled up", () => {
  const home = homeWith();
  cpSync(join(__dirname, '../fixtures/rules-1'), home, { recursive: true });
  for (const file of ['races.chr', 'classes.chr']) rmSync(join(home, file));
  expect(loadHero('Nib')).toMatchObject({ class: 'Tinker', race: 'Goblin', knack: null });
  expect(command(['hero', '--level-up', 'Nib']).stderr).toContain("Goblin isn't in races.chr");
});

test.each(['hero', 'room-hero'])(
  'the hero inside the old run "%s" opens whole, and gains no knack or trait',
  (name) => {
    const file = readFileSync(join(__dirname, `../fixtures/rules-1/runs/${name}.run`));
    const { hero: stored } = JSON.parse(gunzipSync(file).toString().split('\n')[0]).setup;
    expect(v.parse(runHeroSchema, stored)).toEqual({ ...stored, knack: null, trait: null });
  },
);
