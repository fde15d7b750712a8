import { signed } from '../engine/words';
import type { Scores } from './attributes';
import type { Effects } from './features';

export const ARMOUR_KINDS = ['light', 'medium', 'heavy', 'shield'] as const;
export const WEAPON_PROPERTIES = ['finesse', 'heavy', 'monk'] as const;

export interface Armour {
  name: string;
  kind: (typeof ARMOUR_KINDS)[number];
  armourClass: number;
  /** The Str score that it takes to move at full speed. */
  strength: number;
}

export interface Weapon {
  name: string;
  dice: { count: number; faces: number };
  type: string;
  isRanged: boolean;
  /** Normal and long, in feet, such as "20/60". */
  range: string | null;
  properties: (typeof WEAPON_PROPERTIES)[number][];
}

export interface Equipment {
  suit?: Armour;
  shield?: Armour;
  weapons: Weapon[];
  /** All of it, as the sheet lists it. */
  names: string[];
}

export interface Attack {
  name: string;
  bonus: number;
  /** Such as "1d8+3", or a plain number for a bare fist. */
  damage: string;
  type: string;
  range: string | null;
  /** A small hero with a heavy weapon. */
  disadvantage: boolean;
}

const FIST: Weapon = {
  name: 'Unarmed strike',
  dice: { count: 1, faces: 1 },
  type: 'bludgeoning',
  isRanged: false,
  range: null,
  properties: ['monk'],
};

export function armourClassOf({ suit, shield }: Equipment, { dex, con, wis }: Scores, effects: Effects): number {
  const held = shield?.armourClass ?? 0;
  if (suit) {
    const agility = suit.kind === 'light' ? dex : suit.kind === 'medium' ? Math.min(dex, 2) : 0;
    return suit.armourClass + agility + held + (effects['armour-class'] ?? 0);
  }
  const toughness = effects['unarmoured-con'] ? con : 0;
  const poise = effects['unarmoured-wis'] && !shield ? wis : 0;
  // A hero may always take the plain 10 + Dex in place of a feature's sum.
  return 10 + dex + held + Math.max(0, toughness, poise);
}

export function speedOf(base: number, { suit, shield }: Equipment, strength: number, effects: Effects): number {
  const burden = suit && strength < suit.strength && !effects.steady ? 10 : 0;
  const stride = suit?.kind === 'heavy' ? 0 : (effects['speed-unless-heavy'] ?? 0);
  const lightness = suit || shield ? 0 : (effects['speed-unarmoured'] ?? 0);
  return Math.max(0, base - burden + stride + lightness);
}

interface Wielder {
  modifiers: Scores;
  proficiency: number;
  isSmall: boolean;
}

/** A hero is proficient with the class's own weapons. */
export function attacksOf(equipment: Equipment, wielder: Wielder, effects: Effects): Attack[] {
  const { str, dex } = wielder.modifiers;
  const martialDie = equipment.suit || equipment.shield ? 0 : (effects['martial-arts'] ?? 0);
  const weapons = martialDie > 0 || equipment.weapons.length === 0 ? [...equipment.weapons, FIST] : equipment.weapons;
  return weapons.map(({ name, dice, type, isRanged, range, properties }) => {
    const isMartial = martialDie > 0 && properties.includes('monk');
    const modifier = isMartial || properties.includes('finesse') ? Math.max(str, dex) : isRanged ? dex : str;
    const faces = isMartial ? Math.max(dice.faces, martialDie) : dice.faces;
    return {
      name,
      bonus: modifier + wielder.proficiency + (isRanged ? (effects.archery ?? 0) : 0),
      damage:
        faces === 1 ? `${Math.max(0, 1 + modifier)}` : `${dice.count}d${faces}${modifier ? signed(modifier) : ''}`,
      type,
      range,
      disadvantage: wielder.isSmall && properties.includes('heavy'),
    };
  });
}
