import { expect, test } from 'vitest';
import { heroWith, staged, times } from './support';

const withHero = (picture: string, ...sheet: Parameters<typeof heroWith>) =>
  staged(picture, 'master', heroWith(...sheet));
const CELL = '###\n#@#';

test('level adds skill', () => {
  expect([1, 10].map((level) => withHero(CELL, {}, level).view().stats[0].value)).toEqual(['3', '5']);
});

test('Con adds health', () => {
  expect([-4, 0, 3].map((con) => withHero(CELL, { con }).view().meters[0].max)).toEqual([7, 15, 21]);
});

test('Str adds damage', () => {
  const wound = (str: number) => {
    const { state, send } = withHero('####\n#@W#', { str });
    state.monsters[0].skill = 1;
    return send('step east').find((event) => event.kind === 'hit').wound;
  };
  expect([-4, 0, 4].map(wound)).toEqual([1, 3, 5]);
});

test('Dex shortens the reach of noise', () => {
  const wakes = (dex: number, steps: number) =>
    withHero('#######\n#@....#\n#######\n#..O###', { dex })
      .play(...times(steps, 'step east'))
      .includes('roused');
  expect([wakes(0, 2), wakes(2, 4), wakes(0, 1), wakes(-2, 1)]).toEqual([true, false, false, true]);
});

test("Int lengthens the reach of the key's hum", () => {
  const hums = (int: number) => withHero('###############\n#@...........k#', { int }).notices().includes('hums 12');
  expect([0, 1, 2].map(hums)).toEqual([false, false, true]);
});

test('Wis lengthens hearing, which never falls below fair warning', () => {
  const hears = (wis: number, paces: number) =>
    withHero(`#\n#@${'.'.repeat(paces - 1)}O`, { wis })
      .notices()
      .includes('Ogre');
  expect([hears(0, 10), hears(1, 10), hears(0, 9), hears(-1, 9), hears(-9, 3)]).toEqual([
    false,
    true,
    true,
    false,
    true,
  ]);
});

test("Cha adds to each chest's points", () => {
  const points = (cha: number) => withHero('####\n#@$#', { cha }).send('step east')[0].points;
  expect([points(4), points(-2)]).toEqual([Math.round(points(0) * 1.2), Math.round(points(0) * 0.9)]);
});
