import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { SKILLS } from '../../src/engine/game';
import { SIZE } from '../../src/engine/grid';
import { caverns } from '../../src/games/caverns/game';
import { TUNING } from '../../src/games/caverns/skills';
import { BANE, begun, challenged, hall, seeds, setupOf, staged, times } from './support';

const kindsIn = (run) => run.events.filter(({ type }) => type === 'blow').map(({ kind, wound }) => `${kind} ${wound}`);

describe('fighting the Dragon', () => {
  test.each(BANE)('is refused, with the reason, until the %s is in use too', (missing) => {
    const run = challenged('D');
    run.wear(...BANE.filter((short) => short !== missing));
    run.give(missing);
    expect(run.refusal('attack')).toContain('the Axe, the Chainmail and the Boots');
    run.play(`use ${missing.toLowerCase()}`);
    expect(run.view().offers.map(({ command }) => command)).toContain('attack');
  });

  test('its fire follows the ambush, comes once, ignores defence and is halved by the Chainmail', () => {
    const run = staged(hall('@D........'));
    run.wear(...BANE);
    Object.assign(run.player, { health: 99, lit: false });
    run.insist('attack');
    expect(kindsIn(run).slice(0, 2)).toEqual(['ambush 17', 'fire 7']);
    expect(kindsIn(run).filter((blow) => blow.startsWith('fire'))).toHaveLength(1);
  });
});

describe("the Dragon's breath", () => {
  function breathedOn(health, gear = []) {
    const run = staged(hall('@...D.....'), { D: { mood: 'alert' }, player: { health } });
    run.wear(...gear);
    expect(run.marked('blow')).toContain(run.player.at);
    run.play('wait');
    return run;
  }

  test('is marked, and never kills', () => {
    expect([20, 15, 1].map((health) => breathedOn(health).player.health)).toEqual([5, 1, 1]);
  });

  test('leaves no fire for the fight that follows', () => {
    const run = breathedOn(99, BANE);
    expect(run.player.health).toBe(92);
    run.insist('attack');
    expect(kindsIn(run).filter((blow) => blow.startsWith('fire'))).toEqual([]);
  });

  test.each([
    ['adventurer', 1],
    ['rookie', 0],
  ])('on %s comes back %i times, on the move that the notice counts down to', (skill, count) => {
    const run = staged(hall('@.........D.1'), { skill, player: { lit: false } });
    run.wear(...BANE);
    run.foe.intent = { move: 'breath', squares: [run.find('1')] };
    run.play('wait');
    expect(run.notices().includes('Its fire is back in 10 moves.')).toBe(count > 0);
    expect(run.play(...times(9, 'wait'))).toEqual([]);
    expect(run.play('wait')).toEqual(times(count, 'rekindled'));
    expect(run.edges().filter((edge) => edge.startsWith('foe fire'))).toHaveLength(count);
  });

  test('is blocked by a pillar, and carried by gas', () => {
    const run = staged('........\n........\n@.1|.2.D\n....?...\n####?###', {
      D: { mood: 'alert', goal: 3 * SIZE + 6 },
    });
    const marked = run.marked('blow');
    expect([run.find('2'), run.find('?') + SIZE, run.find('1')].map((at) => marked.includes(at))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('can be baited with a stone, and burns its own helper; but is back on the next visit', () => {
    const run = staged(hall('@.....1h.D'), { h: { dazed: 9 }, player: { lit: false } });
    run.play(run.aim('stone', '1'), 'wait');
    expect([run.foe.spent, run.isAlive(run.cast.h), run.player.health]).toEqual([true, false, 20]);
    run.play('go west', 'go east');
    expect(run.foe.spent).toBe(false);
  });
});

test.each([
  ['a rockfall', '@.../D', 'roof', 'stone', '/'],
  ['a blast', '@...?D', 'gas', 'oil', '?'],
  ['a fall', '@...-D', 'plank', 'stone', '-'],
])('%s wounds the Dragon, but never kills it', (_, row, on, missile, target) => {
  const healthAfter = (health) => {
    const run = staged(hall(row), { D: { on, health, maxHealth: 36 } });
    run.insist(run.aim(missile, target));
    run.play(...times(3, 'wait'));
    return run.isAlive(run.foe) && run.foe.health;
  };
  expect([36, 13, 1].map(healthAfter)).toEqual([24, 12, 1]);
});

test('helpers left in the lair are not said to scatter from a fight elsewhere', () => {
  const run = challenged('D', { player: { attack: 99, health: 99 } });
  run.put('h', 'T', { master: run.foe.id });
  run.wear(...BANE);
  expect(run.insist('attack').at(-1)).toBe('beaten');
});

describe('the hunting Dragon', () => {
  test('comes for a player who ignores the warning', () => {
    const run = staged();
    const dragon = run.put('D', 'L', { rest: 1 });
    run.play('examine');
    expect(run.notices()).toContain('lands HERE');
    expect(run.play('examine')).toContain('arrived');
    expect(dragon).toMatchObject({ cave: 'K', mood: 'alert' });
  });

  test.each(SKILLS)('on %s is heard a turn before each move, and never catches one who heeds it', (skill) => {
    for (const seed of seeds(3)) {
      const run = begun(setupOf(seed, skill));
      const [dragon] = run.state.creatures;
      const dice = new Dice(seed);
      run.state.creatures = [dragon];
      run.player.oil = 999;
      const moves = [];
      while (run.state.turn < 70) {
        const from = dragon.cave;
        const heard = run.setup.content.map.caves.find(({ name }) => name === run.event('dragon')?.cave)?.id;
        const { cues } = caverns.known(run.setup, run.state);
        const ways = run.delve().tunnels.from(run.state.cave);
        const isHot = (way) => cues.some(({ direction, sign }) => direction === way.direction && sign === 'heat');
        run.insist(`go ${dice.pick(ways.filter((way) => way.to !== heard && !isHot(way))).direction}`);
        expect(dragon.cave).toBe(heard ?? from);
        expect([run.state.cave, run.setup.content.map.entrance]).not.toContain(dragon.cave);
        if (heard) moves.push(run.state.turn);
      }
      expect(moves[0]).toBeGreaterThan(TUNING[skill].lair[0]);
      expect(moves[0]).toBeLessThanOrEqual(TUNING[skill].lair[1] + 1);
      expect(moves.length).toBeGreaterThan(2);
    }
  });
});

test('the warning that it is coming next door fits a notice, whichever the side', () => {
  const run = begun(setupOf('wings'));
  const delve = run.delve();
  for (const { direction, to } of delve.tunnels.from(run.state.cave)) {
    delve.dragon.data.heading = to;
    const { text } = run.view().notices.find((line) => line.text.includes('Dragon'));
    expect(text).toContain(direction);
    expect(text.length).toBeLessThanOrEqual(37);
  }
});
