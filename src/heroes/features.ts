/** The ways in which a feature can change a sheet's figures. docs/heroes.md explains each. */
export const EFFECTS = [
  'all-saves',
  'archery',
  'armour-class',
  'aura',
  'champion',
  'expertise',
  'half-proficiency',
  'martial-arts',
  'skills',
  'speed-unarmoured',
  'speed-unless-heavy',
  'steady',
  'unarmoured-con',
  'unarmoured-wis',
  'wis-save',
] as const;
type Effect = (typeof EFFECTS)[number];

/** The amount of each effect that holds. One that needs no amount has 1. */
export type Effects = Partial<Record<Effect, number>>;

export interface Feature {
  level: number;
  /** Such as "Sneak Attack (2d6)". */
  name: string;
  effect?: Effect;
  amount: number;
}

interface Features {
  names: string[];
  effects: Effects;
}

/** What a class or a race has at a level. */
export type Progression = (level: number) => Features;

const withoutFigure = (name: string): string => name.replace(/ ?\(.*\)$/, '');

export function combined(one: Effects, other: Effects): Effects {
  const effects = { ...one };
  for (const effect of Object.keys(other) as Effect[]) effects[effect] = (one[effect] ?? 0) + (other[effect] ?? 0);
  return effects;
}

function featuresAt(level: number, features: Feature[]): Features {
  const gained = features.filter((each) => each.level <= level).sort((a, b) => a.level - b.level);
  const latest = [...new Map(gained.map((each) => [withoutFigure(each.name), each])).values()];
  const effects = latest.map(({ effect, amount }) => (effect ? { [effect]: amount } : {})).reduce(combined, {});
  const worked = (_: string, times = '1'): string => `${level * Number(times)}`;
  return { names: latest.map(({ name }) => name.replace(/\{level(?:\*(\d{1,3}))?\}/g, worked)), effects };
}

/** Each level is worked out once, since a crowd asks for the same few again and again. */
export function progression(features: Feature[]): Progression {
  const known: Features[] = [];
  return (level) => {
    known[level] ??= featuresAt(level, features);
    return known[level];
  };
}
