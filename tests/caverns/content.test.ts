import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { afterAll, describe, expect, test } from 'vitest';
import { FileFault } from '../../src/engine/faults';
import { caverns } from '../../src/games/caverns/game';
import { assetPath } from '../../src/storage/asset-path';
import { readHunters, readItems, readMonsters } from '../../src/storage/caverns-content';
import { readText } from '../../src/storage/text-file';
import { begun, content, copyOf, hall, seeds, setupOf, staged } from './support';
import { brokenRules, wander } from './wander';

const READERS = { items: readItems, monsters: readMonsters, hunters: readHunters };
const folder = mkdtempSync(join(tmpdir(), 'caverns-content-'));
afterAll(() => rmSync(folder, { recursive: true }));

const shipped = (table) => readText(assetPath('caverns', `${table}.csv`));

/** The content with one table saved as this text. */
function saved(table, text) {
  const path = join(folder, `${table}.csv`);
  writeFileSync(path, text);
  return { ...content, [table]: READERS[table](path) };
}
const withRow = (table, row) => saved(table, `${shipped(table)}${row}\n`);

describe('a file edit alone adds', () => {
  test('an item, which is sold and works', () => {
    const edited = withRow('items', 'Iron Clogs,Clogs,armour,feet,,,2,,heavy lucky,3,1,always,Loud.');
    const run = begun(setupOf('clogs', 'rookie', { content: edited, quick: false }));
    const { defence, luck } = run.player;
    run.play('buy clogs');
    expect(run.delve().player.describe()).toMatch(new RegExp(`defence ${defence + 2}, .* luck ${luck + 4}`));
  });

  test('a monster, which is met, drawn in ASCII, and fought', () => {
    const edited = withRow('monsters', '🦇 Écorché,minion,1,2,1,1,0,,40,6,Skinless.');
    const { state } = begun(setupOf('bat', 'master', { content: edited }));
    const { type } = state.creatures.find((one) => one.type.description === 'Skinless.');
    const run = staged(hall('@g........'));
    run.foe.type = type;
    expect(run.view().figures.at(-1).glyph).toBe('e');
    expect(run.play('attack')).toContain('beaten');
  });
});

describe('a bad row is refused by file, line and column', () => {
  test.each([
    ['items', 'Pike,Pike,polearm,hand,1,1,,,,5,1,,Long.', 'Kind: must be artefact'],
    ['items', 'Pike,Pike,weapon,hand,lots,1,,,,5,1,,Long.', 'Attack: must be a whole number'],
    ['items', 'Pike,Pike,weapon,hand,1,1,,,flying,5,1,,Long.', 'Powers: each power must be'],
    ['items', 'Pike,Pike,weapon,,1,1,,,,5,1,,Long.', 'Slot: Pike must say where'],
    ['items', 'Ring,Ring,plain,,,,2,,,5,1,,Round.', 'Slot: Ring must say where'],
    ['items', 'Tea,Tea,potion,hand,,,,1,dowsing,5,1,,Hot.', 'Slot: Tea is a potion'],
    ['items', 'Pie,Pie,plain,,,,,4 to 2,food,5,1,,Cold.', 'Uses: must be a number or a range'],
    ['items', 'Tallow,Tallow,plain,,,,,,oil,5,1,,Rank.', 'Uses: Tallow must give the amount of oil'],
    ['items', 'Gilt Mace,Mace,weapon,hand,1,1,,5,gold,5,1,,Gaudy.', 'Powers: Gilt Mace must be plain'],
    ['items', 'Cake,Cake,artefact,,,,,1,food,,,,Stale.', 'Powers: Cake must be plain'],
    ['items', 'Herb,Herb,plain,,,,,1,raise-luck,5,1,,Green.', 'Powers: Herb must be a potion'],
    ['items', 'Cup,Cup,plain,,,,,,hoarded,5,1,,Gold.', 'Powers: Cup must be an artefact'],
    ['items', 'Crown,Crown,artefact,,,,,,,5,,always,Big.', 'Shop: Crown is one of a kind'],
    ['items', 'Burr,Burr,plain,,,,,,essential,5,1,,Sticky.', 'Found: Burr is one of a kind'],
    ['items', 'Pike,Pike,weapon,hand,1,1,,,,,1,often,Long.', 'Price: Pike is for sale'],
    ['monsters', 'Rat,minion,0,2,1,1,0,,40,6,Wet.', 'Level: must be a whole number from 1'],
    ['monsters', 'Rat,minion,1,0,1,1,0,,40,6,Wet.', 'Health: must be a number'],
    ['hunters', 'Ann,bard,9,4,2,3,6,Tall.,Hi.,Bye.', 'Role: must be fighter, thief or trader'],
  ])('%s: %s', (table, row, problem) => {
    const line = shipped(table).split('\n').length;
    expect(() => withRow(table, row)).toThrow(FileFault);
    expect(() => withRow(table, row)).toThrow(`${table}.csv, line ${line}: column ${problem}`);
  });
});

test.each([
  ['items', /^Lantern,.*$/m, '', 'starts with Lantern'],
  ['items', /^Elixir.*$/m, '', 'there must be 5 artefacts'],
  ['items', 'hoarded ', '', 'exactly one artefact must be hoarded'],
  ['items', 'Sword,weapon', 'Sword,artefact', 'Sword is in the starting pack'],
  ['items', 'Hood,Hood', 'Hood,sword', 'same Name or Short'],
  ['monsters', /^Dragon.*$/m, '', 'nobody has the role dragon'],
  ['hunters', /^Wren.*$/m, '', 'nobody has the role thief'],
])('%s.csv with %s as %j says what it lacks', (table, before, after, problem) => {
  expect(() => saved(table, shipped(table).replace(before, after))).toThrow(problem);
});

test('tables that allow no fair world say so', () => {
  const edited = saved('items', shipped('items').replace('dragonbane swift', 'swift'));
  expect(() => begun(setupOf('unfair', 'rookie', { content: edited }))).toThrow(/no fair world/);
});

describe('odd rows', () => {
  const edited = withRow(
    'items',
    [
      'Apple,Apple,plain,,,,,,food,2,20,always,Red.',
      'Tonic,Tonic,potion,,,,,,raise-attack lower-luck,5,20,always,Sharp.',
      'Whirl,Whirl,potion,,,,,3,teleport teleport dowsing,5,20,,Giddy.',
      'Hemlock,Hemlock,potion,,,,,1,deadly,5,1,,Bitter.',
      '__proto__,constructor,potion,,,,,1,,5,20,,Flat.',
    ].join('\n'),
  );

  test('food and potions with no uses given are good for one, and two powers both work', () => {
    const run = staged(hall(), { content: edited });
    run.player.pack.pop();
    run.give('Apple', 'Tonic');
    run.player.health = 1;
    expect(run.play('eat', 'drink')).toEqual(['ate', 'drank', 'changed', 'changed']);
    expect(run.pack()).toHaveLength(3);
  });

  test('a deadly potion asks first once it is known', () => {
    const run = staged(hall(), { content: edited });
    run.give('Hemlock', 'Tome');
    run.play('drink hemlock');
    expect(run.view().question).toContain('certain death');
  });

  test('break no rule in play', () => {
    for (const seed of seeds(8)) {
      for (const { run } of wander(setupOf(seed, 'rookie', { content: edited }), 300))
        expect(brokenRules(run)).toEqual([]);
    }
  });
});

test.each([
  ['a control code', ({ items }) => Object.assign(items[6], { name: 'Hood\u001b[2J' })],
  ['a backward range', ({ monsters }) => Object.assign(monsters[0], { attack: [3, 1] })],
  ['a monster with no health', ({ monsters }) => Object.assign(monsters[0], { health: [0, 0] })],
  ['an artefact for sale', ({ items }) => Object.assign(items.at(-1), { shop: 'always' })],
])("a run file's content is held to the same rules: %s", (_, spoil) => {
  const copy = copyOf(content);
  expect(v.is(caverns.contentSchema, copy)).toBe(true);
  spoil(copy);
  expect(v.is(caverns.contentSchema, copy)).toBe(false);
});
