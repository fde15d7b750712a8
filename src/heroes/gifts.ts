import type { Hero } from '../engine/hero';

/** What a hero adds to a game's own rolls. Each comes from one modifier, or from the level, and may be negative. */
export interface Gifts {
  /** Level. Caverns: attack. Room: skill. */
  prowess: number;
  /** Str. Both games: damage. */
  might: number;
  /** Dex. Paces off the reach of your noise: in the caverns, only on loud ground. */
  stealth: number;
  /** Con. Both games: health. */
  vigour: number;
  /** Int. Caverns: potions known from the start, or points off what good ones give. Room: reach of the key's hum. */
  lore: number;
  /** Wis. Caverns: luck. Room: reach of your hearing. */
  insight: number;
  /** Cha. Caverns: percent off prices. Room: percent on each chest's points. */
  charm: number;
}

export const prowessAt = (level: number): number => Math.floor(level / 5);

/** A run with no hero has no gifts, so the fixed formulas stand untouched. */
export function giftsOf(hero: Hero | null): Gifts {
  const { str = 0, dex = 0, con = 0, int = 0, wis = 0, cha = 0 } = hero?.modifiers ?? {};
  return {
    prowess: prowessAt(hero?.level ?? 0),
    might: Math.floor(str / 2),
    stealth: dex,
    vigour: con * 2,
    lore: int,
    insight: wis,
    charm: cha * 5,
  };
}
