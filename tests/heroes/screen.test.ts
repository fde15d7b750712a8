import { expect, test } from 'vitest';
import { listHeroes, loadHero, saveHero } from '../../src/storage/heroes';
import { DOWN, ENTER, LEFT, Pty, RIGHT, UP } from '../support/pty';
import { hero, homeWith } from './support';

const DWARF = ['--level', '1', '--race', 'dwarf', '--class', 'fighter', '--name', 'Mira', '--seed', 'ember'];
const SHEET = 'Not saved yet';

/** Opens the generator with only the method left to choose, and chooses it by typing. */
async function withMethod(method: string, wanted: string) {
  const pty = new Pty(['hero', ...DWARF], { home: homeWith() });
  await pty.until('What method');
  await pty.press(method + ENTER, wanted);
  return pty;
}

async function saved(pty: Pty) {
  await pty.press('s', 'Saved as');
  return loadHero('Mira');
}

test("a hero of the user's own class is rolled with the arrows, named, saved and printed", async () => {
  const home = homeWith({ 'classes.chr': 'Name,Primary,Str,Dex,Con,Int,Wis,Cha\nTinker,Int,4,8,7,9,6,5' });
  const pty = new Pty(['hero', '--seed', 'ember'], { home });
  await pty.until('What level?');
  await pty.press(DOWN + DOWN + ENTER, /Half-Orc +Str \+2, Con \+1/);
  await pty.press(DOWN + ENTER, 'What class?');
  await pty.escape('› Elf   ');
  await pty.press(UP + ENTER + UP, /› Tinker[\s\S]*4d6.*8d6.*7d6.*9d6.*6d6.*5d6/);
  await pty.press(ENTER + DOWN.repeat(3) + ENTER, SHEET);
  await pty.press(`n{bold}Mira${ENTER}q`, 'Save {bold}Mira first?');
  pty.send('y');
  expect((await pty.exited).exitCode).toBe(0);
  expect(pty.output).toContain('{bold}Mira, level 3 Dwarf Tinker (Method IX)');
  expect(loadHero('{bold}Mira')).toEqual(hero({ name: '{bold}Mira', level: 3, heroClass: 'Tinker', method: 'ix' }));
});

test('scores are swapped with their dice, and stay swapped on coming back', async () => {
  const pty = await withMethod('4d6', 'In the caverns');
  await pty.press(` ${DOWN} ${ENTER}`, SHEET);
  await pty.escape('Swap any');
  await pty.press(ENTER, SHEET);
  const { dice } = hero();
  expect((await saved(pty)).dice).toEqual({ ...dice, str: dice.dex, dex: dice.str });
});

test('a reroll throws new dice, and keys typed while they fall still count', async () => {
  const pty = await withMethod('4d6', 'Swap any');
  await pty.press(`rb${ENTER}`, SHEET);
  const { dice, rolled } = await saved(pty);
  expect(dice).not.toEqual(hero({ arrange: true }).dice);
  expect(rolled.str).toBe(Math.max(...Object.values(rolled)));
});

test('point buy never spends more than there is', async () => {
  const pty = await withMethod('point', 'Points left  0');
  await pty.press(LEFT, 'Points left  2');
  await pty.press(UP + RIGHT.repeat(5) + ENTER, SHEET);
  expect((await saved(pty)).rolled).toMatchObject({ str: 14, cha: 10 });
});

test('a typed score out of range is asked for again, and a list can be pasted', async () => {
  const pty = await withMethod('direct', 'Type the six');
  await pty.press(`25${ENTER}`, 'from 3 to 24, not "25"');
  pty.send(`24${ENTER}`);
  pty.paste('3, 8 12,13\n14');
  await pty.press(ENTER, SHEET);
  expect(Object.values((await saved(pty)).rolled)).toEqual([24, 3, 8, 12, 13, 14]);
});

test.each([
  ['c', 'Treasure Caverns'],
  ['d', 'The Dark Room'],
])('%s on the sheet saves the hero and takes it into %s', async (key, title) => {
  const pty = await withMethod('method', 'Character sheet');
  await pty.press(key, 'Any key');
  expect(pty.lines[0]).toContain(title);
  await pty.press(' ', 'Mira');
  expect(loadHero('Mira').method).toBe('ix');
});

test('the title screen lists saved heroes, and deletes one only when told twice', async () => {
  const home = homeWith({ 'settings.toml': 'tips = false' });
  for (const name of ['Bran', 'Mira']) saveHero(hero({ name }));
  const pty = new Pty([], { home });
  await pty.until('Heroes');
  pty.clickOn('Heroes');
  await pty.press(ENTER, 'Roll a new hero');
  await pty.press(`${DOWN + ENTER}x`, 'Delete Bran for good?');
  await pty.press('n', () => !pty.text.includes('for good'));
  expect(listHeroes().heroes).toHaveLength(2);
  await pty.press('x', 'for good');
  await pty.press('y', '› Mira');
  expect(listHeroes().heroes.map(({ sheet }) => sheet.name)).toEqual(['Mira']);
});

test('a saved hero is offered at the start of a run', async () => {
  const home = homeWith({ 'settings.toml': 'tips = false' });
  saveHero(hero({ name: 'Mira' }));
  const pty = new Pty(['play', 'room'], { home });
  await pty.until('No hero');
  await pty.press(DOWN, 'Level 1 Dwarf Fighter');
  await pty.press(ENTER, 'Any key');
  await pty.press(' ', /Mira.*Adventurer/);
});

test('the sheet is all ASCII under LANG=C, and comes back after the window was too small', async () => {
  const pty = new Pty(['hero', ...DWARF], { home: homeWith(), env: { LANG: 'C', NO_COLOR: '1' } });
  await pty.until('What method');
  await pty.press(`4d6${ENTER} ${DOWN} ${ENTER}`, SHEET);
  pty.resize(20, 5);
  await pty.until('too small');
  pty.resize(200, 60);
  await pty.until(SHEET);
  expect(pty.output).toMatch(/^\p{ASCII}*$/u);
});

async function savedSheet(choices = {}) {
  const home = homeWith();
  for (const name of ['Mira', 'Zed']) saveHero(hero({ name, method: 'standard-array', ...choices }));
  const pty = new Pty(['hero', '--list'], { home });
  await pty.until('Roll a new hero');
  await pty.press(DOWN + ENTER, 'level up');
  return pty;
}

test('the fullest sheet shows its figures, features and gifts in three tabs', async () => {
  const pty = await savedSheet({ level: 20, heroClass: 'Monk' });
  expect(pty.text).toMatch(/AC 19 .*Speed 55 ft.*Stealth +\+11\*.*Unarmed strike +\+11 +1d10\+5/s);
  await pty.press(RIGHT, /Perfect Self.*Stonecunning.*Dart x10.*Medium/s);
  await pty.press(RIGHT, /In the caverns.*leap.*stone-sense/s);
  expect(pty.text).not.toContain('▼');
});

test("a saved hero is renamed, but not to another's name", async () => {
  const pty = await savedSheet();
  await pty.press(`nzed${ENTER}`, 'another saved hero has that name');
  await pty.press(' ', () => !pty.text.includes('another saved'));
  await pty.press(`nAsh${ENTER}`, 'Renamed.');
  expect(listHeroes().heroes.map(({ sheet }) => sheet.name)).toEqual(['Ash', 'Zed']);
});

test('a saved hero levels up, and the player places the points', async () => {
  const pty = await savedSheet({ level: 3 });
  await pty.press('l', /Hit points +31 \(d10\) → 40.*Strength +15 → 17/s);
  await pty.escape(() => !pty.text.includes('Placed'));
  expect(loadHero('Mira').level).toBe(3);
  await pty.press(`l${DOWN}${RIGHT.repeat(3)}${LEFT}${ENTER}`, 'Saved at level 4.');
  expect(loadHero('Mira')).toMatchObject({ level: 4, increases: { str: 1, dex: 1 } });
});

test('a new hero has its increases placed, and a new name after saving makes no second hero', async () => {
  const pty = new Pty(['hero', '--level', '4', '--race', 'elf', '--class', 'bard'], { home: homeWith() });
  await pty.until('What method');
  await pty.press(`method${ENTER}`, SHEET);
  await pty.press(`i${RIGHT}${ENTER}s`, 'Saved as');
  await pty.press(`nMira${ENTER}`, 'Saved as Mira.');
  expect(listHeroes().heroes).toMatchObject([{ sheet: { name: 'Mira', increases: { str: 1 } } }]);
});
