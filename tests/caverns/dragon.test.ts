import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { SKILLS } from '../../src/engine/game';
import { TUNING } from '../../src/games/caverns/skills';
import { begun, challenged, hall, seeds, setupOf, staged } from './support';

const BANE = ['Axe', 'Chainmail', 'Boots'];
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
    run.player.health = 99;
    run.play('attack');
    expect(kindsIn(run).slice(0, 2)).toEqual(['ambush 22', 'fire 7']);
    expect(kindsIn(run).filter((blow) => blow.startsWith('fire'))).toHaveLength(1);
  });
});

describe('the hunting Dragon', () => {
  function caught(health, gear = []) {
    const run = staged(hall('@D........'));
    for (const piece of gear) run.wear(piece);
    run.player.health = health;
    Object.assign(run.foe, { hunting: true, mood: 'alert', wait: 1 });
    run.play('wait');
    return run;
  }

  test('breathes as it challenges, which never kills', () => {
    expect([20, 15, 1].map((health) => caught(health).player.health)).toEqual([5, 1, 1]);
  });

  test('has no breath left for the fight that follows', () => {
    const run = caught(99, BANE);
    expect(run.player.health).toBe(92);
    run.play('attack');
    expect(kindsIn(run).filter((blow) => blow.startsWith('fire'))).toEqual([]);
  });

  test('comes for a player who ignores the warning', () => {
    const run = staged();
    const dragon = run.put('D', 'L', { rest: 1 });
    run.play('examine');
    expect(run.notices()).toContain('HERE next turn');
    expect(run.play('examine')).toContain('arrived');
    expect(dragon).toMatchObject({ cave: 'K', mood: 'alert' });
  });

  test.each(SKILLS)('on %s is heard a turn before each move, and never catches one who heeds it', (skill) => {
    for (const seed of seeds(6)) {
      const run = begun(setupOf(seed, skill));
      const [dragon] = run.state.creatures;
      const dice = new Dice(seed);
      run.state.creatures = [dragon];
      run.player.oil = 999;
      const moves = [];
      while (run.state.turn < 70) {
        const from = dragon.cave;
        const heard = run.setup.content.map.caves.find(({ name }) => name === run.event('dragon')?.cave)?.id;
        const { cues, exits, cave } = run.view().facts.knowledge;
        const isHot = (way) => cues.some(({ direction, sign }) => direction === way.direction && sign === 'heat');
        run.play(`go ${dice.pick(exits[cave].filter((way) => way.to !== heard && !isHot(way))).direction}`);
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
