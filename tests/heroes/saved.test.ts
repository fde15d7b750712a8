import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deleteHero, heroJson, listHeroes, loadHero, saveHero } from '../../src/storage/heroes';
import { hero, homeWith } from './support';

const savedNames = () => listHeroes().heroes.map(({ sheet }) => sheet.name);

test('a saved hero comes back by name, in any letter case, until deleted', () => {
  homeWith();
  const mira = saveHero(hero({ name: 'Mira' }));
  expect(loadHero('MIRA')).toEqual(mira);
  deleteHero(listHeroes().heroes[0]);
  expect(() => loadHero('Mira')).toThrow('no such saved hero or file');
});

test('a namesake is numbered, and saving the same hero again makes no copy', () => {
  homeWith();
  const first = saveHero(hero({ name: 'Mira' }, 'one'));
  const second = saveHero(hero({ name: 'mira' }, 'two'));
  saveHero(hero({ name: 'mira' }, 'two'));
  saveHero(first);
  expect(savedNames()).toEqual(['Mira', 'mira 2']);
  expect([loadHero('Mira'), loadHero('Mira 2')]).toEqual([first, second]);
});

test('a namesake with the longest name still loads', () => {
  homeWith();
  const name = '🐉'.repeat(24);
  saveHero(hero({ name }, 'one'));
  const second = saveHero(hero({ name }, 'two'));
  expect(loadHero(second.name)).toEqual(second);
});

test('a name is text, never a path', () => {
  const home = homeWith();
  const names = ['../../up', 'a/b', 'a\\b', 'ab', 'CON', '.', '__proto__', '{bold}"x"', '龍', '虎'];
  for (const name of names) saveHero(hero({ name }));
  expect(names.map((name) => loadHero(name).name)).toEqual(names);
  expect(readdirSync(home)).toEqual(['heroes']);
  expect(readdirSync(join(home, 'heroes'))).toHaveLength(names.length);
});

test('a damaged file is reported, hides nobody and is never overwritten', () => {
  homeWith();
  saveHero(hero({ name: 'Mira' }));
  const { path } = listHeroes().heroes[0];
  writeFileSync(path, '{"format":1,"na');
  saveHero(hero({ name: 'Mira' }));
  expect(savedNames()).toEqual(['Mira 2']);
  expect(listHeroes().faults.map(({ message }) => message)).toEqual([
    expect.stringContaining(`${path}: not a hero's file (Unterminated string`),
  ]);
  expect(() => loadHero('Mira')).toThrow("not a hero's file");
  expect(readFileSync(path, 'utf8')).toBe('{"format":1,"na');
});

test('a file that is no single sound hero says why', () => {
  const path = join(homeWith(), 'hero.json');
  const json = heroJson(hero());
  for (const [text, problem] of [
    [`${json}\n${json}\n`, 'holds several heroes'],
    [json.replace('"format":1', '"format":2'), 'written by a newer version'],
    [json.replace('"level":1', '"level":99'), 'not a sound hero (level:'],
    ['[]', 'no number under "format"'],
  ]) {
    writeFileSync(path, text);
    expect(() => loadHero(path)).toThrow(problem);
  }
});

test('an unknown name lists the saved heroes', () => {
  homeWith();
  for (const name of ['Mira', 'Bran']) saveHero(hero({ name }));
  expect(() => loadHero('Nobody')).toThrow('Saved: Bran and Mira.');
});

test('a folder that cannot be used is reported, and stops nothing but saving', () => {
  homeWith({ heroes: 'a file in the way' });
  expect(listHeroes().faults[0].message).toMatch(/heroes: not a directory/);
  expect(() => saveHero(hero())).toThrow("can't be saved");
});
