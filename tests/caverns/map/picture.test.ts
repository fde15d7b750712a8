import { expect, test } from 'vitest';
import { enlarge } from '../../../src/games/caverns/map/enlarge';
import { pictureFlaw } from '../../../src/games/caverns/map/picture';

const problemWith = (picture, exits) =>
  pictureFlaw({ picture, caves: Object.entries(exits).map(([id, exits]) => ({ id, exits })) })?.problem;

const A_TO_B = { A: { east: 'B' }, B: { west: 'A' } };

test('a line turns at a corner', () => {
  expect(problemWith(['A-+', '  |', '  +-B'], A_TO_B)).toBeUndefined();
  expect(problemWith(['A-+', '  +-B'], A_TO_B)).toBeUndefined();
});

test('lines go straight over a crossing', () => {
  const exits = { ...A_TO_B, C: { south: 'D' }, D: { north: 'C' } };
  expect(problemWith(['  C', 'A-+-B', '  D'], exits)).toBeUndefined();
  expect(problemWith(['  C', 'A-+-D', '  B'], exits)).toMatch('cave C: the picture shows a line south to B');
});

test('a line wraps round within its row', () => {
  expect(problemWith(['<-B A->'], A_TO_B)).toBeUndefined();
  expect(problemWith(['<-A B->'], A_TO_B)).toMatch('cave A: the picture shows no unbroken line east');
});

test('a forked line leads nowhere', () => {
  expect(problemWith(['A-+-B', '  |'], A_TO_B)).toMatch('no unbroken line east');
});

test('a line that the exits lack is a flaw', () => {
  expect(problemWith(['A-B'], { A: {}, B: {} })).toMatch('a line east to B, but it has no east exit');
});

test('enlarging stretches lines and leaves gaps open', () => {
  expect(enlarge(['<-A-+ C->', '    | |', '  B-+ D'])).toEqual([
    '<---A---+   C--->',
    '        |   |',
    '        |   |',
    '    B---+   D',
  ]);
});

test('enlarging never passes eleven rows', () => {
  expect(enlarge(['A', '|', '|', '|', '|', '|', 'B'])).toHaveLength(7);
});
