import type { Dice, Range } from '../engine/dice';
import type { Attribute } from '../engine/hero';
import { byAttribute, sum } from './attributes';
import { arranged, bestThree, chosen, type Roll, type Rolls, withExtraDie } from './rolls';
import type { HeroClass } from './rulebook';

export const METHOD_IDS = ['direct', '4d6', '4d6-bonus', 'ix', 'standard-array', 'point-buy'] as const;
export type MethodId = (typeof METHOD_IDS)[number];

export const TYPED_SCORES: Range = [3, 24];
export const BOUGHT_SCORES: Range = [8, 15];
export const BUDGET = 27;
export const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8];
const SUGGESTED_BUY = [15, 14, 14, 10, 10, 8];

export interface Method {
  title: string;
  rule: string;
  /** Whether it throws dice, so that there is something to reroll. */
  random: boolean;
  /** What the player may do to the scores that it starts with. */
  handling: 'type' | 'swap' | 'buy' | 'keep';
  start(heroClass: HeroClass, dice: Dice): Rolls;
}

export const ninthMethodDice = (heroClass: HeroClass, attribute: Attribute): number =>
  9 - heroClass.ranking.indexOf(attribute);

function fourDiceWithBonus(dice: Dice): Roll {
  const roll = bestThree(4, dice);
  return roll.score >= 16 ? withExtraDie(roll, dice) : roll;
}

export const METHODS: Record<MethodId, Method> = {
  direct: {
    title: 'Direct entry',
    rule: `Type the six scores, each from ${TYPED_SCORES.join(' to ')}.`,
    random: false,
    handling: 'type',
    start: () => byAttribute(() => chosen(10)),
  },
  '4d6': {
    title: '4d6',
    rule: 'Roll 4d6 and drop the lowest.',
    random: true,
    handling: 'swap',
    start: (_, dice) => byAttribute(() => bestThree(4, dice)),
  },
  '4d6-bonus': {
    title: '4d6 with bonus',
    rule: 'As 4d6, and a score of 16 or more gains another 1d6.',
    random: true,
    handling: 'swap',
    start: (_, dice) => byAttribute(() => fourDiceWithBonus(dice)),
  },
  ix: {
    title: 'Method IX',
    rule: "The best three of 9d6 to 4d6, by the class's needs.",
    random: true,
    handling: 'keep',
    start: (heroClass, dice) => byAttribute((attribute) => bestThree(ninthMethodDice(heroClass, attribute), dice)),
  },
  'standard-array': {
    title: 'Standard array',
    rule: `Place ${STANDARD_ARRAY.join(', ')} as you like.`,
    random: false,
    handling: 'swap',
    start: (heroClass) => arranged(STANDARD_ARRAY.map(chosen), heroClass),
  },
  'point-buy': {
    title: 'Point buy',
    rule: `Spend ${BUDGET} points on scores from ${BOUGHT_SCORES.join(' to ')}.`,
    random: false,
    handling: 'buy',
    start: (heroClass) => arranged(SUGGESTED_BUY.map(chosen), heroClass),
  },
};

/** Each step up from 8 costs a point, and each past 13 costs two. */
export const costOf = (score: number): number => score - 8 + Math.max(0, score - 13);

export const pointsLeft = (rolls: Rolls): number =>
  BUDGET - sum(Object.values(rolls).map(({ score }) => costOf(score)));
