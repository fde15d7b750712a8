import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimed, commandsOf, flightOf, rangeFrom, squareNamed } from '../../src/engine/aim';
import { areaOf, around, holds, squaresOf } from '../../src/engine/area';
import { ALL_SQUARES, SQUARES, squareAt, stepsApart } from '../../src/engine/grid';
import { drawn } from '../support/drawn';

const anySquare = fc.nat(SQUARES - 1);
const FROM = squareAt(5, 5);

test.each(['2 north 3 east', '2 north, 3 east', '3e2n', '3 e 2 n'])('%j names a square', (words) =>
  expect(squareNamed(words, FROM)).toBe(squareAt(8, 3)),
);

test.each(['', 'north', '2', '2 up', '2 nor', '-1 east', '6 north', '15 east', '1n 1e 1s', '100 east'])(
  '%j names none',
  (words) => expect(squareNamed(words, FROM)).toBeNull(),
);

test('an aimed command reads back as its square', () => {
  const readsBack = (from, to) => squareNamed(aimed('throw', from, to).slice('throw '.length), from) === to;
  fc.assert(fc.property(anySquare, anySquare, readsBack), { seed: 1, examples: [[7, 7]] });
});

test('an offer stands for a command at each square of its aim', () => {
  const offer = { command: 'throw stone', aim: areaOf([FROM - 20, FROM + 2]) };
  expect(commandsOf(offer, { player: FROM })).toEqual(['throw stone 1 north', 'throw stone 2 east']);
});

test('a flight leaves out its ends', () => {
  expect([flightOf(FROM, FROM + 63), flightOf(FROM, FROM + 1)]).toEqual([[FROM + 21, FROM + 42], []]);
});

test('the squares around one are those within so many paces, and never wrap', () => {
  const isExact = (centre, paces) => {
    expect(squaresOf(around(centre, paces))).toEqual(ALL_SQUARES.filter((at) => stepsApart(at, centre) <= paces));
  };
  fc.assert(fc.property(anySquare, fc.nat(40), isExact), { seed: 1 });
});

test('a range ends at its paces, and behind a pillar', () => {
  const { grid, find } = drawn('#######\n#@..ab#\n#|....#\n#c....#');
  expect([...'abc'].map((mark) => holds(rangeFrom(grid, find('@'), 3), find(mark)))).toEqual([true, false, false]);
});
