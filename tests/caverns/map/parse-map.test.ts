import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { FileFault } from '../../../src/engine/faults';
import { isPrintable } from '../../../src/engine/words';
import { caveMapSchema } from '../../../src/games/caverns/map/map-schema';
import { parseMap } from '../../../src/games/caverns/map/parse-map';
import { assetPath } from '../../../src/storage/paths';
import { readText } from '../../../src/storage/text-file';

const MINE = readText(assetPath('caverns', 'maps', 'mine.txt'));
const clean = parseMap(MINE, 'mine.txt');
const EXITS_A = 'Exits: south D, east B, west C';
const TOP_ROW = clean.picture[0];

/** The mine, with each pair's first text replaced by its second. */
const edited = (...edits) =>
  edits.reduce((text, [before, after]) => {
    expect(text).toMatch(before);
    return text.replace(before, after);
  }, MINE);

/** Checks the whole report: the file, the last line that holds `culprit`, and the cause. */
function expectRefusal(text, culprit, problem) {
  const line = text.split('\n').findLastIndex((row) => row.includes(culprit)) + 1;
  expect(() => parseMap(text, 'my.txt')).toThrow(FileFault);
  expect(() => parseMap(text, 'my.txt')).toThrow(`my.txt, line ${line}: ${problem}`);
}

test('a map file gives its name, entrance, picture and caves', () => {
  expect(clean).toMatchObject({ name: 'Mine', entrance: 'B' });
  expect(clean.picture).toHaveLength(7);
  expect(clean.caves[3]).toEqual({
    id: 'D',
    name: 'Sorting Floor',
    description: expect.stringMatching(/^Heaps of broken stone .* peas\.$/),
    features: ['vast', 'rubble'],
    exits: { north: 'A', east: 'E', west: 'H' },
  });
});

describe('a map loads as the clean one does with', () => {
  const [heading, ...caves] = MINE.split(/^(?=Cave )/m);
  test.each([
    ['blank lines', MINE.replaceAll('\n', '\n\n \t\n')],
    ['no blank lines', MINE.replace(/\n+/g, '\n').trim()],
    ['comments', MINE.replaceAll('\n', '\n  # Exits: none\n')],
    ['trailing spaces', MINE.replaceAll('\n', ' \t \n')],
    ['indented lines', MINE.replace(/^/gm, '\t')],
    ['a title', `My first map\n============\n${MINE}`],
    ['capital labels', MINE.replace(/^[\w ]+:/gm, (label) => label.toUpperCase())],
    ['small letters', MINE.replace(/^(Cave .|Entrance.*|Exits.*|<.*)/gm, (part) => part.toLowerCase())],
    ['capital exits and features', MINE.replace(/^(Exits|Features).*/gm, (line) => line.toUpperCase())],
    ['spaces round colons', MINE.replace(/^([\w ]+): /gm, '$1  :\t')],
    ['exits in short', edited([EXITS_A, 'Exits: W=C; S=D; E=B'])],
    ['exits in a sentence', edited([EXITS_A, 'Exits: south to D, east to B and west to C.'])],
    ['no Features lines', MINE.replaceAll('Features: none\n', '')],
    ['"the" before a name', edited(['Lamp Room', 'The Lamp Room'])],
    ['its caves in another order', heading + caves.toReversed().join('\n')],
  ])('%s', (_, text) => expect(parseMap(text, 'my.txt')).toEqual(clean));
});

test('names and descriptions stay text', () => {
  const name = '{bold}__proto__ #1';
  const description = 'Name: "Café" $& 🦇 = exits: north';
  const text = edited(['Lamp Room', name], [/Numbered hooks.*/, () => description]);
  expect(parseMap(text, 'my.txt').caves[0]).toMatchObject({ name, description });
});

describe('a map is refused for', () => {
  test.each([
    ['south E, east B, west C', 'its south tunnel to cave E is one-way: E has no north exit'],
    ['south F, east B, west C', 'its south tunnel to cave F is one-way: north from F is B'],
    ['south A, east B, west C', 'its south tunnel leads to itself'],
    ['south B, east B, west C', 'its south and east tunnels both lead to cave B'],
    ['south Z, east B, west C', 'there is no cave "Z" to lead to'],
    ['south D, south B, west C', 'has two south exits'],
    ['east B, west C, ', 'has 2 exits, and needs 3'],
    ['north T, south D, east B, west C', 'has 4 exits, and needs 3'],
    ['down D, east B, west C', 'an exit is a direction and a letter, such as "north B", not "down d"'],
  ])('the exits %s', (exits, problem) => {
    expectRefusal(edited([EXITS_A, `Exits: ${exits}`]), `Exits: ${exits}`, `cave A: ${problem}`);
  });

  test.each([
    ['Lamp Room', 'Room of Many Lamps!', 'cave A: the name has 19 characters; the most is 18'],
    ['Lamp Room', 'Lamp\x1b[31m', 'cave A: the name holds a control character'],
    ['Smithy', 'LAMP ROOM', 'cave F: cave A is already called Lamp Room'],
    ['Cave F: Smithy', 'Cave E: Smithy', 'cave E: its letter is taken; a map has 20 caves, one to a letter'],
    ['Cave F: Smithy', 'Cave 6: Smithy', 'cave 6: a map has exactly 20 caves, lettered A to T'],
    ['Cave F: Smithy', 'Cave F:', 'cave F: the name is missing'],
    [/Numbered hooks.*/, 'o'.repeat(131), 'cave A: the description has 131 characters; the most is 130'],
    ['Numbered', 'Num\u202ebered', 'cave A: the description holds a control character'],
    ['Features: none', 'Features: lava', 'cave A: "lava" is not a feature; use pillars, pool,'],
    ['Features: none', 'Features: vast narrow', "cave A: can't be both narrow and vast"],
    ['Features: none', 'Featurs: pool', 'cave A: "Featurs: pool" should start with Cave and a letter, Exits,'],
    ['Features: none', 'Exits: north Z', 'cave A: Exits is given twice'],
    ['Entrance: B', 'Entrance: Pithead', 'the entrance must be a letter from A to T, not "PITHEAD"'],
    ['Entrance: B', 'Exits: up', 'Exits must follow a line such as "Cave A: Echo Gallery"'],
    ['Name: Mine', 'Name:', "the map's name is missing"],
    ['Picture:', 'Picture: A-B', 'the picture starts on the line after its label'],
  ])('slip %#, in %s', (before, after, problem) => expectRefusal(edited([before, after]), after, problem));

  test('a line left out', () => {
    expectRefusal(edited([/Description: Numbered.*/, '']), 'Cave A', 'cave A: the description is missing');
    expectRefusal(edited([EXITS_A, '']), 'Cave A', 'cave A: has 0 exits, and needs 3');
    expect(() => parseMap('', 'my.txt')).toThrow('my.txt, line 1: the map has no line that starts "Name:"');
  });

  test('too few or too many caves', () => {
    expectRefusal(MINE.split('Cave T')[0], 'Cave S', 'the map has 19 caves, and needs 20: there is no cave T');
    const extra = `${MINE}Cave U: Annexe\n${EXITS_A}\nDescription: One too many.`;
    expectRefusal(extra, 'Cave U', 'cave U: a map has exactly 20 caves');
  });

  test('an unreachable cave', () => {
    // The two shafts between the halves become a tunnel within each.
    const text = edited(
      ['south K', 'south G'],
      ['south N', 'north E'],
      ['north E, east L', 'south N, east L'],
      ['north G', 'north K'],
    );
    expectRefusal(text, 'Cave I', 'cave I: is unreachable from the entrance, cave B');
  });

  test.each([
    ['<-----B-----------A-----------C----->', 'cave B: the picture shows a line south to D, but its south exit is F'],
    [
      '<-----A----- -----B-----------C----->',
      'cave A: the picture shows no unbroken line east, but its east exit is B',
    ],
    [
      '------A-----------B-----------C------',
      'cave A: the picture shows no unbroken line west, but its west exit is C',
    ],
    ['<-----A-----------B-----------C------', 'a row that wraps round must start with < and end with >'],
    ['<-----A-----------B-----------A----->', 'the picture shows cave A twice'],
    ['<-----A-----------B-----x-----C----->', 'column 25 of the picture is not a space, a letter from A to T,'],
    ['<-----A─----------B-----------C----->', 'column 8 of the picture is not a space'],
    ['<-----A-----------B-----------C------>', 'the picture is 38 columns wide; the most is 37'],
  ])('the row %s', (row, problem) => expectRefusal(edited([TOP_ROW, row]), row, problem));

  test('a picture with too much or too little in it', () => {
    expectRefusal(edited([TOP_ROW, TOP_ROW.replace('C', '-')]), 'Picture:', "the picture doesn't show cave C");
    expectRefusal(edited([TOP_ROW, `|\n${TOP_ROW}`]), 'Picture:', 'the picture has 8 rows; the most is 7');
    const stray = `${clean.picture[3]}   --`;
    expectRefusal(
      edited([`${clean.picture[3]}\n`, `${stray}\n`]),
      stray,
      'the line in column 29 of the picture joins no caves',
    );
  });
});

test('any slip of the keys gives a map or a printable report with a line', () => {
  const slip = fc.tuple(fc.oneof(fc.nat(450), fc.nat(MINE.length)), fc.nat(3), fc.constantFrom(...'-|+<>AZ:\n\x1b 🦇'));
  const property = fc.property(slip, ([at, lost, typed]) => {
    try {
      return parseMap(MINE.slice(0, at) + typed + MINE.slice(at + lost), 'my.txt').caves.length === 20;
    } catch (fault) {
      return fault instanceof FileFault && /^my\.txt, line \d+: /.test(fault.message) && isPrintable(fault.message);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

describe('a map inside a run file', () => {
  test('survives JSON', () => expect(v.parse(caveMapSchema, JSON.parse(JSON.stringify(clean)))).toEqual(clean));

  test.each([
    ['one-way', (map) => Object.assign(map.caves[0].exits, { south: 'F' })],
    ['"up"', (map) => Object.assign(map.caves[0].exits, { up: 'F' })],
    ['out of order', (map) => map.caves.reverse()],
    ['19 caves', (map) => map.caves.pop()],
    ['picture', (map) => map.picture.reverse()],
    ['control character', (map) => Object.assign(map, { name: '\x1b[2J' })],
    ['Invalid type', (map) => Object.assign(map, { caves: [null] })],
  ])('is checked as strictly: %s', (problem, spoil) => {
    const map = structuredClone(clean);
    spoil(map);
    expect(() => v.parse(caveMapSchema, map)).toThrow(problem);
  });
});
