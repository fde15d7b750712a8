import type { Yallist } from 'yallist';
import { ATTRIBUTES, type Attribute } from '../engine/hero';
import type { Scores } from './attributes';

export const LONGEST_ENTRY = 24;
export const GREATEST_BONUS = 10;
export const HIT_DICE = [4, 6, 8, 10, 12, 20] as const;

export interface Race {
  name: string;
  bonuses: Scores;
  /** How many other attributes gain +1, at the player's choice. */
  freeBonuses: number;
}

export interface HeroClass {
  name: string;
  primary: Attribute;
  hitDie: number;
  /** The attributes from most needed to least. */
  ranking: Attribute[];
}

export interface Rulebook {
  races: Yallist<Race>;
  classes: Yallist<HeroClass>;
}

/** The attributes that can take a free bonus: those that the race doesn't already raise. */
export const openAttributes = (race: Race): Attribute[] =>
  ATTRIBUTES.filter((attribute) => race.bonuses[attribute] <= 0);

/** Names match whatever their letter case, spaces and hyphens, so "half elf" is the Half-Elf. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
