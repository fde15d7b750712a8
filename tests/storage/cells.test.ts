import * as v from 'valibot';
import { expect, test } from 'vitest';
import { choiceCell, numberCell, textCell } from '../../src/storage/cells';

const problem = (schema, cell: string) => v.safeParse(schema, cell).issues?.[0].message;

test('a number reads as spreadsheets write it', () => {
  const cells = ['2', '2.00E+00', '+2', '+ 2', '2.0', '2,00', '02', '-2', '−2', '–2', '— 2', "'-2", '２', '', '-0'];
  expect(cells.map((cell) => v.parse(numberCell(-5, 5), cell))).toEqual([
    2, 2, 2, 2, 2, 2, 2, -2, -2, -2, -2, -2, 2, 0, 0,
  ]);
});

test.each(['2.5', '2.5E+00', '1,000', '1.000', '2x', '1e1', 'NaN', '-', '6', '-6'])(
  '%s is never guessed at',
  (cell) => {
    expect(problem(numberCell(-5, 5), cell)).toBe('must be a whole number from -5 to 5');
  },
);

test('an empty number is refused where 0 is out of range', () => {
  expect(problem(numberCell(4, 9), '')).toBe('must be a whole number from 4 to 9');
});

test('text must be there, and fit', () => {
  expect(['', 'Axe', 'Sword'].map((cell) => problem(textCell(4), cell))).toEqual([
    'must not be empty',
    undefined,
    'must be at most 4 characters',
  ]);
});

test('a choice is read in any letter case, and a wrong one lists the rest', () => {
  const cell = choiceCell(['weapon', 'armour', 'potion']);
  expect(v.parse(cell, 'ARMOUR')).toBe('armour');
  expect(problem(cell, 'hat')).toBe('must be weapon, armour or potion');
});
