import { expect, test } from 'vitest';
import { cached } from '../../src/engine/memo';

test('a cache keeps its latest few results, and forgets the one that has gone longest unused', () => {
  const asked: string[] = [];
  const shout = cached(({ word }: { word: string }) => asked.push(word) && word.toUpperCase(), 2);
  expect([...'aabacab'].map((word) => shout({ word })).join('')).toBe('AABACAB');
  expect(asked.join('')).toBe('abcb');
});
