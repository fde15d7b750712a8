import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Yallist } from 'yallist';
import { KNACKS, TRAITS } from '../../src/engine/hero';
import { EFFECTS } from '../../src/heroes/features';
import { loadRulebook } from '../../src/storage/chr-files';
import { command } from './command';
import { hero, homeWith } from './support';

const CLASSES = 'Name,Primary,Hit die,Str,Dex,Con,Int,Wis,Cha';
const RACES = 'Name,Str,Dex,Con,Int,Wis,Cha,Any';
const TINKER = `${CLASSES}\nTinker,Int,d6,4,8,7,9,6,5\n`;
const names = (list) => [...list].map(({ name }) => name);

test('nine races and twelve classes are shipped, in linked lists', () => {
  homeWith();
  const { races, classes } = loadRulebook();
  expect([races.length, classes.length]).toEqual([9, 12]);
  expect(races).toBeInstanceOf(Yallist);
  expect(classes).toBeInstanceOf(Yallist);
});

test('a class added to a file alone can be rolled', () => {
  homeWith({ 'classes.chr': TINKER });
  const sheet = hero({ heroClass: 'Tinker', method: 'ix' });
  expect(sheet).toMatchObject({ class: 'Tinker', primary: 'int', hitDie: 6 });
  expect([sheet.dice.int.dropped.length, sheet.dice.str.dropped.length]).toEqual([6, 1]);
});

test("a user's entry replaces its namesake where it stood, and new ones follow in file order", () => {
  homeWith({ 'races.chr': `${RACES}\nOrc,2\nELF,,,,3\nKobold,-2,2\n` });
  const { races } = loadRulebook();
  expect(names(races).slice(0, 3)).toEqual(['Dwarf', 'ELF', 'Halfling']);
  expect(names(races).slice(-2)).toEqual(['Orc', 'Kobold']);
  expect(races.get(1).bonuses).toEqual({ str: 0, dex: 0, con: 0, int: 3, wis: 0, cha: 0 });
});

test('a named folder is read in place of the data folder, and must hold one of the files', () => {
  const folder = homeWith({ 'classes.chr': TINKER });
  const home = homeWith();
  expect(names(loadRulebook(folder).classes)).toContain('Tinker');
  expect(() => loadRulebook(join(home, 'typo'))).toThrow(/typo: not a folder with a races.chr/);
});

test('with no Hit die column the die is a d8', () => {
  homeWith({ 'classes.chr': 'Name,Primary,Str,Dex,Con,Int,Wis,Cha\nTinker,Int,4,8,7,9,6,5' });
  expect(hero({ heroClass: 'Tinker' }).hitDie).toBe(8);
});

test("what a user's file doesn't give keeps its shipped value", () => {
  const fighter = (text: string) => {
    homeWith({ 'classes.chr': text });
    return hero({ heroClass: 'Fighter' });
  };
  const lacking = 'Name,Primary,Str,Dex,Con,Int,Wis,Cha\nFighter,Dex,6,9,8,7,5,4';
  expect(fighter(lacking)).toMatchObject({ primary: 'dex', hitDie: 10 });
  expect(fighter(`${CLASSES}\nFighter,Dex,,6,9,8,7,5,4`)).toMatchObject({ primary: 'dex', hitDie: 10 });
  expect(fighter('Name,Hit die\nFighter,d12')).toMatchObject({ primary: 'str', hitDie: 12 });
  expect(() => fighter('Name,Hit die\nTinker,d12')).toThrow('line 1: the header lacks Primary');
});

test.each(['Hit dei', 'Die', 'Toughness'])('hit dice headed "%s" are never passed over', (heading) => {
  homeWith({ 'classes.chr': TINKER.replace('Hit die', heading) });
  expect(() => loadRulebook()).toThrow(`line 1: column 3: is "${heading}" meant to be Hit die?`);
});

test('every race is read from a file of two tables, and none is made of its footer', () => {
  const first = 'Name,Str,Dex,Con,Int,Wis,Cha\nKobold,–2,+2,,,,\nCommoner,,,,,,\nTotal,-2,2,0,0,0,0';
  homeWith({ 'races.chr': `${first}\n\n${RACES}\nOrc,2,,,,,,1\nSource: my notes` });
  expect(names(loadRulebook().races).slice(9)).toEqual(['Kobold', 'Commoner', 'Orc']);
});

describe('a table as people save it gives the same hero as the clean one', () => {
  test.each(
    Object.entries({
      semicolons: TINKER.replaceAll(',', ';'),
      tabs: TINKER.replaceAll(',', '\t'),
      quotes: TINKER.replace(/[^,\n]+/g, '"$&"'),
      Windows: `\ufeff${TINKER.replaceAll('\n', '\r\n')}`,
      'empty rows': `\n,,,,,,,,\n${TINKER.replace('\n', '\n,,,,,,,,\n\n')}`,
      'a title': `Our classes,,,,,,,,\n${TINKER}`,
      spaces: TINKER.replaceAll(',', ' , '),
      'letter case': `${CLASSES.toUpperCase()}\nTinker,INT,D6,4,8,7,9,6,5`,
      Chr: TINKER.replace('Cha', 'Chr'),
      'full names in another order':
        'Charisma,Wisdom,Intelligence,Constitution,Dexterity,Strength,Hit dice,Primary,Class\n5,6,9,7,8,4,1d6,Intelligence,Tinker',
    }),
  )('%s', (_, text) => {
    homeWith({ 'classes.chr': TINKER });
    const clean = hero({ heroClass: 'Tinker', method: 'ix' });
    homeWith({ 'classes.chr': text });
    expect(hero({ heroClass: 'Tinker', method: 'ix' })).toEqual(clean);
  });
});

describe('a bad row names the file, the line and the column', () => {
  test.each([
    ['classes.chr', 'Tinker,Luck,d6,4,8,7,9,6,5', 'Primary: must be Str, Dex, Con, Int, Wis or Cha, not "Luck"'],
    ['classes.chr', 'Tinker,Int,d7,4,8,7,9,6,5', 'Hit die: must be d4, d6, d8, d10, d12 or d20, not "d7"'],
    ['classes.chr', 'Tinker,Int,d6,3,8,7,9,6,5', 'Str: must be a whole number from 4 to 9, not "3"'],
    ['classes.chr', 'Tinker,Int,d6,4,8,8,9,6,5', 'Con: 8 is in column Dex too; use each of 4 to 9 once'],
    ['classes.chr', 'Tinker,Int,d6,4,8,7,9,6', 'Cha: must be a whole number from 4 to 9'],
    ['classes.chr', ',Int,d6,4,8,7,9,6,5', 'Name: must not be empty'],
    ['races.chr', 'Orc,two', 'Str: must be a whole number from -10 to 10, not "two"'],
    ['races.chr', 'Orc,1,1,1,1,1,0,2', 'Any: must be at most 1'],
  ])('%s: %s', (file, row, problem) => {
    const home = homeWith({ [file]: `# ours\n${file === 'races.chr' ? RACES : CLASSES}\n\n${row}\n` });
    expect(() => loadRulebook()).toThrow(`${join(home, file)}, line 4: column ${problem}`);
  });

  test('a name that appears twice', () => {
    homeWith({ 'races.chr': `${RACES}\nSea Elf,1\nsea-elf,2\n` });
    expect(() => loadRulebook()).toThrow('line 3: column Name: "sea-elf" is already on line 2');
  });
});

test("a class with only the first release's columns gets a sound, plainer sheet", () => {
  homeWith({ 'classes.chr': TINKER });
  expect(hero({ heroClass: 'Tinker', level: 4, method: 'standard-array' })).toMatchObject({
    scores: { int: 17, dex: 14 },
    saves: { int: 5, dex: 4, con: 2 },
    skillProficiencies: ['Arcana', 'History'],
    armourClass: 12,
    attacks: [{ name: 'Unarmed strike', bonus: 1, damage: '0' }],
    spellcasting: null,
    knack: null,
  });
});

test('a replaced class keeps its knack, equipment and features, unless the row says none', () => {
  homeWith({ 'classes.chr': 'Name,Hit die,Knack,Armor\nFighter,d12,,\nPaladin,,none,none' });
  expect(hero()).toMatchObject({ knack: 'shove', armourClass: 19, features: expect.arrayContaining(['Stonecunning']) });
  expect(hero({ heroClass: 'Paladin', method: 'standard-array' })).toMatchObject({ knack: null, armourClass: 10 });
});

test.each([
  ['classes.chr', 'Name,Knack\nRogue,fly', /line 2: column Knack: must be topple, voice, .* or none, not "fly"/],
  ['races.chr', 'Name,Trait\nElf,wings', /line 2: column Trait: must be stone-sense, .* or none, not "wings"/],
  [
    'classes.chr',
    'Name,Skills\nRogue,"Stealth, Baking"',
    /line 2: column Skills: must be Acrobatics, .*, not "Baking"/,
  ],
  ['classes.chr', 'Name,Weapons\nRogue,Spork x2', /line 2: column Weapons: must be Club, .*, not "Spork x2"/],
  ['classes.chr', 'Name,Armour\nRogue,"Hide, Plate"', /line 2: column Armour: must be one suit at most/],
  ['classes.chr', 'Name,Knak\nRogue,swap', /line 1: column 2: is "Knak" meant to be Knack\?.* are Name, Primary/],
  ['features.chr', 'Owner,Level,Feature\nChef,1,Soup', /line 2: column Owner: must be Barbarian, .*, not "Chef"/],
])('%s holding %j lists what there is', (file, text, problem) => {
  homeWith({ [file]: text });
  expect(() => loadRulebook()).toThrow(problem);
});

test('an unknown column is named, with those that exist, and passed over', () => {
  homeWith({ 'races.chr': 'Name,Speed,Colour,Notes\nElf,35 ft,green,ours' });
  const { stdout, stderr } = command('hero --party 1 --race elf --class wizard --json'.split(' '));
  expect(stderr).toMatch(
    /^caverns: .*races.chr, line 1: column 3: "Colour" is ignored.* are Name, Str, .*Languages\n$/,
  );
  expect(JSON.parse(stdout).speed).toBe(35);
});

test('the starter files change nothing until an example is uncommented, and are never written over', () => {
  const home = homeWith();
  const shipped = hero({ level: 10 });
  expect(command(['hero', '--starter']).stdout).toContain(`Wrote ${join(home, 'races.chr')}`);
  expect(hero({ level: 10 })).toEqual(shipped);

  const texts = readdirSync(home).map((file) => {
    const text = readFileSync(join(home, file), 'utf8');
    writeFileSync(join(home, file), text.replace(/^#(?=\w)/gm, ''));
    return text;
  });
  expect([...KNACKS, ...TRAITS, ...EFFECTS].filter((id) => !texts.join().includes(id))).toEqual([]);
  expect(command(['hero', '--starter']).stdout).not.toContain('Wrote');
  expect(hero({ race: 'Kobold', heroClass: 'Tinker', level: 2 })).toMatchObject({ knack: 'light', size: 'small' });
  expect(hero({ level: 10 }).attacks[1].bonus).toBe(shipped.attacks[1].bonus + 2);
});
