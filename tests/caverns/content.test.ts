import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { afterAll, describe, expect, test } from 'vitest';
import { FileFault } from '../../src/engine/faults';
import { PLAIN_TRAITS } from '../../src/games/caverns/content/creatures';
import { caverns } from '../../src/games/caverns/game';
import { readHunters, readItems, readMonsters } from '../../src/storage/caverns-content';
import { assetPath } from '../../src/storage/paths';
import { readText } from '../../src/storage/text-file';
import { begun, content, copyOf, hall, seeds, setupOf, staged, times } from './support';
import { brokenRules, wander } from './wander';

const READERS = { items: readItems, monsters: readMonsters, hunters: readHunters };
const folder = mkdtempSync(join(tmpdir(), 'caverns-content-'));
afterAll(() => rmSync(folder, { recursive: true }));

const shipped = (table) => readText(assetPath('caverns', `${table}.csv`));

/** The content with one table saved as this text. */
function saved(table, text) {
  const path = join(folder, `${table}.csv`);
  writeFileSync(path, text);
  return { ...content, [table]: READERS[table](path, content.monsters) };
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
    const edited = withRow('monsters', '🦇 Écorché,minion,1,2,1,1,0,,40,6,,,,Skinless.');
    const dealt = seeds(5).flatMap((seed) => begun(setupOf(seed, 'master', { content: edited })).state.creatures);
    expect(dealt.map(({ type }) => type)).toContain('🦇 Écorché');
    const run = staged(hall('@g........'), { content: edited, g: { type: '🦇 Écorché' } });
    expect(run.view().figures.at(-1).glyph).toBe('e');
    expect(run.play('attack')).toContain('beaten');
  });

  test('a monster with a new mix of senses, habits and moves', () => {
    const row = 'Gnoll,brute,3,5,3,3,2,,50,12,dim-eyes keen-ears,greedy torch slight,javelin charge,Laughing.';
    const gnoll = (picture, traits = {}) =>
      staged(hall(picture), {
        content: withRow('monsters', row),
        O: { type: 'Gnoll', ...traits },
        player: { gold: 9 },
      });
    const calm = gnoll('@...1...O');
    expect(calm.view().lights).toContainEqual(expect.objectContaining({ source: 'torch' }));
    expect(calm.play(calm.aim('gold', '1'), ...times(5, 'wait'))).toContain('baited');
    expect(calm.play(calm.aim('stone', calm.foe.at))).toContain('stricken');

    const roused = gnoll('@.O', { mood: 'alert' });
    roused.play('wait', 'wait');
    expect(roused.events.filter(({ type }) => type === 'unleashed').map(({ move }) => move)).toEqual([
      'javelin',
      'charge',
    ]);
  });

  test('a beast that shrieks and has ears, which two of them do once each', () => {
    const edited = withRow('monsters', 'Howler,beast,1,2,0,0,0,,0,12,ears,shrieks,,Loud.');
    const run = staged(hall('@..1.s.s'), { content: edited, s: { type: 'Howler' } });
    expect(run.play(run.aim('stone', '1'))).toEqual(['threw', 'mishap', 'mishap']);
  });

  test('a quick, near-blind monster, whose every step is marked as watched', () => {
    const edited = withRow('monsters', 'Mite,minion,1,2,1,1,0,,40,2,whiskers,none,,Quick.');
    const run = staged('@......g', { content: edited, g: { type: 'Mite', beat: ['@'], wait: 2 } });
    expect(run.marked('step').map(run.isWatched)).toEqual(Array(6).fill(true));
  });
});

test("a monsters.csv with no Senses, Habits or Moves gives each role's plain ones", () => {
  const rows = [
    'Rat,minion,1,2,1,1,0,,40,6,Wet.',
    'Bear,brute,3,5,3,3,2,,60,12,Big.',
    'Wyrm,dragon,5,6,6,6,4,2,100,12,Hot.',
  ];
  const { monsters } = saved(
    'monsters',
    ['Name,Role,Level,Health,Attack,Defence,Damage,Fire,Carries,Pace,Description', ...rows].join('\n'),
  );
  expect(monsters).toMatchObject([PLAIN_TRAITS.minion, PLAIN_TRAITS.brute, PLAIN_TRAITS.dragon]);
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
    ['monsters', 'Rat,minion,0,2,1,1,0,,40,6,,,,Wet.', 'Level: must be a whole number from 1'],
    ['monsters', 'Rat,minion,1,0,1,1,0,,40,6,,,,Wet.', 'Health: must be a number'],
    ['monsters', 'Rat,pet,1,2,1,1,0,,40,6,,,,Wet.', 'Role: must be minion, brute, dragon'],
    ['monsters', 'Rat,minion,1,2,1,1,0,,40,0,,,,Wet.', 'Pace: must be a whole number from 1'],
    ['monsters', 'Rat,minion,1,2,1,1,0,,40,6,nose,,,Wet.', 'Senses: each sense must be one of eyes'],
    ['monsters', 'Rat,minion,1,2,1,1,0,,40,6,,greedy flies,,Wet.', 'Habits: each habit must be one of lookout'],
    ['monsters', 'Rat,minion,1,2,1,1,0,,40,6,,,gnaw,Wet.', 'Moves: each move must be one of javelin'],
    ['monsters', 'Bear,brute,3,5,3,3,2,,0,12,,,,Big.', 'Carries: must be at least 1'],
    ['monsters', 'ogre,minion,1,2,1,1,0,,40,6,,,,Small.', 'Name: there is already a creature called ogre'],
    ['monsters', 'Bear,brute,3,5,3,3,2,,60,12,,roosts,,Big.', 'Habits: roosts is only for a beast'],
    ['hunters', 'Troll,thief,9,4,2,3,6,,,,Tall.,Hi.,Bye.', 'Name: there is already a creature called Troll'],
    ['hunters', 'Ann,bard,9,4,2,3,6,,,,Tall.,Hi.,Bye.', 'Role: must be fighter, thief or trader'],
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
    run.player.pack = run.player.pack.slice(0, 3);
    run.give('Apple', 'Tonic');
    run.player.health = 1;
    expect(run.play('eat', `drink ${run.flask('Tonic')}`)).toEqual(['ate', 'drank', 'changed', 'changed']);
    expect(run.pack()).toHaveLength(3);
  });

  test('a deadly potion asks first once it is known', () => {
    const run = staged(hall(), { content: edited });
    run.give('Hemlock', 'Tome');
    run.play('drink hemlock');
    expect(run.view().question).toContain('certain death');
  });

  test('break no rule in play', () => {
    for (const seed of seeds(3)) {
      for (const { run } of wander(setupOf(seed, 'rookie', { content: edited }), 150))
        expect(brokenRules(run)).toEqual([]);
    }
  });
});

test.each([
  ['a control code', ({ items }) => Object.assign(items[6], { name: 'Hood\u001b[2J' })],
  ['a backward range', ({ monsters }) => Object.assign(monsters[0], { attack: [3, 1] })],
  ['a monster with no health', ({ monsters }) => Object.assign(monsters[0], { health: [0, 0] })],
  ['two monsters of one name', ({ monsters }) => monsters.push(monsters[0])],
  ['an artefact for sale', ({ items }) => Object.assign(items.at(-1), { shop: 'always' })],
])("a run file's content is held to the same rules: %s", (_, spoil) => {
  const copy = copyOf(content);
  expect(v.is(caverns.contentSchema, copy)).toBe(true);
  spoil(copy);
  expect(v.is(caverns.contentSchema, copy)).toBe(false);
});
