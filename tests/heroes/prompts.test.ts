import { expect, test } from 'vitest';
import { command, rolled } from './command';
import { homeWith } from './support';

/** Answers the questions a line at a time. `asked` is everything said along the way. */
function answer(lines: string[], ...flags: string[]) {
  const { status, stdout, stderr } = command(['hero', '--json', '--seed', 'ember', ...flags], lines);
  return { status, asked: stderr, hero: stdout && JSON.parse(stdout) };
}

test('it asks for level, race, class and method in that order, then shows the sheet', () => {
  homeWith();
  const { status, stdout } = command(['hero'], ['3', 'dwarf', 'fighter', 'ix']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/What level.*What race.*What class.*What method.*level 3 Dwarf Fighter \(Method IX\)/s);
  expect(stdout).toMatch(/^Str .* kept \d \d \d, dropped( \d){6}$/m);
  expect(stdout).not.toContain('\x1b');
});

test('questions and flags roll the same hero from one seed, and flags that are given are not asked', () => {
  homeWith();
  const { hero, asked } = answer(['3', 'Method IX'], '--race', 'dwarf', '--class', 'fighter');
  expect(hero).toEqual(rolled('--level 3 --race dwarf --class fighter --method ix --seed ember')[0]);
  expect(asked).not.toMatch(/What race|What class/);
});

test('a bad level, race or score is asked for again', () => {
  homeWith();
  const { hero, asked } = answer(['21', '', '2', 'ent', '1', 'wizard', 'direct', '25', '24', '3 x', '3, 4', '5 6 7']);
  expect(asked).toContain('A level is a whole number from 1 to 20, not "21".');
  expect(asked).toMatch(/The race must be Dwarf, Elf, .* or Tiefling, not "ent"/);
  expect(asked).toContain('A score is a whole number from 3 to 24, not "25".');
  expect(hero).toMatchObject({ level: 2, race: 'Dwarf', rolled: { str: 24, dex: 3, con: 4, int: 5, wis: 6, cha: 7 } });
});

test('a swap moves the dice with the score, going back keeps the dice, and a reroll changes them', () => {
  homeWith();
  const start = ['1', 'human', 'bard', '4d6'];
  const { dice } = answer(start).hero;
  expect(answer([...start, 'str chr', '']).hero.dice).toEqual({ ...dice, str: dice.cha, cha: dice.str });
  expect(answer([...start, 'back', 'back', 'monk', '4d6']).hero).toMatchObject({ class: 'Monk', dice });
  expect(answer([...start, '', 'reroll']).hero.dice).not.toEqual(dice);
});

test('point buy refuses what costs too much', () => {
  homeWith();
  const { hero, asked } = answer(['1', 'elf', 'monk', 'point buy', '15 15 15 15 8 8', '8 15 15 8 15 8']);
  expect(asked).toContain('Those scores cost 36 points, and you have 27.');
  expect(Object.values(hero.rolled)).toEqual([8, 15, 15, 8, 15, 8]);
});

test("a Half-Elf's bonuses go to two different attributes, neither of them Cha", () => {
  homeWith();
  const { hero } = answer(['1', 'half elf', 'bard', 'ix', 'cha', 'wisdom', 'wis', 'str']);
  expect(hero.bonuses).toEqual({ str: 1, dex: 0, con: 0, int: 0, wis: 1, cha: 2 });
});

test('a hero is named and saved, then chosen at the start of a run', () => {
  homeWith();
  const { asked } = answer(['1', 'elf', 'monk', 'ix', "name Mira O'Dell", 'save']);
  expect(asked).toContain(`caverns play --hero "Mira O'Dell"`);
  const { stdout } = command(['play', 'room'], ['hero 2', 'hero 1']);
  expect(stdout).toMatch(/hero 1: Mira O'Dell, level 1 Elf Monk.*There is no hero 2/s);
  expect(JSON.parse(command(['scores', '--json']).stdout)).toMatchObject({ name: "Mira O'Dell", hero: true });
});

test('increases follow the ranking, unless the player places them', () => {
  homeWith();
  const start = ['4', 'human', 'wizard', 'standard array', ''];
  expect(answer([...start, 'increase luck', 'increase dex con']).hero.increases).toMatchObject({
    dex: 1,
    con: 1,
    int: 0,
  });
  expect(answer([...start, 'increase dex con', 'back']).hero.increases).toMatchObject({ dex: 0, int: 2 });
});

test('input that ends too soon is a usage error, and quitting is not', () => {
  homeWith();
  expect(answer(['1', 'elf'])).toMatchObject({
    status: 2,
    hero: '',
    asked: expect.stringContaining('the class still'),
  });
  expect(answer(['1', 'elf', 'monk', 'direct', '15'])).toMatchObject({ status: 2, hero: '' });
  expect(answer(['1', 'quit'])).toMatchObject({ status: 0, hero: '' });
});
