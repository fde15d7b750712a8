import { expect, test } from 'vitest';
import { SKILLS } from '../../src/engine/game';
import { ALL_SQUARES, neighboursOf, stepsApart } from '../../src/engine/grid';
import { BLOCKED, Distances, UNREACHABLE } from '../../src/engine/paths';
import { room } from '../../src/games/room/game';
import { locationOf } from '../../src/games/room/model/location';
import { FAR, WAY_OUT } from '../../src/games/room/world/layout';
import { makeWorld } from '../../src/games/room/world/world';
import { content, seeds, setupOf } from './support';

const setups = seeds(1, 150).map((seed) => setupOf(seed, SKILLS[seed % 3]));
const surveys = setups.map((setup) => room.survey(setup).fields);

test('every room holds what the fixed rules say, with five ways of moving and three tools', () => {
  for (const { grid, monsters, chests } of surveys) {
    const count = (mark: string) => grid.join('').split(mark).length - 1;
    expect([grid.length, grid.join('').length, ...[...'+@M$k'].map(count)]).toEqual([20, 400, 2, 1, 5, 3, 1]);
    expect([new Set(monsters.map(({ moves }) => moves)).size, new Set(chests.map(({ tool }) => tool)).size]).toEqual([
      5, 3,
    ]);
  }
});

test('every monster and twist turns up, and every keeper keeps', () => {
  const drawn = (part) => new Set(surveys.flatMap(part)).size;
  expect(drawn(({ monsters }) => monsters.map(({ name }) => name))).toBe(content.monsters.length);
  expect(drawn(({ twist }) => twist)).toBe(content.twists.length);
  expect(drawn(({ keeper }) => keeper)).toBe(content.monsters.filter(({ isKeeper }) => isKeeper).length);
});

test('all the floor can be reached, the key is far from both doors, and its keeper is the strongest and beside it', () => {
  for (const setup of setups) {
    const { room: data, monsters, start } = makeWorld(setup, 1);
    const location = locationOf(data);
    expect(ALL_SQUARES.filter((at) => location.isBare(at) && location.routeTo(start).from(at) === UNREACHABLE)).toEqual(
      [],
    );
    expect(stepsApart(data.cradle, data.entrance)).toBeGreaterThanOrEqual(FAR);
    expect(stepsApart(data.cradle, data.exit)).toBeGreaterThanOrEqual(WAY_OUT);
    const [keeper] = monsters.toSorted((a, b) => b.skill - a.skill);
    expect([keeper.name, stepsApart(keeper.at, data.cradle)]).toEqual([data.keeper, 1]);
    expect(Math.min(...monsters.map(({ at }) => stepsApart(at, start)))).toBeGreaterThan(7);
  }
});

test('no loose board has to be crossed to reach a sound square, a chest, the key or the exit', () => {
  for (const setup of setups) {
    const { room: data, start } = makeWorld(setup, 1);
    const location = locationOf(data);
    const isSound = (at: number) => location.isBare(at) && !location.isLoose(at);
    const walks = new Distances([start], (at) => (isSound(at) ? 1 : BLOCKED));
    const things = [data.exit, ...data.items.map(({ at }) => at)];
    expect(ALL_SQUARES.filter((at) => location.isLoose(at)).length).toBeGreaterThan(20);
    expect(ALL_SQUARES.filter((at) => isSound(at) && walks.from(at) === UNREACHABLE)).toEqual([]);
    expect(things.filter((at) => location.isLoose(at) || !neighboursOf(at).some(isSound))).toEqual([]);
  }
});

test('a room depends on its seed, skill level and depth alone', () => {
  expect(makeWorld(setupOf(7, 'master', { name: 'Other' }), 2)).toEqual(makeWorld(setupOf(7, 'master'), 2));
  expect(makeWorld(setupOf(7), 2).room.grid).not.toBe(makeWorld(setupOf(7), 1).room.grid);
});
