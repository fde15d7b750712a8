import * as fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { modifierOf } from '../../src/heroes/attributes';
import { giftWords } from '../../src/heroes/gift-words';
import { METHOD_IDS } from '../../src/heroes/methods';
import { hitPointsAt, proficiencyAt } from '../../src/heroes/sheet';
import { sheetSchema } from '../../src/heroes/sheet-schema';
import { hero, homeWith, typed } from './support';

beforeEach(() => void homeWith());

test('modifiers round down', () => {
  expect([3, 9, 10, 11, 18, 24].map(modifierOf)).toEqual([-4, -1, 0, 0, 4, 7]);
});

test('proficiency goes up every fourth level', () => {
  expect([1, 4, 5, 8, 9, 13, 16, 17, 20].map(proficiencyAt)).toEqual([2, 2, 3, 3, 4, 5, 5, 6, 6]);
});

test('hit points are the full die, then its average rounded up, with Con at each level, and at least 1 a level', () => {
  expect([hitPointsAt(1, 10, 2), hitPointsAt(5, 10, 2), hitPointsAt(3, 6, -1)]).toEqual([12, 44, 11]);
  expect(hitPointsAt(20, 4, -4)).toBe(20);
});

test("the race's bonus is added after the method, and counts towards modifiers and hit points", () => {
  expect(hero(typed(15, 14, 24, 12, 10, 3))).toMatchObject({
    primary: 'str',
    rolled: { con: 24 },
    scores: { con: 26, str: 15 },
    modifiers: { con: 8, cha: -4 },
    hitPoints: 18,
  });
});

test("a Half-Elf's free bonuses follow the class's ranking, and never land on Cha", () => {
  const { bonuses } = hero({ race: 'Half-Elf', heroClass: 'Bard' });
  expect(bonuses).toEqual({ str: 0, dex: 1, con: 1, int: 0, wis: 0, cha: 2 });
});

test("gifts are spelt out with the hero's own numbers", () => {
  const gifts = giftWords(hero({ level: 10, ...typed(12, 12, 12, 8, 7, 14) }));
  expect(gifts.map(({ label, caverns, room }) => [label, caverns, room])).toEqual([
    ['Level 10', 'Attack +2', 'Skill +2'],
    ['Str +4', 'Damage +2', 'Damage +2'],
    ['Dex +1', 'Noise on loud ground -1', 'Reach of your noise -1'],
    ['Con +2', 'Health +4', 'Health +4'],
    ['Int -1', 'Good potions give 1 point less', "Reach of the key's hum -1"],
    ['Wis -2', 'Luck -2', 'Reach of your hearing -2'],
    ['Cha +2', 'Prices -10%', 'Chest points +10%'],
  ]);
});

test('every sheet survives JSON and its schema', () => {
  const choices = fc.record({
    level: fc.integer({ min: 1, max: 20 }),
    race: fc.constantFrom('Human', 'Half-Elf', 'Half-Orc'),
    heroClass: fc.constantFrom('Barbarian', 'Wizard'),
    method: fc.constantFrom(...METHOD_IDS),
  });
  fc.assert(
    fc.property(choices, fc.string(), (each, seed) => {
      const sheet = hero(each, seed);
      expect(v.parse(sheetSchema, JSON.parse(JSON.stringify(sheet)))).toEqual(sheet);
    }),
    { seed: 1 },
  );
});

test('the schema refuses a sheet that was edited out of true', () => {
  const sheet = hero();
  for (const edit of [{ modifiers: { ...sheet.modifiers, con: 99 } }, { level: 21 }, { name: 'a\x1b[2J' }]) {
    expect(v.is(sheetSchema, { ...sheet, ...edit })).toBe(false);
  }
});
