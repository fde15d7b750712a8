import { expect, test } from 'vitest';
import { packInFull } from '../../src/ui/terminal/panes/pack';

test('a description loses the name that it opens with, and no other words', () => {
  const entries = [
    { name: 'Spear', about: 'Boar Spear. Iron on ash.', inUse: false },
    { name: 'Sword', about: 'Sword. Plain steel.', inUse: false },
  ];
  const lines = packInFull({ entries, limit: 12 }).map((row) => row.map(({ text }) => text).join(''));
  expect(lines).toEqual(['Spear   Boar Spear. Iron on ash.', 'Sword   Plain steel.']);
});
