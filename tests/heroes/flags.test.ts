import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { command, rolled } from './command';
import { homeWith } from './support';

const DWARF = '--level 3 --race dwarf --class fighter';

test('with the four flags it asks nothing, and prints the promised fields', () => {
  homeWith();
  expect(rolled(`${DWARF} --method direct --scores 15,14,13,12,10,8`)).toMatchObject([
    {
      level: 3,
      race: 'Dwarf',
      class: 'Fighter',
      primary: 'str',
      rolled: { str: 15, dex: 14, con: 13, int: 12, wis: 10, cha: 8 },
      scores: { str: 15, dex: 14, con: 15, int: 12, wis: 10, cha: 8 },
      modifiers: { str: 2, dex: 2, con: 2, int: 1, wis: 0, cha: -1 },
    },
  ]);
});

test('a seed repeats its heroes, and a count gives that many different ones', () => {
  homeWith();
  const many = rolled(`${DWARF} --method 4d6 --seed 007 --count 250`);
  expect(new Set(many.map(({ dice }) => JSON.stringify(dice))).size).toBe(250);
  expect(rolled(`${DWARF} --method 4d6 --seed 007`)).toEqual([many[0]]);
  expect(rolled(`${DWARF} --method 4d6 --seed 7`)).not.toEqual([many[0]]);
});

test('--data adds a class, and --bonus places free bonuses', () => {
  const folder = homeWith({ 'classes.chr': 'Name;Primary;Str;Dex;Con;Int;Wis;Chr\r\nTinker;Int;4;8;7;9;6;5\r\n' });
  homeWith();
  const [hero] = rolled('--level 1 --race half-elf --class tinker --method standard-array --bonus wis --data', folder);
  expect(hero).toMatchObject({ class: 'Tinker', rolled: { int: 15 }, bonuses: { wis: 1, int: 1, dex: 0 } });
});

test.each([
  ['--level 0', '--level: A level is a whole number from 1 to 20, not "0".'],
  ['--class chef', '--class: The class must be Barbarian, Bard,'],
  ['--method 3d6', '--method: The method must be direct, 4d6, 4d6-bonus, ix, standard-array or point-buy'],
  [`${DWARF} --method direct`, '--method direct needs --scores'],
  ['--scores 1,2,3', '--scores: Give six scores'],
  ['--scores 25,9,9,9,9,9', 'from 3 to 24, not "25"'],
  ['--method ix --scores 9,9,9,9,9,9', '--scores has no use with ix'],
  ['--method standard-array --scores 15,15,13,12,10,8', 'Use each of 15, 14, 13, 12, 10, 8 once.'],
  ['--method ix --arrange', '--arrange is for the 4d6 methods'],
  ['--race dwarf --bonus str', 'the Dwarf has none to place'],
  [`${DWARF} --method ix --count 1.5`, '--count must be a whole number'],
  [`${DWARF} --method ix --count 101 --save`, 'from 1 to 100 with --save'],
  ['--level 6..3', '--level 6..3 runs backward; try 3..6'],
  ['--level 1..99999999999', 'A level is a whole number from 1 to 20'],
  ['--race elf,ent', 'or Tiefling, not "ent"'],
  ['--party 0', '--party must be a whole number'],
  ['--party 4 --count 2', "can't be used together"],
  ['--markdown --brief', "can't be used together"],
  [`${DWARF} --method ix --increase str`, 'with none to place'],
  ['--rename Mira', '--rename needs the new name'],
  ['--count 2', '--count needs --level'],
])('%s is a usage error', (flags, problem) => {
  homeWith();
  expect(command(['hero', ...flags.split(' ')])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(problem),
  });
});

test('a closed pipe ends it quietly', async () => {
  homeWith();
  const child = spawn(
    process.execPath,
    `bin/caverns.js hero ${DWARF} --method ix --count 1000000000 --json`.split(' '),
  );
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [complaints, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([complaints, status]).toEqual(['', 0]);
});

test('--save keeps every hero, and --list prints them', () => {
  homeWith();
  const saved = rolled(`${DWARF} --method ix --name Mira --count 2 --save`);
  expect(saved.map(({ name }) => name)).toEqual(['Mira', 'Mira 2']);
  expect(rolled('--list')).toEqual(saved);
});

test.each(['caverns', 'room'])('a printed hero plays in %s, and the run file carries the sheet', (game) => {
  const home = homeWith();
  const [file, record] = [join(home, 'hero.json'), join(home, 'run')];
  const [hero] = rolled(`${DWARF} --scores 10,10,16,10,10,10`);
  writeFileSync(file, JSON.stringify(hero));
  const health = (...flags: string[]) =>
    JSON.parse(command(['play', game, '--quick', '--json', '--seed', 'a', ...flags]).stdout).view.meters[0].max;
  expect(health('--hero', file, '--record', record) - health()).toBe(8);

  rmSync(file);
  const [header] = gunzipSync(readFileSync(record)).toString().split('\n');
  expect({ format: 1, ...JSON.parse(header).setup.hero }).toEqual(hero);
  expect(command(['replay', record, '--verify']).status).toBe(0);
});
