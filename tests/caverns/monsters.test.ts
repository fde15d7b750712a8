import { describe, expect, test } from 'vitest';
import { stepsApart } from '../../src/engine/grid';
import { STEP_TICKS } from '../../src/engine/schedule';
import { BURST, LEASH } from '../../src/games/caverns/encounter/habits';
import { LASTS } from '../../src/games/caverns/encounter/harm';
import { JAVELIN_RANGE } from '../../src/games/caverns/encounter/moves';
import { THROWN_GOLD } from '../../src/games/caverns/rules/throwing';
import { challenged, content, hall, span, staged, times } from './support';

const DARK = { lit: false };
const ALERT = { mood: 'alert' };

test.each(['g', 'h', 'O', 'T'])('%s moves at the pace of its row', (mark) => {
  const run = staged(`1................${mark}\n##################\n@.\n..`, { [mark]: { beat: ['1'] } });
  const { pace } = content.monsters.find(({ name }) => name === run.foe.type);
  run.play(...times(11, 'wait'));
  expect(run.find(mark) - run.foe.at).toBe(1 + Math.floor((10 * STEP_TICKS) / pace));
});

describe('a lookout', () => {
  const spotted = (row) => {
    const run = staged(hall(row), { g: { facing: 'west' }, player: DARK });
    expect(run.play('step east')).toEqual(['runs']);
    expect(run.foe.mood).toBe('watching');
    return run;
  };

  test('runs to warn its master', () => {
    const run = spotted('@..g.......O');
    expect(run.play(...times(7, 'wait'))).toContain('warned');
    expect(run.foe.wary).toBe(true);
  });

  test('runs to a gong first, which rouses everyone', () => {
    const run = spotted('@..g..Q.........O');
    run.play('wait', 'wait');
    expect([run.event('mishap').what, run.foe.mood]).toEqual(['alarm', 'alert']);
  });

  test('can be cut off with a stone', () => {
    const run = spotted('@..g...........O');
    run.player.attack = 99;
    run.play(run.aim('stone', run.cast.g.at));
    expect(run.cast.g.dazed).toBe(LASTS.stone - 1);
    run.insist('attack goblin');
    expect([run.isAlive(run.cast.g), run.foe.mood]).toEqual([false, 'watching']);
  });
});

describe('a bait', () => {
  const baited = (missile, traits = {}) => {
    const run = staged('.........g\n@.....1...\n.........O', {
      glow: '1',
      player: { ...DARK, gold: 20 },
      O: traits,
      g: traits,
    });
    run.play(run.aim(missile, '1'));
    return run;
  };

  test('of gold draws only the greedy, who pocket it', () => {
    const run = baited('gold');
    expect([run.cast.g.goal, run.foe.goal]).toEqual([run.find('1'), null]);
    expect(run.play(...times(6, 'wait'))).toContain('baited');
    expect([run.cast.g.carries, run.litter()]).toEqual([[run.item('Gold', THROWN_GOLD)], []]);
  });

  test('of food draws only the hungry, even from sleep, who eat it', () => {
    const run = baited('food', { mood: 'asleep' });
    expect([run.cast.g.mood, run.foe.goal]).toEqual(['asleep', run.find('1')]);
    expect(run.play(...times(7, 'wait'))).toContain('baited');
    expect([run.foe.carries, run.litter()]).toEqual([[], []]);
  });

  test('draws nobody who is alert', () => expect(baited('food', ALERT).event('lured')).toBeUndefined());
});

describe('a Hobgoblin', () => {
  test("isn't fooled twice, even on another visit", () => {
    const run = staged(hall('@.....1..h'), { glow: '1', player: DARK });
    expect(run.play(run.aim('stone', '1'))).toContain('lured');
    run.play('go west', 'go east', 'lamp');
    expect(run.play(run.aim('stone', '1'))).toEqual(['threw', 'turned']);
  });

  test.each([
    [LEASH, 'lured'],
    [LEASH + 1, 'turned'],
  ])('with a noise %i paces from its master is %s', (paces, type) => {
    const run = staged(hall(`@.....1.h${'.'.repeat(paces - 3)}O`), { glow: '1', player: DARK });
    expect(run.play(run.aim('stone', '1'))).toEqual(['threw', type]);
  });

  test('comes after a master who strays', () => {
    const run = staged('...........h.\n@.....1....O.\n.............', { glow: '1', player: DARK });
    run.play(run.aim('food', '1'), ...times(9, 'wait'));
    expect(run.foe.at).toBe(run.find('1'));
    expect(stepsApart(run.cast.h.at, run.foe.at)).toBeLessThanOrEqual(2);
  });

  test("keeps at heel from its master's first step", () => {
    const run = staged('............\n@.....1.O.h.\n............', { glow: '1', player: DARK });
    run.play(run.aim('food', '1'), ...times(5, 'wait'));
    expect(run.foe.at).toBe(run.find('1'));
    expect(stepsApart(run.cast.h.at, run.foe.at)).toBeLessThanOrEqual(2);
  });

  test('throws one javelin down a marked line, which a step aside dodges', () => {
    const run = staged(hall('..@...h'), { h: ALERT });
    expect(run.marked('blow')).toEqual(span([1, JAVELIN_RANGE]).map((paces) => run.find('h') - paces));
    const struck = run.copy();
    struck.play('wait');
    expect(struck.event('harmed')).toMatchObject({ who: null, by: 'javelin' });
    expect(struck.marked('blow')).toEqual([]);
    expect(run.play('step north')).toEqual(['unleashed']);
  });

  test('hits whoever is first on the line', () => {
    const run = staged(hall('@.O.h'), { h: ALERT, O: { dazed: 9 } });
    run.play('wait');
    expect([run.player.health, run.event('harmed').who]).toEqual([20, 'the Ogre']);
  });

  test('asks before the player clears its line to their own square', () => {
    const run = staged(hall('@.b..h'), { h: ALERT });
    expect(run.marked('blow')).not.toContain(run.player.at);
    expect(run.play(run.aim('stone', 'b'))).toEqual([]);
    expect(run.play('yes')).toContain('harmed');
  });
});

describe("an Ogre's charge", () => {
  const charging = (row, more = {}) => staged(hall(row), { O: ALERT, ...more });

  test('is marked, and wounds a player who stays, whatever the armour', () => {
    const [bare, armoured] = [charging('@...O'), charging('@...O')];
    armoured.wear('Chainmail');
    expect(bare.marked('blow')).toContain(bare.player.at);
    for (const run of [bare, armoured]) run.play('wait');
    expect(bare.player.health).toBeLessThan(20);
    expect([armoured.player.health, bare.foe.at]).toEqual([bare.player.health, bare.player.at + 1]);
  });

  test('dazes it against rock', () => {
    const run = charging('|@...O');
    run.play('step north');
    expect([run.player.health, run.foe.at, run.foe.dazed]).toEqual([20, run.find('@'), LASTS.crash - 1]);
  });

  test.each([
    ['dazes it if rock is next', '|......@.O', LASTS.crash - 1],
    ['does not in the open', '.......@.O', 0],
  ])('of full length %s', (_, row, dazed) => {
    const run = charging(row);
    run.play('step north');
    expect([run.foe.at, run.foe.dazed]).toEqual([run.find('O') - 8, dazed]);
  });

  test('leaves it blown for the 6 moves that the notice counts', () => {
    const run = charging('@...O');
    run.play('wait');
    run.player.at = run.find('O');
    for (const left of ['6 moves', '5 moves', '4 moves', '3 moves', '2 moves', '1 move']) {
      expect(run.notices()).toContain(`Its charge is back in ${left}.`);
      Object.assign(run.foe, { at: run.find('@'), intent: null });
      expect(run.play('wait').includes('winds-up'), left).toBe(left === '1 move');
    }
  });

  test('is named in that notice, and gives back no fire, in a monster that has other moves too', () => {
    const monsters = content.monsters.map((row) =>
      row.name === 'Ogre' ? { ...row, moves: ['javelin', 'breath', 'charge'] } : row,
    );
    const run = charging('@...O', { content: { ...content, monsters }, O: { ...ALERT, spent: true, fire: 5 } });
    run.play('wait');
    expect(run.notices()).toContain('Its charge is back in 6 moves.');
    expect([run.play(...times(6, 'wait')).includes('rekindled'), run.foe.spent]).toEqual([false, true]);
  });

  test('goes through its own helper', () => {
    const run = charging('|@.g.O', { g: { dazed: 9 } });
    run.play('step north');
    expect(run.state.creatures).toEqual([run.foe]);
  });

  test('ends in a chasm, from which it climbs with a third of its health', () => {
    const run = charging('.@._.O', { O: ALERT });
    run.play('wait');
    expect([run.foe.health, run.groundAt(run.foe.at)]).toEqual([5, 'floor']);
  });

  test('into a chasm kills it if it is wounded, and leaves its artefact at the brink', () => {
    const run = charging('.@._.O', { O: { ...ALERT, carries: ['Axe'], maxHealth: 15, health: 10 } });
    expect(run.play('wait')).toEqual(['unleashed', 'fell', 'beaten', 'word']);
    expect(run.play('take axe')).toContain('took');
  });

  test('works a prop that it runs into', () => {
    const run = charging('/@...O', { player: { on: 'roof' } });
    run.play('step north');
    expect([run.foe.health, run.player.health]).toEqual([10, 20]);
  });

  test('is stopped by a snare', () => {
    const run = charging('@.v.O');
    run.play('wait');
    expect([run.player.health, run.foe.at]).toEqual([20, run.find('v')]);
  });
});

describe('a Troll', () => {
  const hurt = (burnt) => staged(hall('@.......T'), { T: { health: 16, maxHealth: 24, burnt } });

  test.each([
    [false, 19, 24],
    [true, 16, 16],
  ])('burnt: %s, has %i health in three moves and %i on the next visit', (burnt, soon, later) => {
    const run = hurt(burnt);
    run.play('wait', 'wait', 'wait');
    expect(run.foe.health).toBe(soon);
    run.play('go west', 'go east');
    expect(run.foe.health).toBe(later);
  });

  test('is burnt by a blast', () => {
    const run = staged(hall('@...?T'), { T: { on: 'gas' } });
    run.insist(run.aim('oil', '?'));
    expect(run.foe.burnt).toBe(true);
  });

  test('is burnt by thrown oil', () => {
    const run = staged(hall('@....T'));
    run.play(run.aim('oil', 'T'));
    expect(run.foe.burnt).toBe(true);
  });

  test("won't go beside a flame", () => {
    const run = staged('##Y##\n.@..T\n#####', { T: ALERT });
    expect(run.play(...times(6, 'wait'))).not.toContain('challenged');
  });
});

describe('a foe at close quarters', () => {
  test.each(['wait', 'step north'])('strikes for the price of fleeing at %s, as marked and told', (command) => {
    const run = challenged('O');
    expect(run.notices()).toContain('lose 4 health');
    run.play(command);
    expect(run.player.health).toBe(16);
  });

  test('is counted with any other, and the price of fleeing is told apart', () => {
    const run = staged('g........\n@g......T\n.........', { g: { ...ALERT, master: null }, T: ALERT });
    expect(run.notices()).toBe('Fight, or lose 2 health a move.\nFleeing costs 6 health.');
  });

  test('never kills', () => {
    const run = challenged('T');
    run.play(...times(10, 'wait'));
    expect([run.player.health, run.state.fate]).toEqual([1, null]);
  });
});

test.each([
  ['g', '@.g', 'J'],
  ['g', '@.......g', 'K'],
  ['h', '@.h', 'K'],
])('after a flight, %s from %s is in cave %s', (mark, row, cave) => {
  const run = staged(hall(row), { [mark]: ALERT });
  run.play('flee');
  expect(run.foe.cave).toBe(cave);
});

describe('beasts', () => {
  test("are nobody's foes: they can't be attacked, and bar no search", () => {
    const run = staged(hall('@i......'));
    expect(run.refusal('attack')).toContain('nobody here');
    expect(run.play('examine', 'go west')).not.toContain('slipped');
  });

  test('bats burst at a stone, daze all near and put out torches', () => {
    const run = staged(hall(`@....b${'.'.repeat(BURST - 1)}hO`), { player: DARK });
    run.play(run.aim('stone', 'b'));
    expect(run.isAlive(run.cast.b)).toBe(false);
    expect([run.cast.h.dazed, run.cast.h.doused, run.foe.dazed]).toEqual([LASTS.bats - 1, true, 0]);
  });

  test('bats burst at the lantern, as marked, and treat the player alike', () => {
    const run = staged(hall('@..b'));
    expect(run.isWatched(run.player.at + 1)).toBe(true);
    run.play('step east');
    expect(run.player).toMatchObject({ lit: false, dazed: LASTS.bats - 1 });
  });

  test('a shrieker feels a step beside it, and everyone comes', () => {
    const run = staged(hall('@.s..........O.g'), { player: DARK });
    run.play('step east');
    expect([run.foe.goal, run.cast.g.goal]).toEqual([run.find('s'), run.find('s')]);
  });

  test('a widow bites a snared monster, once', () => {
    const run = staged('1.vOi\n#####\n@....\n.....', { O: { beat: ['1'] }, player: DARK });
    run.play('wait', 'wait', 'wait');
    expect(run.foe.health).toBe(10);
  });

  test('a widow bites a snared player, who is asked first, and minds no lantern', () => {
    const run = staged(hall('@x.i'));
    expect(run.isWatched(run.find('x'))).toBe(false);
    expect(run.play('step east')).toEqual([]);
    run.play('yes');
    expect(run.player.health).toBe(13);
  });

  test('a firebug crawls to a noise, and bursts into flame when struck', () => {
    const run = staged('......O...\n@.....1..f\n..........', { glow: '1', O: { dazed: 99 }, player: DARK });
    run.play(run.aim('stone', '1'), 'wait', 'wait', 'wait');
    expect(run.cast.f.at).toBe(run.find('1'));
    run.play(run.aim('stone', '1'));
    expect([run.isAlive(run.cast.f), run.foe.burnt]).toEqual([false, true]);
  });

  test('an aurochs charges away from a noise, as marked, through whoever is there', () => {
    const run = staged(hall('@.1.a...g.O'), { player: DARK });
    run.play(run.aim('stone', '1'));
    expect(run.marked('blow')).toEqual(expect.arrayContaining([run.cast.g.at, run.foe.at]));
    run.play('wait');
    expect([run.isAlive(run.cast.g), run.foe.health, run.foe.dazed]).toEqual([false, 10, LASTS.crash - 1]);
  });

  test.each(['@.1.a...g.O', '@.1.a.#'])('and after one charge it is gone: %s', (row) => {
    const run = staged(hall(row), { player: DARK });
    run.play(run.aim('stone', '1'));
    expect(run.isAlive(run.cast.a)).toBe(true);
    expect(run.play('wait')).toContain('stampeded');
    expect(run.isAlive(run.cast.a)).toBe(false);
  });
});

describe('a monster whose way is stopped by one that it cannot push past', () => {
  /** It is sent to the 1. The way round, by the south, is 20 steps longer. */
  function sent(blocker: string, isWayRound: boolean, more = {}) {
    const sides = isWayRound ? '#.###.#' : '#######';
    const picture = [`.O.${blocker}..1`, ...times(9, sides), '#.....#', ...times(6, '#######'), '######@'];
    const run = staged(picture.join('\n'), { ...more, player: { lit: false } });
    Object.assign(run.cast.O, { mood: 'searching', goal: run.find('1'), linger: 3 });
    return run;
  }
  const blockers = [
    ['a beast', 'a', {}],
    ['a beast that has no post', 'a', { a: { roams: true } }],
    ['the pedlar', 'P', {}],
    ['a sleeper', 'g', { g: { mood: 'asleep' } }],
  ];

  test.each(blockers)('goes round %s, however far that is', (_, blocker, more) => {
    const run = sent(blocker, true, more);
    const visited = times(40, 'wait').map((command) => run.play(command) && run.cast.O.at);
    expect(visited).toContain(run.find('1'));
  });

  test.each(blockers)('gives up if there is no way round %s', (_, blocker, more) => {
    const run = sent(blocker, false, more);
    run.play(...times(8, 'wait'));
    expect(run.cast.O).toMatchObject({ at: run.find('O'), goal: null, mood: 'watching' });
  });
});
