import * as v from 'valibot';
import { ATTRIBUTES, type Attribute, type Hero, KNACKS, TRAITS } from '../engine/hero';
import { nameProblem } from '../engine/run/setup';
import { whole } from '../engine/schemas';
import { isPrintable } from '../engine/words';
import { byAttribute, modifierOf, type Scores } from './attributes';
import { METHOD_IDS, TYPED_SCORES } from './methods';
import { GREATEST_BONUS, HIT_DICE, LEVELS, LONGEST_ENTRY, SIZES } from './rulebook';
import { type BasicSheet, type Sheet, SPELL_LEVELS, scoreWith } from './sheet';
import { SKILL_NAMES } from './skills';

// Checks on a sheet that comes from a file: a saved hero's, or a run's.

const text = v.pipe(v.string(), v.check(isPrintable, 'holds a control character'));
const entryName = v.pipe(text, v.nonEmpty(), v.maxLength(LONGEST_ENTRY));
const figure = v.pipe(v.number(), v.safeInteger());
const attribute = v.picklist(ATTRIBUTES);
const skillNames = v.array(v.picklist(SKILL_NAMES));
const six = <T>(each: v.GenericSchema<T>): v.GenericSchema<Record<Attribute, T>> => v.object(byAttribute(() => each));
const faces = (most: number): v.GenericSchema<number[]> => v.pipe(v.array(whole(1, 6)), v.maxLength(most));

const BASIC = {
  name: v.pipe(
    v.string(),
    v.check((name) => nameProblem(name) === null, 'is empty, too long or unprintable'),
  ),
  level: whole(...LEVELS),
  race: entryName,
  class: entryName,
  primary: attribute,
  method: v.picklist(METHOD_IDS),
  rolled: six(whole(...TYPED_SCORES)),
  bonuses: six(whole(-GREATEST_BONUS, GREATEST_BONUS)),
  scores: six(v.number()),
  modifiers: six(v.number()),
  hitDie: v.pipe(v.number(), v.values(HIT_DICE)),
  hitPoints: whole(1, 999),
  proficiency: whole(2, 6),
  dice: six(v.object({ kept: faces(3), dropped: faces(6), extra: faces(1) })),
};

const FULL = {
  increases: six(whole(0, 23)),
  saves: six(figure),
  saveProficiencies: v.array(attribute),
  skills: v.object(v.entriesFromList(SKILL_NAMES, figure)),
  skillProficiencies: skillNames,
  expertise: skillNames,
  initiative: figure,
  passivePerception: figure,
  armourClass: figure,
  speed: figure,
  size: v.picklist(SIZES),
  attacks: v.array(
    v.object({
      name: text,
      bonus: figure,
      damage: text,
      type: text,
      range: v.nullable(text),
      disadvantage: v.boolean(),
    }),
  ),
  spellSlots: v.pipe(v.array(whole(0, 9)), v.length(SPELL_LEVELS)),
  spellcasting: v.nullable(v.object({ attribute, saveDC: figure, attack: figure })),
  features: v.array(text),
  equipment: v.array(text),
  languages: v.array(text),
};

const FOR_THE_GAMES = { knack: v.nullish(v.picklist(KNACKS), null), trait: v.nullish(v.picklist(TRAITS), null) };

const addsUp = ({ rolled, bonuses, increases, scores, modifiers }: BasicSheet & { increases?: Scores }): boolean =>
  ATTRIBUTES.every(
    (each) =>
      scores[each] === scoreWith(rolled[each], bonuses[each]) + (increases?.[each] ?? 0) &&
      modifiers[each] === modifierOf(scores[each]),
  );

const addingUp = <T extends BasicSheet>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> =>
  v.pipe(
    schema,
    v.check((sheet) => addsUp(sheet), "the scores and modifiers don't follow from the rolls, bonuses and increases"),
  );

export const basicSheetSchema: v.GenericSchema<unknown, BasicSheet> = addingUp(v.object(BASIC));

export const sheetSchema: v.GenericSchema<unknown, Sheet> = addingUp(v.object({ ...BASIC, ...FULL, ...FOR_THE_GAMES }));

/** A run keeps its hero as it came, so one that began under rules 1 has a basic sheet, and no knack or trait. */
export const runHeroSchema: v.GenericSchema<unknown, Hero> = addingUp(
  v.object({ ...BASIC, ...v.partial(v.object(FULL)).entries, ...FOR_THE_GAMES }),
);
