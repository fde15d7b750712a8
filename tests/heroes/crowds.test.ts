import { beforeEach, expect, test } from 'vitest';
import { nameInventor } from '../../src/heroes/names';
import { readNameStyles } from '../../src/storage/hero-tables';
import { command, rolled } from './command';
import { homeWith } from './support';

beforeEach(() => void homeWith());

const seen = (heroes, field: string) => [...new Set(heroes.map((hero) => hero[field]))].sort();
const CROWD = '--race random --class fighter,rogue --level 3..6 --method 4d6 --seed town';

test('random, listed and ranged choices are drawn afresh for each hero, and leave the dice alone', () => {
  const crowd = rolled(`${CROWD} --count 200`);
  expect(seen(crowd, 'level')).toEqual([3, 4, 5, 6]);
  expect(seen(crowd, 'class')).toEqual(['Fighter', 'Rogue']);
  expect(seen(crowd, 'race')).toHaveLength(9);
  expect(seen(crowd, 'name')).toHaveLength(200);
  const alike = rolled('--race elf --class monk --level 1 --method 4d6 --seed town --count 200');
  expect(crowd.map(({ dice }) => dice)).toEqual(alike.map(({ dice }) => dice));
});

test('a party needs no other flag, fills every role, and repeats no class before it must', () => {
  const classes = rolled('--party 12').map((hero) => hero.class);
  expect(classes.slice(0, 4).join()).toMatch(
    /^(Barbarian|Fighter|Paladin),(Bard|Cleric|Druid),(Monk|Ranger|Rogue),(Sorcerer|Warlock|Wizard)$/,
  );
  expect(new Set(classes).size).toBe(12);
  expect(rolled('--party 3 --level 7 --class wizard,fighter')).toMatchObject(
    ['Fighter', 'Wizard', 'Fighter'].map((name) => ({ class: name, level: 7 })),
  );
});

test('a choice is drawn once if questions are left', () => {
  const { stdout, stderr } = command(['hero', '--json', '--race', 'elf,gnome', '--level', '2..3'], ['monk', 'ix']);
  expect(JSON.parse(stdout).race).toMatch(/^(Elf|Gnome)$/);
  expect(stderr).not.toMatch(/What race|What level/);
});

test('invented names never repeat, within a style or between two, and leave room for a number', () => {
  const invent = nameInventor('many');
  const styles = readNameStyles();
  const names = styles.flatMap((style) => Array.from({ length: 24_000 }, () => invent(style)));
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => name.replace(/ \d+$/, '').length > 18).slice(0, 5)).toEqual([]);
});

test('--brief is one line for each hero, and nothing else', () => {
  const { stdout, stderr } = command(['hero', ...CROWD.split(' '), '--count', '20', '--brief']);
  expect(stdout).toMatch(/^(\w+ \w+, level \d [\w-]+ \w+: AC \d+, HP \d+; Str \d+ .*\n){20}$/);
  expect(stderr).toBe('Rolled with --seed town\n');
});

const printed = (...flags: string[]) =>
  command(['hero', ...'--level 5 --race gnome --class wizard --method standard-array'.split(' '), ...flags]).stdout;

test('the text sheet fits 80 columns, and has the bonuses for the games only on request', () => {
  const text = printed();
  expect(text).toMatch(/Armour class: 11.*Arcana +\+7\*.*Dagger +\+4 +1d4\+1.*save DC 15.*3rd x2.*Gnome Cunning/s);
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(text).not.toContain('In the caverns');
  expect(printed('--gifts')).toContain('In the caverns');
});

test('in Markdown a name stays text', () => {
  const text = printed('--markdown', '--name', '<b>*Mi|ra*[x](y) #');
  expect(text.split('\n')[0]).toBe('## \\<b\\>\\*Mi\\|ra\\*\\[x\\](y) \\#');
  expect(text).toMatch(/^\| Int +\| 19 +\| \+4 +\| \+7\\\* /m);
  expect(text).toContain('- **Slots:** 1st x4, 2nd x3, 3rd x2');
});
