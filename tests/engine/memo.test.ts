import { expect, test } from 'vitest';
import { cached } from '../../src/engine/memo';

test('a cache keeps its last result, for as long as it is asked with the same data', () => {
  const asked: string[] = [];
  const shout = cached(({ word }: { word: string }) => asked.push(word) && word.toUpperCase());
  expect([...'aabacab'].map((word) => shout({ word })).join('')).toBe('AABACAB');
  expect(asked.join('')).toBe('abacab');
});
