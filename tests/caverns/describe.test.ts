import { expect, test } from 'vitest';
import { controlFor } from '../../src/engine/controls';
import { caverns } from '../../src/games/caverns/game';
import { POWERS } from '../../src/games/caverns/items/powers';
import { loadPage, loadTips } from '../../src/storage/texts';
import { content, hall, staged } from './support';

test('the player gives every attribute, gear included', () => {
  expect(staged().delve().player.describe()).toBe('Health 20/20, attack 5, defence 1, damage 3, luck 10.');
});

test('a location gives its title, description and tunnels', () => {
  const { description } = content.map.caves[10];
  expect(staged().delve().here.describe()).toBe(`Refectory. ${description} Tunnels lead south, east and west.`);
});

test.each([
  ['O', 'Health 15, attack 7, defence 6, damage 5.'],
  ['O', 'Charges down a marked line'],
  ['T', 'Hunts by ear'],
  ['D', 'Breathes fire in a marked cone'],
  ['b', 'they burst out'],
  ['B', 'Fights harder'],
  ['R', 'Snatches an artefact'],
  ['P', 'true rumour'],
])('the creature %s gives its own description and ways', (mark, words) => {
  const run = staged(hall(`@....${mark}....`));
  const { about } = run.view().figures.at(-1);
  const { name, description } = run.delve().company[0].type;
  expect(about).toContain(`${name}. ${description}`);
  expect(about).toContain(words);
});

test.each([
  ['Sword', false, /\+2 attack, \+2 damage\. Counts once armed\.$/],
  ['Sword', true, /In your hand\.$/],
  ['Leather', false, /\+4 defence\. Counts once worn\.$/],
  ['Leather', true, /Being worn\.$/],
  ['Boots', false, /\+6 defence.*One of the five artefacts\.$/],
  ['Food', false, /5-10 health\..* 4 uses left\.$/],
  ['Gems', false, /3 gems\.$/],
  ['Vigour', false, /^\w+ flask\. Unknown until tasted\. 2 uses left\.$/],
])('the item %s (in use: %s) says what it does', (short, worn, words) => {
  const run = staged();
  const item = run.delve().item({ ...run.item(short), worn });
  expect(item.describe()).toMatch(words);
});

test('every known item gives its name, its description and all its powers', () => {
  const run = staged();
  run.give('Tome');
  for (const { short, name, description, powers } of content.items) {
    const about = run.delve().item(run.item(short)).describe();
    for (const words of [name, description, ...powers.map((power) => POWERS[power])]) expect(about).toContain(words);
  }
});

test('how to play fits one page, and the help its width', () => {
  expect(loadPage('caverns', 'intro').length).toBeLessThanOrEqual(20);
  const lines = [...loadPage('caverns', 'intro'), ...loadPage('caverns', 'help')];
  expect(lines.filter((line) => line.length > 76)).toEqual([]);
});

test.each([...loadTips('caverns')])('the tip for %s names real keys, and fits a line', (_, tip) => {
  for (const [, verb] of tip.matchAll(/\{(.*?)\}/g)) expect(controlFor(caverns.controls, verb), verb).toBeDefined();
  expect(tip.replace(/\{.*?\}/g, 'K').length).toBeLessThanOrEqual(76);
});

test('what a foe carries twice is named once', () => {
  const carries = ['the Provisions', 'the Provisions', '12 oil'];
  const met = { type: 'met', foe: 'Wren', mood: 'alert', hostile: true, carries, helpers: [] };
  expect(caverns.narrate(staged().setup, met).text).toBe('Wren comes at you, carrying the Provisions and 12 oil.');
});

test("no lair's first sight says what the Dragon is doing, since it may be out", () => {
  const lairs = content.pieces.filter(({ guards }) => guards.includes('Dragon'));
  expect(lairs.length).toBeGreaterThan(0);
  for (const { sight } of lairs) expect(sight).not.toMatch(/Dragon (sleeps|lies|wallows)/);
});
