import { beforeEach, expect, test } from 'vitest';
import { sum } from '../../src/heroes/attributes';
import { hero, homeWith, typed } from './support';

// Every figure here is worked by hand from the SRD 5.1. The standard array is placed by the class's ranking.

beforeEach(() => void homeWith());

const arrayed = (level: number, race: string, heroClass: string) =>
  hero({ level, race, heroClass, method: 'standard-array' });
const attacks = (sheet) => sheet.attacks.map(({ name, bonus, damage }) => `${name} ${bonus} ${damage}`);
const six = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });

test('a level 1 Dwarf Fighter', () => {
  const sheet = arrayed(1, 'Dwarf', 'Fighter');
  expect(sheet).toMatchObject({
    scores: six(15, 12, 16, 13, 10, 8),
    saves: six(4, 1, 5, 1, 0, -1),
    hitPoints: 13,
    armourClass: 19, // Chain mail 16, shield 2, Defense 1
    initiative: 1,
    speed: 25,
    passivePerception: 12,
    skills: { Athletics: 4, Perception: 2, Stealth: 1, Persuasion: -1 },
    spellSlots: [0, 0, 0, 0, 0, 0, 0, 0, 0],
    spellcasting: null,
    features: expect.arrayContaining(['Second Wind (1d10+1)', 'Stonecunning']),
  });
  expect(attacks(sheet)).toEqual(['Longsword 4 1d8+2', 'Light crossbow 3 1d8+1']);
});

test('a level 20 Half-Orc Barbarian, whom Primal Champion takes past 20', () => {
  const sheet = arrayed(20, 'Half-Orc', 'Barbarian');
  expect(sheet).toMatchObject({
    scores: six(24, 15, 24, 8, 12, 10),
    increases: six(7, 2, 9, 0, 0, 0),
    hitPoints: 285, // 12 + 19 × 7 + 20 × 7
    armourClass: 19,
    speed: 40,
    saves: { str: 13, con: 13, dex: 2 },
    skills: { Athletics: 13, Intimidation: 6 },
  });
  expect(attacks(sheet)[0]).toBe('Greataxe 13 1d12+7');
});

test('a level 10 Half-Elf Bard, a jack of all trades with four expertises', () => {
  expect(arrayed(10, 'Half-Elf', 'Bard')).toMatchObject({
    scores: six(8, 16, 14, 12, 10, 20),
    hitPoints: 73,
    armourClass: 14,
    initiative: 5,
    skills: { Persuasion: 13, Perception: 8, Intimidation: 9, Athletics: 1, Stealth: 5 },
    passivePerception: 18,
    spellSlots: [4, 3, 3, 3, 2, 0, 0, 0, 0],
    spellcasting: { attribute: 'cha', saveDC: 17, attack: 9 },
  });
});

test('a level 14 Elf Monk, proficient in every save', () => {
  const sheet = arrayed(14, 'Elf', 'Monk');
  expect(sheet).toMatchObject({
    scores: six(12, 20, 13, 10, 17, 8),
    saves: six(6, 10, 6, 5, 8, 4),
    hitPoints: 87,
    armourClass: 18,
    speed: 55,
    passivePerception: 18,
  });
  expect(attacks(sheet)).toEqual(['Shortsword 10 1d8+5', 'Dart 10 1d4+5', 'Unarmed strike 10 1d8+5']);
});

test('a Dragonborn Paladin casts from level 2, and has an aura from level 6', () => {
  expect(arrayed(1, 'Dragonborn', 'Paladin')).toMatchObject({ armourClass: 18, spellcasting: null });
  expect(arrayed(6, 'Dragonborn', 'Paladin')).toMatchObject({
    scores: six(19, 10, 13, 8, 12, 15),
    saves: six(6, 2, 3, 1, 6, 7),
    armourClass: 19,
    spellSlots: [4, 2, 0, 0, 0, 0, 0, 0, 0],
    spellcasting: { saveDC: 13 },
    features: expect.arrayContaining(['Lay on Hands (30 points)', 'Breath Weapon (3d6)']),
  });
});

test('a level 5 Halfling Ranger, an archer too small for the bow', () => {
  const sheet = arrayed(5, 'Halfling', 'Ranger');
  expect(sheet).toMatchObject({ hitPoints: 39, armourClass: 15, speed: 25, spellcasting: { saveDC: 13 } });
  expect(attacks(sheet)).toEqual(['Longbow 9 1d8+4', 'Shortsword 7 1d6+4']);
  expect(sheet.attacks.map(({ disadvantage }) => disadvantage)).toEqual([true, false]);
});

test('a level 15 Human Rogue, with a slippery mind', () => {
  const sheet = arrayed(15, 'Human', 'Rogue');
  expect(sheet).toMatchObject({
    scores: six(9, 20, 13, 19, 11, 14),
    saves: six(-1, 10, 1, 9, 5, 2),
    skills: { Stealth: 15, Investigation: 14 },
    passivePerception: 20,
    armourClass: 16,
  });
  expect(sheet.features.filter((name) => name.startsWith('Sneak'))).toEqual(['Sneak Attack (8d6)']);
});

test.each([
  [11, 'Tiefling', 'Warlock', 80, 12, 17, [0, 0, 0, 0, 3, 0, 0, 0, 0]],
  [17, 'Gnome', 'Wizard', 138, 11, 19, [4, 3, 3, 3, 2, 1, 1, 1, 1]],
  [3, 'Human', 'Cleric', 24, 16, 13, [4, 2, 0, 0, 0, 0, 0, 0, 0]],
  [8, 'Elf', 'Druid', 59, 15, 15, [4, 3, 3, 2, 0, 0, 0, 0, 0]],
  [20, 'Dwarf', 'Sorcerer', 182, 12, 19, [4, 3, 3, 3, 3, 2, 2, 1, 1]],
])('a level %i %s %s', (level, race, heroClass, hitPoints, armourClass, saveDC, spellSlots) => {
  expect(arrayed(level, race, heroClass)).toMatchObject({
    hitPoints,
    armourClass,
    spellSlots,
    spellcasting: { saveDC },
  });
});

test('the Fighter and the Rogue have more increases than the rest', () => {
  const points = (heroClass: string) =>
    [3, 4, 6, 10, 14, 19].map((level) => sum(Object.values(arrayed(level, 'Human', heroClass).increases)));
  expect(['Fighter', 'Rogue', 'Wizard'].map(points)).toEqual([
    [0, 2, 4, 6, 10, 14],
    [0, 2, 2, 6, 8, 12],
    [0, 2, 2, 4, 6, 10],
  ]);
});

test('an increase passes over a score of 20 or more', () => {
  expect(hero({ level: 4, ...typed(19, 10, 22, 10, 10, 10) }).increases).toEqual(six(1, 0, 0, 1, 0, 0));
});

test('heavy armour slows a weak wearer, unless a dwarf, and takes no account of Dex', () => {
  const weakling = (race: string) => hero({ race, ...typed(8, 3, 10, 10, 10, 10) });
  expect(weakling('Tiefling')).toMatchObject({ speed: 20, armourClass: 19 });
  expect(weakling('Dwarf').speed).toBe(25);
});

test('medium armour takes 2 from Dex at most', () => {
  expect(hero({ heroClass: 'Cleric', ...typed(10, 18, 10, 10, 10, 10) }).armourClass).toBe(18);
});

test('a skill that both race and class grant frees another', () => {
  expect(arrayed(1, 'Elf', 'Fighter').skillProficiencies).toEqual(['Athletics', 'Perception', 'Arcana']);
});
