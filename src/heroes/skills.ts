import type { Attribute } from '../engine/hero';
import type { Scores } from './attributes';
import type { Effects } from './features';

const SKILLS = {
  Acrobatics: 'dex',
  'Animal Handling': 'wis',
  Arcana: 'int',
  Athletics: 'str',
  Deception: 'cha',
  History: 'int',
  Insight: 'wis',
  Intimidation: 'cha',
  Investigation: 'int',
  Medicine: 'wis',
  Nature: 'int',
  Perception: 'wis',
  Performance: 'cha',
  Persuasion: 'cha',
  Religion: 'int',
  'Sleight of Hand': 'dex',
  Stealth: 'dex',
  Survival: 'wis',
} satisfies Record<string, Attribute>;

export type SkillName = keyof typeof SKILLS;
export const SKILL_NAMES = Object.keys(SKILLS) as SkillName[];

export interface SkillFigures {
  /** The bonus to each of the eighteen. */
  skills: Record<SkillName, number>;
  skillProficiencies: SkillName[];
  /** Those that count proficiency twice. */
  expertise: SkillName[];
  initiative: number;
  passivePerception: number;
}

/** The skills that suit a ranking, the best first. */
export const skillsFor = (ranking: Attribute[]): SkillName[] =>
  ranking.flatMap((attribute) => SKILL_NAMES.filter((skill) => SKILLS[skill] === attribute));

/** A skill that both class and race grant frees a choice. Free choices go to Perception, then by the ranking. */
export function trainedSkills(granted: SkillName[], free: number, ranking: Attribute[]): SkillName[] {
  const trained = new Set(granted);
  const count = granted.length + free;
  if (trained.size === count) return granted;
  return [...new Set<SkillName>([...trained, 'Perception', ...skillsFor(ranking)])].slice(0, count);
}

export function skillFigures(
  trained: SkillName[],
  modifiers: Scores,
  proficiency: number,
  effects: Effects,
): SkillFigures {
  const untrained = effects['half-proficiency'] ? Math.floor(proficiency / 2) : 0;
  const expertise = trained.slice(0, effects.expertise ?? 0);
  const skills = {} as Record<SkillName, number>;
  for (const skill of SKILL_NAMES) skills[skill] = modifiers[SKILLS[skill]] + untrained;
  for (const skill of trained) {
    skills[skill] = modifiers[SKILLS[skill]] + proficiency * (expertise.includes(skill) ? 2 : 1);
  }
  return {
    skills,
    skillProficiencies: trained,
    expertise,
    initiative: modifiers.dex + untrained,
    passivePerception: 10 + skills.Perception,
  };
}
