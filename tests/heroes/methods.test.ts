import { beforeEach, describe, expect, test } from 'vitest';
import { ATTRIBUTES } from '../../src/engine/hero';
import { rollHeroes } from '../../src/heroes/interview';
import { costOf, METHODS, pointsLeft } from '../../src/heroes/methods';
import { ScriptedDice } from '../support/dice';
import { hero, homeWith, outline } from './support';

beforeEach(() => void homeWith());

/** The exact chance of each total, found by following the best three dice through every throw. */
function bestThreeOdds(count: number) {
  let hands = new Map([['', 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map<string, number>();
    for (const [hand, chance] of hands) {
      for (const face of '123456') {
        const best = [...hand, face].sort().slice(-3).join('');
        next.set(best, (next.get(best) ?? 0) + chance / 6);
      }
    }
    hands = next;
  }
  const odds = Array(25).fill(0);
  for (const [hand, chance] of hands) odds[+hand[0] + +hand[1] + +hand[2]] += chance;
  return odds;
}

function bonusOdds() {
  const odds = Array(25).fill(0);
  for (const [score, chance] of bestThreeOdds(4).slice(0, 19).entries()) {
    if (score < 16) odds[score] += chance;
    else for (let face = 1; face <= 6; face++) odds[score + face] += chance / 6;
  }
  return odds;
}

const HEROES = 40_000;

function tally(method: string) {
  const counts = Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, Array(25).fill(0)]));
  const heroes = rollHeroes(outline({ method }), 'distribution');
  for (let count = 0; count < HEROES; count++) {
    const { rolled } = heroes.next().value;
    for (const attribute of ATTRIBUTES) counts[attribute][rolled[attribute]]++;
  }
  return counts;
}

/** Every total must come up within four standard deviations of its exact share, and an impossible one never. */
const misfits = (counts: number[], odds: number[]) =>
  odds.flatMap((chance, score) => {
    const allowed = chance === 0 ? 0 : 4 * Math.sqrt(HEROES * chance * (1 - chance)) + 1;
    return Math.abs(counts[score] - HEROES * chance) > allowed ? [score] : [];
  });

describe('each method matches its exact distribution', () => {
  test('the exact odds agree with the known ones for 4d6', () => {
    expect(bestThreeOdds(4)[18]).toBeCloseTo(21 / 1296, 12);
    expect(bestThreeOdds(4)[3]).toBeCloseTo(1 / 1296, 12);
  });

  test.each([
    ['4d6', bestThreeOdds(4)],
    ['4d6-bonus', bonusOdds()],
  ])('%s', (method, odds) => {
    for (const counts of Object.values(tally(method))) expect(misfits(counts, odds)).toEqual([]);
  });

  test('ix gives the Fighter Str 9, Con 8, Int 7, Dex 6, Wis 5 and Cha 4 dice, and not one fewer', () => {
    const counts = tally('ix');
    for (const [attribute, dice] of Object.entries({ str: 9, con: 8, int: 7, dex: 6, wis: 5, cha: 4 })) {
      expect(misfits(counts[attribute], bestThreeOdds(dice))).toEqual([]);
      expect(misfits(counts[attribute], bestThreeOdds(dice - 1))).not.toEqual([]);
    }
  });
});

test('4d6-bonus gives a die at 16 and none at 15', () => {
  const dice = new ScriptedDice([5, 1, 6, 5, 3, 5, 5, 2, 5, ...Array(16).fill(1)]);
  const { str, dex } = METHODS['4d6-bonus'].start(outline().class, dice);
  expect(str).toEqual({ score: 19, kept: [6, 5, 5], dropped: [1], extra: [3] });
  expect(dex).toEqual({ score: 15, kept: [5, 5, 5], dropped: [2], extra: [] });
});

test("the standard array goes by the class's ranking", () => {
  expect(hero({ method: 'standard-array' }).rolled).toEqual({ str: 15, con: 14, int: 13, dex: 12, wis: 10, cha: 8 });
});

test('point buy has the usual prices, and its suggestion spends every point', () => {
  expect([8, 9, 10, 11, 12, 13, 14, 15].map(costOf)).toEqual([0, 1, 2, 3, 4, 5, 7, 9]);
  expect(pointsLeft(METHODS['point-buy'].start(outline().class, new ScriptedDice([])))).toBe(0);
});

test('arranging keeps the same rolls, each with its dice, best first by the ranking', () => {
  const [fallen, placed] = [hero({ heroClass: 'Wizard' }), hero({ heroClass: 'Wizard', arrange: true })];
  const { int, con, dex, wis, cha, str } = placed.rolled;
  expect([int, con, dex, wis, cha, str]).toEqual(Object.values(fallen.rolled).sort((a, b) => b - a));
  expect(placed.dice.int.kept.reduce((a, b) => a + b)).toBe(int);
});
