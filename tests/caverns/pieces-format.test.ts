import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parsePieces } from '../../src/games/caverns/pieces/parse-pieces';
import { readPieces } from '../../src/storage/caverns-content';
import { content } from './pieces-stage';

const PIECE = `# A comment: it may hold a colon.
Piece: Ford
Guard: Ogre or Troll
Features: stream, rubble
Sight: A ford.
Plan:
   #A_.a
  .1-_2.
   ##_.b
1: guard, facing east, on ledge, asleep
2: Goblin, walks a b, from master
A: mud or deep
`;

const parsed = (text: string) => parsePieces(text, 'mine.txt', content.monsters);
const drawn = (guard: string, ...rows: string[]) =>
  ['Piece: Cell', `Guard: ${guard}`, 'Sight: A cell.', 'Plan:', ...rows, guard === 'none' ? '' : '1: guard'].join('\n');

test('a piece is read whole', () => {
  expect(parsed(PIECE)).toEqual([
    {
      name: 'Ford',
      guards: ['Ogre', 'Troll'],
      isAnnex: false,
      features: ['stream', 'rubble'],
      sight: 'A ford.',
      plan: [' #A_.a', '.1-_2.', ' ##_.b'],
      posts: [
        { mark: '1', who: 'guard', facing: 'east', on: 'ledge', asleep: true, walks: [], from: 'rookie' },
        { mark: '2', who: 'Goblin', facing: 'south', on: 'floor', asleep: false, walks: ['a', 'b'], from: 'master' },
      ],
      choices: [{ mark: 'A', among: ['mud', 'deep'] }],
    },
  ]);
});

test.each([
  ['.12', '1: Bats\n2: Bats', /line 7: an annex has no choices, and at most one beast/],
  ['.A.', 'A: mud or deep', /line 6: an annex has no choices/],
  ['.$.', '', /line 5: "\$" is no kind of ground/],
  ['.1.', '1: Goblin', /line 6: "Goblin" must be Bats/],
])('an annex drawn %s with "%s" is refused', (plan, rest, message) =>
  expect(() => parsed(`Piece: Nook\nGuard: annex\nSight: A nook.\nPlan:\n${plan}\n${rest}`)).toThrow(message),
);

test.each([
  ['Piece: Ford\n', '', /line 2: Guard must follow a line such as "Piece:/],
  ['Sight: A ford.\n', '', /line 2: this piece has no line that starts "Sight:"/],
  ['Sight:', 'Site:', /line 5: "Site" must be Piece, Guard/],
  ['Sight:', 'Sight', /line 5: a line starts with a label and a colon/],
  ['Sight:', 'Guard:', /line 5: Guard is given twice/],
  ['A ford.', '', /line 5: Sight must be some plain text/],
  ['A ford.', 'A \u001b[31mford.', /line 5: Sight must be some plain text/],
  ['A ford.', 'ford '.repeat(30), /line 5: Sight is at most 130 characters/],
  ['Ogre or', 'Goblin or', /line 3: the guard must be Ogre, Troll or Dragon, not "Goblin"/],
  ['stream', 'river', /line 4: "river" must be pillars/],
  ['Plan:', 'Plan: ...', /line 6: the plan must be drawn on the lines below/],
  ['##_.b', '##_Zb', /line 9: "Z" is no kind of ground/],
  ['##_.b', '##_wb', /line 9: "w" is no kind of ground/],
  ['##_.b', `##_.b${'.'.repeat(9)}`, /line 9: a plan is at most 14 squares each way/],
  ['##_.b', `##_.b${'\n  .'.repeat(12)}`, /line 21: a plan is at most 14 squares each way/],
  ['##_.b', '##_2b', /line 11: "2" must stand in the plan exactly once/],
  ['##_.b', '##_..', /line 11: "b" must stand in the plan exactly once/],
  ['1: guard', '1: Goblin', /line 6: exactly one post must be the guard/],
  ['2: Goblin', '2: guard', /line 6: exactly one post must be the guard/],
  ['2: Goblin', '2: Gobbo', /line 11: "Gobbo" must be guard, Goblin/],
  ['asleep', 'from master', /line 10: the guard is there at every skill level/],
  ['asleep', 'dozing', /line 10: "dozing" must be facing, on/],
  ['facing east', 'facing up', /line 10: "up" must be north/],
  ['on ledge', 'on chasm', /line 10: nobody can stand on chasm/],
  ['from master', 'from expert', /line 11: "expert" must be rookie/],
  ['mud or deep', 'mud or lava', /line 12: "lava" must be wall/],
  ['A: mud or deep\n', '', /line 7: "A" is no kind of ground/],
])('%j as %j is refused with its file and line', (sound, broken, problem) => {
  expect(() => parsed(PIECE.replace(sound, broken))).toThrow(new RegExp(`^mine\\.txt, ${problem.source}`));
});

test.each([
  ['a walled-in guard', drawn('Ogre', '###', '#1#', '###'), /line 6: square 2 of this row, "1", can't be walked to/],
  ['a gap only at a corner', drawn('Ogre', '.##', '#1#', '###'), /line 6: square 2/],
  ['a sealed pocket', drawn('Ogre', '1.###', '..# #', '..###'), /line 6: square 4/],
  ['an island', drawn('Ogre', '___', '-1_', '___'), /line 6: .* once the planks are gone/],
  ['a door that may be a wall', `${drawn('Ogre', '###', 'A1#', '###')}\nA: floor or wall`, /line 6: square 2/],
  ['a cache in solid rock', drawn('none', '###', '#$#', '###'), /line 6: square 2/],
  ['no plan at all', drawn('none'), /line 4: the plan must be drawn/],
])('%s is refused', (_what, text, problem) => {
  expect(() => parsed(text)).toThrow(problem);
});

test.each([
  ['through a fixture', drawn('Ogre', '###', '/1#', '###')],
  ['through deep water', drawn('Ogre', '___', '=1_', '___')],
  ['over a plank, where there is no guard', drawn('none', '___', '-$_', '___')],
])('a way may lead %s', (_how, text) => {
  expect(parsed(text)).toHaveLength(1);
});

test('an empty file is refused, but one of comments alone holds no pieces', () => {
  expect(() => parsed('\n')).toThrow('mine.txt, line 1: the file is empty');
  expect(parsed('# None, thank you.\n')).toEqual([]);
});

const folder = mkdtempSync(join(tmpdir(), 'pieces-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, bytes: string | Buffer): string {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

test('no two pieces share a name, in one file or in two', () => {
  expect(() => parsed(PIECE + PIECE)).toThrow('line 14: another piece is already called Ford');
  const files = [saved('one.txt', PIECE), saved('two.txt', PIECE)];
  expect(() => readPieces(files, content.monsters)).toThrow('two.txt, line 2: another piece is already called Ford');
});

test.each([
  ['with Windows line endings', PIECE.replaceAll('\n', '\r\n')],
  ['as UTF-16', Buffer.from(`\ufeff${PIECE}`, 'utf16le')],
  ['with trailing blanks and empty lines', PIECE.replaceAll('\n', ' \t\n\n')],
  ['with its plan indented by tabs', PIECE.replace(/^ {2}/gm, '\t')],
  ['with labels in capitals', PIECE.replace(/^\w+:|guard|facing east/gm, (words) => words.toUpperCase())],
])('a file saved %s reads the same', (_how, bytes) => {
  expect(readPieces([saved('variant.txt', bytes)], content.monsters)).toEqual(parsed(PIECE));
});

test("the manual's example is a shipped piece", () => {
  const [, example] = /```\n(Piece:.*?)```/s.exec(readFileSync('docs/set-pieces.md', 'utf8'));
  expect(content.pieces).toContainEqual(parsed(example)[0]);
});
