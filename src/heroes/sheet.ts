import { ATTRIBUTES, type Attribute, type Hero } from '../engine/hero';
import { byAttribute, modifierOf, type Scores } from './attributes';
import { type Attack, armourClassOf, attacksOf, speedOf } from './equipment';
import { combined, type Effects } from './features';
import { type Allowance, increasesOf, pointsAt } from './increases';
import type { MethodId } from './methods';
import type { Roll, Rolls } from './rolls';
import type { HeroClass, Race } from './rulebook';
import { type SkillFigures, skillFigures, trainedSkills } from './skills';

export const SPELL_LEVELS = 9;

export interface HeroChoices {
  name: string;
  level: number;
  race: Race;
  class: HeroClass;
  method: MethodId;
  rolls: Rolls;
  /** Where the race's free bonuses went. */
  picks: Attribute[];
  /** Where the player put points of ability score increases. The class's ranking places the rest. */
  placed?: Attribute[];
}

/** All that the first release wrote on a sheet. */
export interface BasicSheet extends Omit<Hero, 'knack' | 'trait'> {
  primary: Attribute;
  method: MethodId;
  /** The scores before the race's bonus and any increase. */
  rolled: Scores;
  bonuses: Scores;
  scores: Scores;
  hitDie: number;
  hitPoints: number;
  proficiency: number;
  dice: Record<Attribute, Omit<Roll, 'score'>>;
}

export interface Sheet extends Hero, BasicSheet, SkillFigures {
  increases: Scores;
  saves: Scores;
  saveProficiencies: Attribute[];
  armourClass: number;
  speed: number;
  size: Race['size'];
  attacks: Attack[];
  /** For spells of the 1st level to the 9th. */
  spellSlots: number[];
  spellcasting: { attribute: Attribute; saveDC: number; attack: number } | null;
  /** The class's, then the race's. */
  features: string[];
  equipment: string[];
  languages: string[];
}

export const proficiencyAt = (level: number): number => Math.ceil(level / 4) + 1;

/** The full die at level 1 and its average rounded up after, each with Con, and each at least 1. */
export const hitPointsAt = (level: number, hitDie: number, con: number): number =>
  Math.max(1, hitDie + con) + (level - 1) * Math.max(1, hitDie / 2 + 1 + con);

export const scoreWith = (rolled: number, bonus: number): number => Math.max(1, rolled + bonus);

const bonusesOf = ({ race, picks }: HeroChoices): Scores =>
  byAttribute((attribute) => race.bonuses[attribute] + (picks.includes(attribute) ? 1 : 0));

/** The scores before any increase. */
function startingScores(choices: HeroChoices): Scores {
  const bonuses = bonusesOf(choices);
  return byAttribute((attribute) => scoreWith(choices.rolls[attribute].score, bonuses[attribute]));
}

export const allowanceOf = (choices: HeroChoices): Allowance => ({
  points: pointsAt(choices.level, choices.class),
  scores: startingScores(choices),
});

const trainedSaves = ({ saves }: HeroClass, effects: Effects): Attribute[] =>
  ATTRIBUTES.filter((each) => saves.includes(each) || effects['all-saves'] || (each === 'wis' && effects['wis-save']));

function spellsOf(
  { level, class: { spells } }: HeroChoices,
  modifiers: Scores,
): Pick<Sheet, 'spellSlots' | 'spellcasting'> {
  const slots = spells?.slots.findLast((row) => row.level <= level)?.slots;
  if (!spells || !slots) return { spellSlots: Array<number>(SPELL_LEVELS).fill(0), spellcasting: null };
  const attack = proficiencyAt(level) + modifiers[spells.casting];
  return { spellSlots: slots, spellcasting: { attribute: spells.casting, saveDC: 8 + attack, attack } };
}

/** The sheet with exactly these increases. */
export function sheetWith(choices: HeroChoices, increases: Scores): Sheet {
  const { name, level, race, class: heroClass, method, rolls } = choices;
  const starting = startingScores(choices);
  const scores = byAttribute((attribute) => starting[attribute] + increases[attribute]);
  const modifiers = byAttribute((attribute) => modifierOf(scores[attribute]));
  const proficiency = proficiencyAt(level);
  const [learnt, inborn] = [heroClass.features(level), race.features(level)];
  const effects = combined(learnt.effects, inborn.effects);
  const saveProficiencies = trainedSaves(heroClass, effects);
  const aura = effects.aura ? Math.max(1, modifiers.cha) : 0;
  const skills = trainedSkills([...heroClass.skills, ...race.skills], effects.skills ?? 0, heroClass.ranking);
  return {
    name,
    level,
    race: race.name,
    class: heroClass.name,
    primary: heroClass.primary,
    method,
    rolled: byAttribute((attribute) => rolls[attribute].score),
    bonuses: bonusesOf(choices),
    increases,
    scores,
    modifiers,
    hitDie: heroClass.hitDie,
    hitPoints: hitPointsAt(level, heroClass.hitDie, modifiers.con),
    proficiency,
    dice: byAttribute((attribute) => {
      const { kept, dropped, extra } = rolls[attribute];
      return { kept, dropped, extra };
    }),
    saves: byAttribute((each) => modifiers[each] + aura + (saveProficiencies.includes(each) ? proficiency : 0)),
    saveProficiencies,
    ...skillFigures(skills, modifiers, proficiency, effects),
    armourClass: armourClassOf(heroClass.equipment, modifiers, effects),
    speed: speedOf(race.speed, heroClass.equipment, scores.str, effects),
    size: race.size,
    attacks: attacksOf(heroClass.equipment, { modifiers, proficiency, isSmall: race.size === 'small' }, effects),
    ...spellsOf(choices, modifiers),
    features: [...learnt.names, ...inborn.names],
    equipment: heroClass.equipment.names,
    languages: race.languages,
    knack: heroClass.knack,
    trait: race.trait,
  };
}

export const sheetOf = (choices: HeroChoices): Sheet =>
  sheetWith(choices, increasesOf(startingScores(choices), choices.level, choices.class, choices.placed ?? []));
