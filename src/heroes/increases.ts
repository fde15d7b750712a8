import type { Refusal } from '../engine/game';
import { ATTRIBUTES, type Attribute } from '../engine/hero';
import { capitalise, counted, listed, printable } from '../engine/words';
import { attributeNamed, byAttribute, type Scores } from './attributes';
import type { HeroClass } from './rulebook';

const HIGHEST_SCORE = 20;
const HIGHEST_FOR_A_CHAMPION = 24;

/** Each ability score increase is worth two. */
export const pointsAt = (level: number, heroClass: HeroClass): number =>
  2 * heroClass.increases.filter((each) => each <= level).length;

/** An attribute for each point. */
export const pointsIn = (increases: Scores): Attribute[] =>
  ATTRIBUTES.flatMap((attribute) => Array<Attribute>(increases[attribute]).fill(attribute));

/** What the levels add to `scores`: first the points that the player placed, then the rest by the class's ranking. */
export function increasesOf(scores: Scores, level: number, heroClass: HeroClass, placed: Attribute[]): Scores {
  const increases = byAttribute(() => 0);
  const raise = (attribute: Attribute, most: number, limit: number): number => {
    const gain = Math.max(0, Math.min(most, limit - scores[attribute] - increases[attribute]));
    increases[attribute] += gain;
    return gain;
  };
  let left = pointsAt(level, heroClass);
  for (const attribute of placed) left -= raise(attribute, Math.min(1, left), HIGHEST_SCORE);
  for (const attribute of heroClass.ranking) left -= raise(attribute, left, HIGHEST_SCORE);
  const { champion = 0 } = heroClass.features(level).effects;
  for (const attribute of ['str', 'con'] as const) raise(attribute, champion, HIGHEST_FOR_A_CHAMPION);
  return increases;
}

/** The points that a player may place, and the scores that they would add to. */
export interface Allowance {
  points: number;
  scores: Scores;
}

/** Reads an attribute for each point, such as "str str con". */
export function readIncreases(words: string[], { points, scores }: Allowance): Attribute[] | Refusal {
  const unknown = words.find((word) => !attributeNamed(word));
  if (unknown !== undefined) {
    return { refused: `An increase goes to ${listed(ATTRIBUTES.map(capitalise), 'or')}, not "${printable(unknown)}".` };
  }
  const placed = words.flatMap((word) => attributeNamed(word) ?? []);
  if (placed.length > points) {
    return { refused: `That is ${counted(placed.length, 'point')}, with ${points || 'none'} to place.` };
  }
  const over = placed.find((one) => scores[one] + placed.filter((other) => other === one).length > HIGHEST_SCORE);
  return over ? { refused: `An increase can't take ${capitalise(over)} past ${HIGHEST_SCORE}.` } : placed;
}
