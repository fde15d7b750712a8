import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyOf, isSame } from '../../src/engine/plain-data';
import { changeBetween, changed } from '../../src/engine/run/changes';

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', '', null, true),
    fc.array(tie('data'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'length', '0', 'constructor'), fc.option(tie('data'), { nil: undefined })),
  ),
}));

test('a change, sent through a file, turns any data into any other, keys in order', () => {
  fc.assert(
    fc.property(data, data, (before, after) => {
      const change = changeBetween(before, after);
      const saved = copyOf(before);
      const result = change === undefined ? saved : changed(saved, copyOf(change));
      expect(JSON.stringify(result)).toBe(JSON.stringify(after));
      expect(saved).toEqual(copyOf(before));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a change holds only what changed', () => {
  expect(changeBetween({ rows: ['a', 'b', 'c'], at: 1 }, { rows: ['a', 'x'], at: 1 })).toEqual({
    rows: { 1: 'x', length: 2 },
  });
});

const offers = (commands: string) => [...commands].map((command) => ({ command, detail: `All about ${command}` }));

test('entries that only move along a list are not written again', () => {
  expect(changeBetween(offers('abcde'), offers('axbce'))).toEqual({
    from: [
      [
        [0, 1],
        [3, 1],
        [1, 2],
        [4, 1],
      ],
    ],
    1: { command: 'x', detail: 'All about x' },
  });
});

test('a list is turned into any other, whatever moves, comes, goes or stands twice', () => {
  const list = fc.string({ unit: fc.constantFrom(...'abcdef') }).map(offers);
  fc.assert(
    fc.property(list, list, (before, after) => {
      expect(changed(before, copyOf(changeBetween(before, after) ?? {}))).toEqual(after);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  [[1], '{"from":[[[0,1],[0,1]]]}'],
  [[1], '{"from":[[[0,4000000000]]]}'],
  [[1], '{"from":[[["length",1]]]}'],
  [[1], '{"from":[7]}'],
  [{}, '{"__proto__":{"polluted":1}}'],
  [{}, '{"constructor":{"prototype":[{"polluted":1}]}}'],
  [[], '{"__proto__":[{"polluted":1}]}'],
  [[], '{"length":4000000000}'],
  [[], '{"4000000000":1}'],
])('%j cannot be changed by %s', (before, change) => {
  expect(() => changed(before, JSON.parse(change))).toThrow('nothing to apply to');
});

test('sameness ignores the order of keys and undefined values, and nothing else', () => {
  expect(isSame({ a: 1, b: [2] }, { b: [2], a: 1, c: undefined })).toBe(true);
  expect(isSame({ a: 1 }, { a: 1, b: 2 })).toBe(false);
  expect(isSame({ a: [1] }, { a: [1, 2] })).toBe(false);
  expect(isSame({}, [])).toBe(false);
});
