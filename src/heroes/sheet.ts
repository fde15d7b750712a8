import * as v from 'valibot';
import type { Range } from '../engine/dice';
import { ATTRIBUTES, type Attribute, type Hero } from '../engine/hero';
import { nameProblem } from '../engine/run/setup';
import { whole } from '../engine/schemas';
import { isPrintable } from '../engine/words';
import { byAttribute, modifierOf, type Scores } from './attributes';
import { METHOD_IDS, type MethodId, TYPED_SCORES } from './methods';
import type { Roll, Rolls } from './rolls';
import { GREATEST_BONUS, type HeroClass, HIT_DICE, LONGEST_ENTRY, type Race } from './rulebook';

export const LEVELS: Range = [1, 20];

export interface Choices {
  name: string;
  level: number;
  race: Race;
  class: HeroClass;
  method: MethodId;
  rolls: Rolls;
  /** Where the race's free bonuses went. */
  picks: Attribute[];
}

export interface Sheet extends Hero {
  primary: Attribute;
  method: MethodId;
  /** The scores before the race's bonus. */
  rolled: Scores;
  bonuses: Scores;
  scores: Scores;
  hitDie: number;
  hitPoints: number;
  proficiency: number;
  dice: Record<Attribute, Omit<Roll, 'score'>>;
}

export const proficiencyAt = (level: number): number => Math.ceil(level / 4) + 1;

/** The full die at level 1, its average rounded up after, and Con at every level. Even the frailest hero is alive. */
export const hitPointsAt = (level: number, hitDie: number, con: number): number =>
  Math.max(1, hitDie + (level - 1) * (hitDie / 2 + 1) + level * con);

const scoreWith = (rolled: number, bonus: number): number => Math.max(1, rolled + bonus);

export function sheetOf({ name, level, race, class: heroClass, method, rolls, picks }: Choices): Sheet {
  const rolled = byAttribute((attribute) => rolls[attribute].score);
  const bonuses = byAttribute((attribute) => race.bonuses[attribute] + (picks.includes(attribute) ? 1 : 0));
  const scores = byAttribute((attribute) => scoreWith(rolled[attribute], bonuses[attribute]));
  const modifiers = byAttribute((attribute) => modifierOf(scores[attribute]));
  return {
    name,
    level,
    race: race.name,
    class: heroClass.name,
    primary: heroClass.primary,
    method,
    rolled,
    bonuses,
    scores,
    modifiers,
    hitDie: heroClass.hitDie,
    hitPoints: hitPointsAt(level, heroClass.hitDie, modifiers.con),
    proficiency: proficiencyAt(level),
    dice: byAttribute((attribute) => {
      const { kept, dropped, extra } = rolls[attribute];
      return { kept, dropped, extra };
    }),
  };
}

const entryName = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.maxLength(LONGEST_ENTRY),
  v.check(isPrintable, 'holds a control character'),
);
const six = <T>(each: v.GenericSchema<T>): v.GenericSchema<Record<Attribute, T>> => v.object(byAttribute(() => each));
const faces = (most: number): v.GenericSchema<number[]> => v.pipe(v.array(whole(1, 6)), v.maxLength(most));

const addsUp = ({ rolled, bonuses, scores, modifiers }: Sheet): boolean =>
  ATTRIBUTES.every(
    (attribute) =>
      scores[attribute] === scoreWith(rolled[attribute], bonuses[attribute]) &&
      modifiers[attribute] === modifierOf(scores[attribute]),
  );

/** Checks a sheet that comes from a file: a saved hero's, or a run's. */
export const sheetSchema: v.GenericSchema<unknown, Sheet> = v.pipe(
  v.object({
    name: v.pipe(
      v.string(),
      v.check((name) => nameProblem(name) === null, 'is empty, too long or unprintable'),
    ),
    level: whole(...LEVELS),
    race: entryName,
    class: entryName,
    primary: v.picklist(ATTRIBUTES),
    method: v.picklist(METHOD_IDS),
    rolled: six(whole(...TYPED_SCORES)),
    bonuses: six(whole(-GREATEST_BONUS, GREATEST_BONUS)),
    scores: six(v.number()),
    modifiers: six(v.number()),
    hitDie: v.pipe(v.number(), v.values(HIT_DICE)),
    hitPoints: whole(1, 999),
    proficiency: whole(2, 6),
    dice: six(v.object({ kept: faces(3), dropped: faces(6), extra: faces(1) })),
  }),
  v.check((sheet) => addsUp(sheet), "the scores and modifiers don't follow from the rolls and bonuses"),
);
