import { expect, test } from 'vitest';
import { around } from '../../src/engine/area';
import { control } from '../../src/engine/controls';
import { gameOf } from '../../src/games/catalogue';
import { aimLines } from '../../src/ui/plain/aiming';
import { expand } from '../../src/ui/plain/shorthand';
import { drawnView, figure } from '../support/view';

const { controls } = gameOf('caverns');
const offering = (...commands: string[]) => commands.map((command) => ({ command }));
const { view, find } = drawnView(
  `########
   #@..Q.;#
   #.G.;;.#
   #..H...#
   ########`,
  { offers: offering('eat', 'drink red flask', 'flee', 'flee north', 'take war hammer', 'take axe', 'use war hammer') },
);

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
  ['u all', 'use war hammer'],
  ['t moon', 'take moon'],
  ['p', offering('eat', 'drink red flask')],
  ['take', offering('take war hammer', 'take axe')],
])('"%s" means %j', (typed, meaning) => {
  expect(expand(typed, view, controls)).toEqual(meaning);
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
  expect(expand(typed, { ...view, offers }, controls)).toBe(meaning);
});

test('at a question, n is no', () => {
  expect(expand('n', { ...view, question: 'Sure?', offers: offering('yes', 'no') }, controls)).toBe('no');
});

test("a letter means what the game's controls say", () => {
  expect(expand('x', view, [control('clap', 'x', 'clap')])).toBe('clap');
});

test('what cannot be undone is named first, and a grave thing by a whole word', () => {
  const meaning = (typed: string, offer) => expand(typed, { ...view, offers: [offer] }, controls);
  const flask = { command: 'drink red flask', care: 'named' };
  const elixir = { command: 'drink elixir', care: 'grave' };
  expect([meaning('p', flask), meaning('drink', flask), meaning('p e', elixir)]).toEqual([[flask], [flask], [elixir]]);
  expect([meaning('p r', flask), meaning('p elixir', elixir)]).toEqual([flask.command, elixir.command]);
});

const aim = around(view.player, 6);
const aiming = {
  ...view,
  figures: [figure('Goblin', find('G')), figure('Hobgoblin', find('H'))],
  offers: [
    { command: 'throw stone', aim },
    { command: 'throw lamp oil', aim },
  ],
};

test.each([
  ['throw stone 2 south 3 east', 'throw stone 2 south 3 east'],
  ['throw stone 3 east, 2 south', 'throw stone 2 south 3 east'],
  ['r st 2s3e', 'throw stone 2 south 3 east'],
  ['throw oil here', 'throw lamp oil here'],
  ['throw stone at gong', 'throw stone 3 east'],
  ['throw stone at the goblin', 'throw stone 1 south 1 east'],
  ['throw oil on mud', 'throw lamp oil 1 south 3 east'],
  ['throw stone at 1e', 'throw stone 1 east'],
  ['throw at gong', aiming.offers],
  ['throw stone at moon', { refused: expect.stringContaining('"moon" is neither a square') }],
  ['throw stone 9 north', { refused: expect.stringContaining('"9 north" is neither a square') }],
])('aimed, "%s" means %j', (typed, meaning) => {
  expect(expand(typed, aiming, controls)).toEqual(meaning);
});

test('of two with one name, neither is aimed at on a guess', () => {
  const figures = [figure('Goblin', find('G')), figure('Goblin', find('H'))];
  expect(expand('r stone at gob', { ...aiming, figures }, controls)).toMatchObject([
    { command: 'throw stone 1 south 1 east' },
    { command: 'throw stone 2 south 2 east' },
  ]);
});

test('aim tells what would be struck and who would hear, with or without the verb', () => {
  const lines = [{ text: 'The Goblin goes to look.', tone: 'good' }];
  const preview = () => ({
    path: [],
    struck: around(find('Q'), 0),
    earshot: aim,
    hearers: [find('G'), find('H')],
    lines,
  });
  const run = { view: aiming, game: { controls }, preview } as never;
  for (const words of ['stone at gong', 'throw stone 3e', 'r st 3e'])
    expect(aimLines(run, words)).toEqual([
      'It would strike gong: 3 east. The Goblin goes to look. Heard by Hobgoblin.',
    ]);
  expect(aimLines(run, '').at(-1)).toMatch(/^In range: Goblin 1 south, 1 east; gong 3 east;/);
});
