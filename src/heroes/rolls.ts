import type { Dice } from '../engine/dice';
import type { Attribute } from '../engine/hero';
import { byAttribute, sum } from './attributes';
import type { HeroClass } from './rulebook';

/** A score before the race's bonus, with the dice that made it. A score that was chosen has none. */
export interface Roll {
  score: number;
  kept: number[];
  dropped: number[];
  /** The die that a high score earned. */
  extra: number[];
}

export type Rolls = Record<Attribute, Roll>;

export const chosen = (score: number): Roll => ({ score, kept: [], dropped: [], extra: [] });

export function bestThree(count: number, dice: Dice): Roll {
  const faces: number[] = [];
  while (faces.length < count) faces.push(dice.roll(1, 6));
  const kept = faces.sort((a, b) => b - a).splice(0, 3);
  return { score: sum(kept), kept, dropped: faces, extra: [] };
}

export function withExtraDie(roll: Roll, dice: Dice): Roll {
  const face = dice.roll(1, 6);
  return { ...roll, score: roll.score + face, extra: [face] };
}

export const swapped = (rolls: Rolls, one: Attribute, other: Attribute): Rolls => ({
  ...rolls,
  [one]: rolls[other],
  [other]: rolls[one],
});

/** Puts the highest roll where the class needs it most, and so on down. */
export function arranged(rolls: readonly Roll[], heroClass: HeroClass): Rolls {
  const highestFirst = rolls.toSorted((a, b) => b.score - a.score);
  return byAttribute((attribute) => highestFirst[heroClass.ranking.indexOf(attribute)] as Roll);
}
