import { expect, test } from 'vitest';
import { nowhere } from '../../src/engine/area';
import { rowsOf } from '../../src/engine/grid';
import type { Figure, View } from '../../src/engine/view';
import { report } from '../../src/ui/plain/report';
import { expand } from '../../src/ui/plain/shorthand';
import { newRun } from '../runs/support';
import { drawn } from '../support/drawn';

const { grid, find } = drawn(`
  ######
  #@..~#
  #..O.#
  ######`);
const offering = (...commands: string[]) => commands.map((command) => ({ command }));
const view: View = {
  ...newRun('room').view,
  ...{ ground: rowsOf(grid), player: find('@'), watched: nowhere(), figures: [], notices: [] },
  offers: offering('eat', 'drink red flask', 'flee', 'flee north', 'take war hammer', 'take axe', 'use war hammer'),
};

test.each([
  ['n', 'go north'],
  ['west', 'go west'],
  ['step e', 'step east'],
  ['f', 'flee'],
  ['f n', 'flee north'],
  ['u', 'use war hammer'],
  ['t ham', 'take war hammer'],
  ['p red', 'drink red flask'],
  ['x', 'examine'],
  ['t moon', 'take moon'],
  ['p', offering('eat', 'drink red flask')],
  ['take', offering('take war hammer', 'take axe')],
])('"%s" means %j', (typed, meaning) => {
  expect(expand(typed, view)).toEqual(meaning);
});

test.each([
  ['t provisions', 'take food'],
  ["take krang's battle axe", 'take axe'],
  ['p might', 'drink red flask'],
  ['buy lamp oil', 'buy oil'],
  ['travel c', 'travel pithead'],
  ['travel can', 'travel candle grotto'],
  ['drop lantern hood', 'drop hood'],
  ['drop lantern', 'drop lantern'],
])('by its label, "%s" means "%s"', (typed, meaning) => {
  const offers = Object.entries({
    'take food': 'Provisions',
    'take axe': "Krang's Battle Axe",
    'drink red flask': 'Potion of Might',
    'buy oil': 'Buy Lamp Oil, 9 gold',
    'travel pithead': 'C Pithead',
    'travel candle grotto': 'D Candle Grotto',
    'drop hood': 'Lantern Hood',
  }).map(([command, label]) => ({ command, label }));
  expect(expand(typed, { ...view, offers })).toBe(meaning);
});

test('at a question, n is no', () => {
  expect(expand('n', { ...view, question: 'Sure?', offers: offering('yes', 'no') })).toBe('no');
});

test('a report says only what changed, with directions and distances', () => {
  const ogre: Figure = { at: find('O'), kind: 'monster', glyph: 'O', name: 'Ogre', about: '', mood: 'asleep' };
  const withOgre = { ...view, figures: [ogre] };
  expect(report([], withOgre, view)).toEqual(['Ogre, asleep: 1 south, 2 east.']);
  expect(report([], withOgre, withOgre)).toEqual(['Nothing changes.']);
  expect(report([], { ...withOgre, player: find('@') + 2 }, withOgre)).toEqual([
    'Ogre, asleep: 1 south.',
    'Around you: north wall; south Ogre; east water; west 2 clear, then wall.',
  ]);
});

test('only new commands are announced', () => {
  const offers = [...view.offers, ...offering('take gem', 'drop axe', 'step east')];
  expect(report([], { ...view, offers }, view)).toEqual(['Now you can: take gem.']);
});

test('leaving a counter tells the scene afresh', () => {
  const lines = report([], view, { ...view, counter: { title: 'Shop', lines: [], wares: [] } });
  expect(lines.join('\n')).toMatch(/^The Dark Room.*Around you.*You can/s);
});
