export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** What a game reads from a character sheet. A run's setup carries the whole sheet. */
export interface Hero {
  name: string;
  level: number;
  race: string;
  class: string;
  modifiers: Record<Attribute, number>;
}
