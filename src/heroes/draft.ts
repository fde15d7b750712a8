import { Dice } from '../engine/dice';
import { METHODS } from './methods';
import { arranged, type Rolls } from './rolls';
import { openAttributes } from './rulebook';
import type { HeroChoices } from './sheet';

/** The choices made so far. `arrange` puts the best of a 4d6 method's rolls where the class needs them. */
export type Draft = Partial<HeroChoices> & { arrange?: boolean };

/** A draft with the four choices that nobody can make for the player. */
export type Outline = Draft & Pick<HeroChoices, 'level' | 'race' | 'class' | 'method'>;

export const isOutline = (draft: Draft): draft is Outline =>
  Boolean(draft.level && draft.race && draft.class && draft.method);

export const scoreDice = (seed: string, rerolls = 0): Dice => new Dice(seed, 'hero', rerolls);

export function rollsOf(outline: Outline, dice: Dice): Rolls {
  if (outline.rolls) return outline.rolls;
  const method = METHODS[outline.method];
  const rolls = method.start(outline.class, dice);
  return outline.arrange && method.handling === 'swap' ? arranged(Object.values(rolls), outline.class) : rolls;
}

/** Makes whatever choices are left. Free bonuses go where the class needs them most. */
export function finish(outline: Outline, name: string, dice: Dice): HeroChoices {
  const { level, race, class: heroClass, method, picks: picked = [], placed } = outline;
  const open = openAttributes(race).filter((attribute) => !picked.includes(attribute));
  const needed = heroClass.ranking.filter((attribute) => open.includes(attribute));
  const picks = [...picked, ...needed].slice(0, race.freeBonuses);
  return { name, level, race, class: heroClass, method, rolls: rollsOf(outline, dice), picks, placed };
}
