import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Keyboard } from '../../src/ui/terminal/kit/keyboard';

const SEQUENCES = {
  '\x1b[A': 'up',
  '\x1bOB': 'down',
  '\x1b[1;5C': 'right',
  '\x1bOx': '8',
  '\x1bOt': '4',
  '\x1b[E': '5',
  '\x1bOM': 'enter',
  '\x1b[5~': 'pageup',
  '\x1b[1~': 'home',
  '\x1b[<65;3;4M': 'wheeldown',
  '\x1bOP': 'unknown',
  '\x1bOS': 'unknown',
  '\x1b[[A': 'unknown',
  '\x1b[15~': 'unknown',
  '\x1b[2$': 'unknown',
  '\x1b[?1;2c': 'unknown',
  '\x1b[97;5u': 'unknown',
  '\x1b[M an': 'unknown',
  '\x1b[I': 'unknown',
};

function keysFrom(chunks: string[], gap = 0) {
  const keys = [];
  const keyboard = new Keyboard((inputs) => keys.push(...inputs));
  for (const chunk of chunks) {
    keyboard.read(chunk);
    vi.advanceTimersByTime(gap);
  }
  vi.runAllTimers();
  return keys;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a stream of sequences reads the same wherever it is split', () => {
  const streams = fc.array(fc.constantFrom(...Object.keys(SEQUENCES)), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(streams, fc.integer({ min: 1, max: 9 }), (sequences, size) => {
      const chunks = sequences.join('').match(new RegExp(`[^]{1,${size}}`, 'g'));
      expect(keysFrom(chunks)).toEqual(sequences.map((sequence) => SEQUENCES[sequence]));
    }),
    { seed: 1 },
  );
});

test.each(['\x1b[A', '\x1bOB', '\x1b[1;5C', '\x1b[5~', '\x1b[<65;3;4M'])(
  '%j is one key when its tail is late',
  (sequence) => {
    expect(keysFrom(['\x1b', sequence.slice(1)], 300)).toEqual(['escape', SEQUENCES[sequence]]);
  },
);

test('an arrow that straggles in byte by byte fires no letter', () => {
  expect(keysFrom([...'\x1b[A'], 300)).toEqual(['escape', '[', 'up']);
});

test.each(['Ox', 'OX', 'ox', '[]', '[[', '[q'])('Escape and then %s, pressed by hand, are three keys', (keys) => {
  expect(keysFrom(['\x1b', ...keys], 400)).toEqual(['escape', ...keys]);
});

test('a sequence or a paste that never ends swallows no later key', () => {
  for (const start of ['\x1b[', '\x1bO', '\x1b[200~any']) expect(keysFrom([start, 'q'], 1500)).toEqual(['q']);
});

test('a marked paste is one piece of text, whatever it holds and wherever it is split', () => {
  const pasted = 'any\rway\x03\x1b[A';
  const stream = `\x1b[200~${pasted}\x1b[201~\x1b[B`;
  for (let size = 1; size <= stream.length; size++)
    expect(keysFrom(stream.match(new RegExp(`[^]{1,${size}}`, 'g')))).toEqual([{ pasted }, 'down']);
});

test('different characters in one instant are a paste, and a held key is not', () => {
  expect(keysFrom(['anyway\r', 'y'], 5)).toEqual([{ pasted: 'anyway\r' }, { pasted: 'y' }]);
  expect(keysFrom(['ny', 'y'], 200)).toEqual([{ pasted: 'ny' }, 'y']);
  expect(keysFrom(['any\x1b[Away'])).toEqual([{ pasted: 'any' }, 'up', { pasted: 'way' }]);
  expect(keysFrom(['888'])).toEqual([...'888']);
});

test('Escape, Enter, Alt, clicks and letters are each one key', () => {
  expect(keysFrom(['\x1b'])).toEqual(['escape']);
  expect(keysFrom(['\x1b', 'a'], 100)).toEqual(['escape', 'a']);
  expect(keysFrom(['\x1b\x1b[A\r\n\x1ba🦊\x03'])).toEqual(['escape', 'up', 'enter', 'unknown', '🦊', 'ctrl-c']);
  expect(keysFrom(['\x1b[<0;3;4M\x1b[A\x1b[<0;3;4m'])).toEqual([{ x: 2, y: 3 }, 'up']);
  expect(keysFrom(['\x1b[1\x03'])).toEqual(['ctrl-c']);
});
