import { expect, test } from 'vitest';
import { hall, heroWith } from './support';

const withHero = (things, ...sheet: Parameters<typeof heroWith>) =>
  hall({ '@': [2, 5], ...things }, { hero: heroWith(...sheet), strength: 2 });

test('level adds skill', () => {
  expect([1, 10].map((level) => withHero({}, {}, level).view().stats[0].value)).toEqual(['3', '5']);
});

test('Con adds health', () => {
  expect([-4, 0, 3].map((con) => withHero({}, { con }).view().meters[0].max)).toEqual([8, 16, 22]);
});

test('Str adds damage', () => {
  const wound = (str: number) =>
    withHero({ A: [3, 5] }, { str })
      .send('step east')
      .find(({ kind }) => kind === 'hit').wound;
  expect([-2, 0, 4].map(wound)).toEqual([2, 3, 5]);
});

test('Dex shortens the reach of a step and of the key', () => {
  const wakes = (dex: number, x: number) =>
    withHero({ A: [x, 5] }, { dex })
      .play('e')
      .includes('roused');
  expect([wakes(0, 5), wakes(1, 5), wakes(0, 6), wakes(-1, 6)]).toEqual([true, false, false, true]);
  expect(withHero({ k: [3, 5] }, { dex: 2 }).send('step east')[0]).toEqual({ type: 'key', ring: 2 });
});

test("Int lengthens the reach of the key's hum", () => {
  expect(
    [0, 1, 2].map((int) =>
      withHero({ k: [13, 5] }, { int })
        .notices()
        .includes('Hum: 11'),
    ),
  ).toEqual([false, false, true]);
});

test('Wis lengthens hearing, which never falls below 3', () => {
  const hears = (wis: number, paces: number) => withHero({ A: [2 + paces, 5] }, { wis }).view().figures.length > 0;
  expect([hears(0, 9), hears(1, 9), hears(0, 8), hears(-1, 8), hears(-9, 3)]).toEqual([false, true, true, false, true]);
});

test("Cha adds to each chest's points", () => {
  expect([4, -2].map((cha) => withHero({ $: [3, 5] }, { cha }).send('step east')[0].points)).toEqual([120, 90]);
});
