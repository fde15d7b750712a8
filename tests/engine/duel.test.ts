import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { fight, healthAfter } from '../../src/engine/duel';
import { oddsOf, percent } from '../../src/engine/odds';
import { ScriptedDice } from '../support/dice';

const fighter = (health, attack, defence, damage) => ({ health, attack, defence, damage });
const duel = (player, foe, extras = {}) => ({ player, foe, luck: 0, ambush: 0, fire: 0, ...extras });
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
});

describe('the odds', () => {
  test.each([
    ['a Hobgoblin', duel(fighter(20, 5, 1, 3), fighter(8, 5, 4, 4), { luck: 10 })],
    ['the Dragon', duel(fighter(20, 11, 19, 11), fighter(35, 13, 14, 10), { luck: 9, ambush: 22, fire: 5 })],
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
