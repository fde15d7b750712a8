import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { caverns } from '../../src/games/caverns/game';
import { bury, sealTunnels } from '../../src/games/caverns/rules/collapse';
import { report } from '../../src/ui/plain/report';
import { copyOf, hall, resumed, staged, times } from './support';

/** A camp whose Ogre, beside the player, has seen these tricks and is about to fall. */
function camp(picture, tricks = ['bait'], more = {}) {
  const O = { health: 1, attack: 0, carries: ['Axe'], tricks };
  return staged(picture, { player: { lit: false }, ...more, O });
}

function routed(...how: Parameters<typeof camp>) {
  const run = camp(...how);
  run.insist('attack ogre');
  return run;
}

/** The Goblin is 7 steps from the east tunnel, and 4 ahead of the player. */
const AHEAD = hall('.......@O..g......');
const waitFor = (run, type) => times(30, 'wait').findIndex((command) => run.play(command).includes(type)) + 1;
const newsOf = ({ state }) => state.creatures.map(({ tricks }) => tricks);

describe('when a guard falls', () => {
  test('the latest trick goes with the furthest helper, the one before with the next, and the rest are gone', () => {
    const run = routed(hall('.....@Og..g...g...'), ['stones', 'bait', 'snares']);
    expect([newsOf(run), run.event('scattered')]).toEqual([
      [['bait'], ['snares']],
      { type: 'scattered', foes: 3, runners: 2 },
    ]);
  });

  test.each([
    ['.....@O...g.......', 'Stop it!\n'],
    ['.....@Og..g.......', 'Stop it! One more has fled already.\n'],
    ['.....@Og..g...g...', 'Stop it! 2 more have fled already.\n'],
  ])('the log accounts for every helper in %s', (row, ending) =>
    expect(`${routed(hall(row)).told()}\n`).toContain(ending),
  );

  test('the laden helper is the last to be given any word', () => {
    const run = routed(hall('.....@O.h...g.....'), ['bait'], { g: { carries: ['Oil', 'Food'], laden: true } });
    expect([run.cast.h.tricks, run.cast.g.tricks, run.isAlive(run.cast.g)]).toEqual([['bait'], [], true]);
  });

  test.each([
    ['no trick has worked', [], {}],
    ['it is on Rookie', ['bait'], { skill: 'rookie' }],
  ])('nobody runs if %s', (_, tricks, more) => expect(routed(AHEAD, tricks, more).state.creatures).toEqual([]));

  test('nobody runs with what everyone knows for good', () => {
    const run = camp(AHEAD, ['bait', 'mud']);
    run.state.notorious = ['mud'];
    run.insist('attack');
    expect(newsOf(run)).toEqual([['bait']]);
  });
});

describe('a runner', () => {
  test('is named with its news and its goal, on the screen and in plain mode', () => {
    const run = routed(AHEAD);
    expect(run.notices()).toContain('Goblin 4E tells of bait.\nToo far to catch, unless tripped.');
    expect(run.view().figures.at(-1).about).toMatch(/^Running with word of bait\./);
    expect(run.marked('goal')).toEqual([run.delve().here.threshold('east')]);
    const said = report([], run.view()).join(' ');
    expect(said).toMatch(/Goblin, [^:]*fleeing[^:]*: 4 east/);
    expect(said).toContain('Goblin 4E tells of bait. Too far to catch, unless tripped.');
  });

  test('that has been tripped, and will get away all the same, is said to be', () => {
    const run = routed(AHEAD);
    run.cast.g.dazed = 1;
    expect(run.notices()).toContain('Too far to catch, even tripped.');
  });

  test('makes for the nearest tunnel, a step in seven slower than the player, and tells for good', () => {
    const run = routed(AHEAD);
    expect(waitFor(run, 'escaped')).toBe(7);
    expect([run.state.notorious, run.state.creatures]).toEqual([['bait'], []]);
    expect(run.told()).toBe('The Goblin gets away: everyone will know of bait for good.');
  });

  test('can be run down from close behind, and then tells nobody', () => {
    const run = routed(hall('.......O@.g.......'));
    expect(run.insist('attack')).toContain('silenced');
    expect([run.state.notorious, run.state.word]).toEqual([[], [['bait']]]);
  });

  test('outruns a chase that had no odds, which asks first', () => {
    const run = routed(AHEAD);
    expect([run.view().odds, run.play('attack')]).toEqual([null, []]);
    expect(run.view().question).toBe('The Goblin will get away before you reach it. Chase it anyway?');
    expect(run.play('yes')).toEqual(['escaped']);
  });

  test('is not said to get away if it will die on the way', () => {
    const run = routed(AHEAD);
    Object.assign(run.cast.g, { burning: 3 });
    expect(run.play('attack')).toContain('silenced');
  });

  test.each(['g', 'h'])('is tripped by a stone (%s), and can then be caught', (mark) => {
    const run = routed(hall(`.......@O..${mark}......`));
    expect(run.view().odds).toBeNull();
    expect(run.play(run.aim('stone', run.cast[mark].at))).toContain('stricken');
    const { chance } = run.view().odds;
    run.insist('attack');
    expect(run.event('fight').chance).toBeCloseTo(chance, 3);
  });

  test('strikes no blow, is no reason to flee, and gets away if the player leaves', () => {
    const run = routed(hall('.......g@O........'), ['bait'], { g: { snared: 9 } });
    expect(run.marked('blow')).toEqual([]);
    run.play('go east');
    expect([run.player.health, run.state.notorious, run.state.creatures]).toEqual([20, ['bait'], []]);
  });

  test('passes over a tunnel that it has no way to', () => {
    const run = routed('.............#....\n.......@O..g.P....\n.............#....');
    expect(run.marked('goal')).not.toContain(run.delve().here.threshold('east'));
    run.play('step north');
    expect(waitFor(run, 'escaped')).toBeGreaterThan(0);
  });

  test('is held up by a player who stands in its way', () => {
    const run = routed(hall('...O@..g..........'));
    expect([waitFor(run, 'escaped'), run.cast.g.at, run.player.health]).toEqual([0, run.player.at + 1, 20]);
  });

  test('that is cut off from every tunnel tells nobody', () => {
    const run = routed('@O.#g#\n...###\n......');
    run.play('go west');
    expect([run.state.notorious, run.state.creatures]).toEqual([[], []]);
  });

  test('turns to another tunnel if its own falls', () => {
    const run = routed(AHEAD);
    const delve = run.delve();
    bury(delve, 'L');
    sealTunnels(delve);
    expect(['west', 'south'].map((side) => delve.here.threshold(side))).toContain(run.cast.g.bolthole);
  });

  test('runs on just the same from a saved state', () => {
    const run = routed(AHEAD);
    run.play('wait');
    const loaded = resumed(run.setup, v.parse(caverns.stateSchema, copyOf(run.state)));
    expect([waitFor(loaded, 'escaped'), loaded.state]).toEqual([waitFor(run, 'escaped'), run.state]);
  });
});

test('what a runner told outlasts the word of its camp, and the pack says so', () => {
  const run = camp(hall('@.....O'), []);
  Object.assign(run.state, { word: [['bait', 'snares'], ['mud']], notorious: ['bait'] });
  expect(run.notices()).toContain('Wise to bait, mud.');
  expect(run.play('throw food 3 east')).toEqual(['threw', 'wise']);
  const lasting = run.view().pack.entries.filter(({ about }) => about.includes('for good'));
  expect(lasting.map(({ name }) => name)).toEqual(['(foes wise to bait)']);
});

test('two runners as far off the same way are told apart', () => {
  const run = routed('...........g......\n.......@O.........\n...........g......', ['bait', 'snares']);
  expect(run.notices()).toMatch(/^Goblin 1N 4E tells.*\nGoblin 1S 4E tells/m);
});
