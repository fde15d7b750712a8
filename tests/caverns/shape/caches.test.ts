import { describe, expect, test } from 'vitest';
import { aimed } from '../../../src/engine/aim';
import { Dice } from '../../../src/engine/dice';
import { SKILLS } from '../../../src/engine/game';
import { ALL_SQUARES, stepsApart } from '../../../src/engine/grid';
import { isOpen, kindAt } from '../../../src/engine/ground';
import { directWays } from '../../../src/games/caverns/encounter/pathfinding';
import { caverns } from '../../../src/games/caverns/game';
import { isCharm } from '../../../src/games/caverns/items/charms';
import { carve } from '../../../src/games/caverns/map/carve';
import { dress } from '../../../src/games/caverns/map/dress';
import { parsePieces } from '../../../src/games/caverns/pieces/parse-pieces';
import { arrive, depart } from '../../../src/games/caverns/rules/arrival';
import { Known } from '../../../src/games/caverns/state';
import { makeWorld } from '../../../src/games/caverns/world/world';
import { begun, content, seeds, setupOf, staged } from '../support';

const worlds = SKILLS.flatMap((skill) => seeds(12).map((seed) => setupOf(seed, skill))).map((setup) => ({
  setup,
  state: makeWorld(setup),
}));
const caveWith = (state, name) => Object.keys(state.caves).find((id) => state.caves[id].piece?.name === name);

/** The player has just come into that piece, and has it to themselves and its beasts. */
function visiting(name: string) {
  const run = begun(worlds.find(({ state }) => caveWith(state, name)).setup);
  const cave = caveWith(run.state, name);
  run.state.creatures = run.state.creatures.filter((one) => one.cave !== cave || !one.roams);
  const delve = run.delve();
  depart(delve, cave, delve.tunnels.from(cave)[0].direction);
  arrive(delve);
  const first = (kind) => ALL_SQUARES.find((square) => run.groundAt(square) === kind);
  return Object.assign(run, {
    first,
    takeAll() {
      for (const { item } of run.state.caves[cave].items) run.insist(`take ${run.delve().item(item).handle}`);
    },
    /** Throws a stone at a square, from the furthest plain floor that it can be reached from. */
    stone(target: number) {
      const stands = ALL_SQUARES.filter((square) => run.groundAt(square) === 'floor');
      run.player.at = stands
        .sort((a, b) => stepsApart(b, target) - stepsApart(a, target))
        .find((at) => {
          const state = { ...run.state, player: { ...run.player, at } };
          return !caverns.preview(run.setup, state, aimed('throw stone', at, target)).refused;
        });
      run.play(aimed('throw stone', run.player.at, target));
    },
    beast: run.delve().company[0]?.data,
  });
}

test('at most one cave in seven holds nothing', () => {
  for (const { state } of worlds) {
    const bare = Object.entries(state.caves).filter(
      ([id, { piece, items }]) => !piece && items.length === 0 && !state.creatures.some(({ cave }) => cave === id),
    );
    expect(bare.length).toBeLessThanOrEqual(20 / 7);
  }
});

describe('shrines', () => {
  test('two or three are on the map from the start, and they and the four guards offer pairs of charms, all different', () => {
    for (const { setup, state } of worlds) {
      const { charms } = caverns.survey(setup).fields;
      expect([12, 14]).toContain(new Set(charms).size);
      expect(state.offerings.map((pair) => pair.length)).toEqual(Array(charms.length / 2).fill(2));
      expect(begun(setup).view().chart.small.join().split('*').length - 1).toBe(charms.length / 2 - 4);
    }
    const offered = new Set(worlds.flatMap(({ state }) => state.offerings.flat()));
    expect(offered.size).toBe(content.items.filter(isCharm).length);
  });

  test.each(['Two Altars', 'Wishing Pool'])('at the %s, taking one charm destroys the other', (name) => {
    const run = visiting(name);
    const [, chosen] = run.litter();
    expect(run.view().offers.map(({ command }) => command)).not.toContain('take all');
    expect(run.play(`take ${chosen}`.toLowerCase())).toContain('crumbled');
    expect([run.litter(), run.pack().at(-1), run.player.lit]).toEqual([[], chosen, true]);
  });

  test("the player's own charms, put down together, are not a shrine", () => {
    const run = staged();
    run.give('Horn', 'Jar');
    run.play('drop horn', 'drop jar', 'take horn', 'take jar');
    expect(run.pack().slice(-2)).toEqual(['Horn', 'Jar']);
  });
});

describe('each toy stops a careless walk, and has an answer that costs no health', () => {
  const ANSWERS = {
    'Bad Air': (run) => run.stone(run.beast.at),
    'Drowned Camp'(run) {
      const island = run.state.caves[run.state.cave].items[0].at;
      const way = () => directWays(run.delve(), island).wayFrom(run.player.at);
      for (let left = 40; left > 0 && way(); left--) run.play(`step ${way()}`);
      expect(run.player.lit).toBe(false);
    },
    "Widow's Larder": (run) => run.stone(run.first('brazier')),
    Roost: (run) => run.stone(run.beast.at),
    'Propped Vault': (run) => run.stone(run.first('prop')),
    'Ox Stall': (run) => run.stone(run.beast.at),
  };

  test.each(Object.keys(ANSWERS))('%s', (name) => {
    const run = visiting(name);
    const careless = run.copy();
    expect(careless.insist('take all')).toContain('halted');
    expect(careless.player.health).toBe(run.player.maxHealth);
    ANSWERS[name](run);
    for (let moves = 0; moves < 7; moves++) run.play('wait');
    run.takeAll();
    expect([run.litter(), run.player.health]).toEqual([[], run.player.maxHealth]);
  });
});

test.each(['Last Camp', "Surveyor's End"])('the notes at the %s mark an artefact, and take no room', (name) => {
  const run = visiting(name);
  const pack = run.pack();
  run.play('take notes');
  const { id } = run.setup.content.map.caves.find((cave) => cave.name === run.event('rumour').news.cave);
  expect(run.note(id)).toContain(run.event('rumour').news.guard);
  expect(run.pack()).toEqual(pack);
});

test('what a cache holds is hidden until it is seen', () => {
  const { setup, state } = worlds[0];
  const known = caverns.known(setup, state).state;
  const hidden = Object.keys(state.caves).filter((id) => state.caves[id].known === Known.nothing);
  expect(hidden.flatMap((id) => [known.caves[id].piece ?? [], known.caves[id].items].flat())).toEqual([]);
});

test.each([
  ['Guard: Ogre\nPlan:\n 1$\n1: guard', /"\$" is no kind of ground/],
  ['Guard: none\nPlan:\n 1$\n1: guard', /"guard" must be Bats/],
  ['Guard: none\nPlan:\n 1$\n1: Goblin', /"Goblin" must be Bats/],
])('finds and guards keep to their own kinds of piece: %j', (rest, problem) => {
  expect(() => parsePieces(`Piece: A\nSight: B\n${rest}`, 'caches.txt', content.monsters)).toThrow(problem);
});

test.each([
  ['pool', 'mud'],
  ['pool', 'deep'],
  ['fungus', 'thicket'],
  ['rubble', 'ledge'],
  ['stream', 'waterfall'],
])('a plain cave with a %s may have %s, and loses no open ground', (feature, kind) => {
  const grids = seeds(8).map((seed) => {
    const { grid } = carve(new Dice(seed), [feature], ['north', 'east', 'west']);
    const dressed = dress(new Dice(seed), grid, [feature]);
    expect(ALL_SQUARES.filter((square) => isOpen(grid, square) !== isOpen(dressed, square))).toEqual([]);
    return dressed;
  });
  expect(grids.some((grid) => ALL_SQUARES.some((square) => kindAt(grid, square) === kind))).toBe(true);
});

test("the shop's and the trader's stock varies, and Might is never in it", () => {
  const stocks = (counter) => worlds.map(({ state }) => state[counter].map(({ item }) => item.type).sort());
  for (const counter of ['shop', 'pedlary']) {
    expect(new Set(stocks(counter).map(String)).size).toBeGreaterThan(worlds.length / 2);
    expect(stocks(counter).flat()).not.toContain('Potion of Might');
  }
});
