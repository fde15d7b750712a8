export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** A class's own verb in the games, good for a few uses a run. */
export const KNACKS = [
  'topple',
  'voice',
  'hush',
  'thicket',
  'shove',
  'leap',
  'challenge',
  'pin',
  'swap',
  'kindle',
  'dread',
  'light',
] as const;
export type Knack = (typeof KNACKS)[number];

export const isKnack = (name: string): name is Knack => KNACKS.includes(name as Knack);

/** A race's standing rule in the games. */
export const TRAITS = [
  'stone-sense',
  'keen-ears',
  'light-feet',
  'resolve',
  'scales',
  'tinker',
  'long-arm',
  'savage',
  'night-eyes',
] as const;
export type Trait = (typeof TRAITS)[number];

/** What a game reads from a character sheet. A run's setup carries the whole sheet. */
export interface Hero {
  name: string;
  level: number;
  race: string;
  class: string;
  modifiers: Record<Attribute, number>;
  /** Null if the class or race names none, and in runs that began under rules 1. */
  knack: Knack | null;
  trait: Trait | null;
}
