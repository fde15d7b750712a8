import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { fight, healthAfter } from '../../src/engine/duel';
import { oddsOf, percent, worstCostOf } from '../../src/engine/odds';
import { ScriptedDice } from '../support/dice';

const fighter = (health, attack, defence, damage) => ({ health, attack, defence, damage });
const duel = (player, foe, extras = {}) => ({
  player,
  foe,
  luck: 0,
  ambush: 0,
  fire: 0,
  extraWound: 0,
  burn: 0,
  ...extras,
});
const story = (terms, script) => fight(terms, new ScriptedDice(script)).map((blow) => `${blow.kind} ${blow.wound}`);

describe('a fight', () => {
  test('the higher roll wounds by damage less defence, and a tie does nothing', () => {
    const terms = duel(fighter(10, 3, 1, 5), fighter(3, 4, 2, 4));
    expect(story(terms, [5, 4, 2, 10, 10, 2, 100])).toEqual(['tie 0', 'hurt 3', 'hit 3']);
  });

  test('a won round wounds by at least 1', () => {
    expect(story(duel(fighter(1, 0, 9, 1), fighter(2, 0, 9, 1)), [9, 2, 100, 2, 9])).toEqual(['hit 1', 'hurt 1']);
  });

  test('each point of luck is a 4% chance to ignore defence', () => {
    const terms = duel(fighter(9, 0, 0, 5), fighter(6, 0, 4, 1), { luck: 10 });
    expect(story(terms, [9, 2, 41, 9, 2, 40])).toEqual(['hit 1', 'lucky 5']);
  });

  test('the ambush comes first, and only a living foe breathes fire, once', () => {
    const terms = duel(fighter(9, 0, 0, 5), fighter(12, 0, 0, 1), { ambush: 10, fire: 6 });
    expect(story(terms, [9, 2, 100])).toEqual(['ambush 10', 'fire 6', 'hit 5']);
    expect(story({ ...terms, ambush: 12 }, [])).toEqual(['ambush 12']);
  });

  test('cruelty goes past armour, and a burning foe loses after every round that both survive', () => {
    const terms = duel(fighter(6, 0, 9, 1), fighter(9, 0, 9, 1), { extraWound: 2, burn: 1 });
    expect(story(terms, [5, 5, 2, 9, 2, 9])).toEqual(['tie 0', 'burn 1', 'hurt 3', 'burn 1', 'hurt 3']);
  });
});

/** The chance of winning with each health left, by trying all 81 rolls of every round. */
function bruteForce({ player, foe, luck, ambush, fire, extraWound, burn }) {
  const faces = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const leads = faces.flatMap((mine) => faces.map((its) => player.attack + mine - foe.attack - its));
  const rounds = burn > 0 ? leads : leads.filter((lead) => lead !== 0);
  const lucky = Math.min(1, luck * 0.04);
  const known = new Map();
  const from = (health, foeHealth) => {
    if (health <= 0 || foeHealth <= 0) return new Map(health > 0 ? [[health, 1]] : []);
    const key = `${health} ${foeHealth}`;
    if (known.has(key)) return known.get(key);
    const ends = new Map();
    const follow = (share, hurt, dealt) => {
      for (const [left, chance] of from(health - hurt, foeHealth - dealt - burn))
        ends.set(left, (ends.get(left) ?? 0) + (chance * share) / rounds.length);
    };
    for (const lead of rounds) {
      if (lead > 0) follow(lucky, 0, player.damage);
      if (lead > 0) follow(1 - lucky, 0, Math.max(1, player.damage - foe.defence));
      else follow(1, lead < 0 ? Math.max(1, foe.damage - player.defence) + extraWound : 0, 0);
    }
    known.set(key, ends);
    return ends;
  };
  return from(player.health - (foe.health > ambush ? fire : 0), foe.health - ambush);
}

describe('the odds', () => {
  test('are exact with any ambush, fire, burning and Doom', () => {
    const upTo = (most, least = 0) => fc.integer({ min: least, max: most });
    const fighters = fc.record({ health: upTo(14, 1), attack: upTo(11), defence: upTo(6), damage: upTo(8, 1) });
    const duels = fc.record({
      player: fighters,
      foe: fighters,
      luck: upTo(30),
      ambush: upTo(6),
      fire: upTo(5),
      extraWound: upTo(3),
      burn: upTo(2),
    });
    const isExact = (terms) => {
      const wins = [...bruteForce(terms)].map(([left, chance]) => [terms.player.health - left, chance]);
      const within = (most) => wins.reduce((sum, [cost, chance]) => sum + (cost <= most ? chance : 0), 0);
      const win = within(Infinity);
      expect(oddsOf(terms).win).toBeCloseTo(win, 10);
      if (win === 0) return;
      expect(oddsOf(terms).cost).toBeCloseTo(wins.reduce((sum, [cost, chance]) => sum + cost * chance, 0) / win, 8);
      expect(within(worstCostOf(terms)) / win).toBeGreaterThan(0.95 - 1e-9);
      expect(within(worstCostOf(terms) - 1) / win).toBeLessThan(0.95 + 1e-9);
    };
    fc.assert(fc.property(duels, isExact), { seed: 1, numRuns: 300 });
  });

  test.each([
    ['a Hobgoblin', duel(fighter(20, 5, 1, 3), fighter(8, 5, 4, 4), { luck: 10 })],
    ['the Dragon', duel(fighter(20, 11, 19, 11), fighter(35, 13, 14, 10), { luck: 9, ambush: 22, fire: 5 })],
    [
      'a burning Troll, at Doom 3',
      duel(fighter(20, 9, 13, 11), fighter(24, 10, 8, 7), { luck: 9, extraWound: 3, burn: 1 }),
    ],
    ['a luckless brawl', duel(fighter(12, 2, 0, 3), fighter(10, 3, 0, 3))],
  ])('match 100,000 real fights with %s', (name, terms) => {
    const dice = new Dice(name);
    const wins = Array.from({ length: 100_000 }, () => healthAfter(fight(terms, dice))).filter((left) => left > 0);
    const { win, cost } = oddsOf(terms);
    expect(wins.length / 100_000).toBeCloseTo(win, 2);
    expect(terms.player.health - wins.reduce((a, b) => a + b) / wins.length).toBeCloseTo(cost, 1);
  });

  test('fire that kills leaves no chance', () => {
    expect(oddsOf(duel(fighter(5, 99, 0, 9), fighter(1, 0, 0, 1), { fire: 5 })).win).toBe(0);
  });

  test('only a certainty reads as one', () => {
    expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  });
});
