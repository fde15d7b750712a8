import type { Yallist } from 'yallist';
import type { Range } from '../engine/dice';
import { ATTRIBUTES, type Attribute, type Knack, type Trait } from '../engine/hero';
import type { Scores } from './attributes';
import type { Equipment } from './equipment';
import { type Progression, progression } from './features';
import type { NameStyle } from './names';
import { type SkillName, skillsFor } from './skills';

export const LONGEST_ENTRY = 24;
export const GREATEST_BONUS = 10;
export const HIT_DICE = [4, 6, 8, 10, 12, 20] as const;
export const LEVELS: Range = [1, 20];
export const SIZES = ['small', 'medium', 'large'] as const;
/** In the order in which a party fills them. */
export const ROLES = ['warrior', 'healer', 'scout', 'mage'] as const;
type Role = (typeof ROLES)[number];

export interface Race {
  name: string;
  bonuses: Scores;
  /** How many other attributes gain +1, at the player's choice. */
  freeBonuses: number;
  trait: Trait | null;
  speed: number;
  size: (typeof SIZES)[number];
  names: NameStyle;
  skills: SkillName[];
  languages: string[];
  features: Progression;
}

export interface HeroClass {
  name: string;
  primary: Attribute;
  hitDie: number;
  /** The attributes from most needed to least. */
  ranking: Attribute[];
  knack: Knack | null;
  role: Role;
  saves: Attribute[];
  /** The levels that bring an ability score increase. */
  increases: number[];
  /** The attribute that it casts with, and its spell slots from each level on. */
  spells: { casting: Attribute; slots: { level: number; slots: number[] }[] } | null;
  /** Expertise goes to the first of them. */
  skills: SkillName[];
  equipment: Equipment;
  features: Progression;
}

export interface Rulebook {
  races: Yallist<Race>;
  classes: Yallist<HeroClass>;
}

/** What a race has where its row says nothing. */
export const plainRace = (name: string, bonuses: Scores, names: NameStyle): Race => ({
  name,
  bonuses,
  freeBonuses: 0,
  trait: null,
  speed: 30,
  size: 'medium',
  names,
  skills: [],
  languages: ['Common'],
  features: progression([]),
});

const ROLE_BY_PRIMARY: Record<Attribute, Role> = {
  str: 'warrior',
  dex: 'scout',
  con: 'warrior',
  int: 'mage',
  wis: 'healer',
  cha: 'mage',
};

/** What a class has where its row says nothing. */
export const plainClass = (name: string, primary: Attribute, ranking: Attribute[]): HeroClass => ({
  name,
  primary,
  hitDie: 8,
  ranking,
  knack: null,
  role: ROLE_BY_PRIMARY[primary],
  saves: [...new Set([primary, ...ranking])].slice(0, 2),
  increases: [4, 8, 12, 16, 19],
  spells: null,
  skills: skillsFor(ranking).slice(0, 2),
  equipment: { weapons: [], names: [] },
  features: progression([]),
});

/** The attributes that can take a free bonus: those that the race doesn't already raise. */
export const openAttributes = (race: Race): Attribute[] =>
  ATTRIBUTES.filter((attribute) => race.bonuses[attribute] <= 0);

/** Names match whatever their letter case, spaces and hyphens, so "half elf" is the Half-Elf. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');

export const entryNamed = <T extends { name: string }>(entries: Iterable<T>, name: string): T | undefined =>
  [...entries].find((entry) => nameKey(entry.name) === nameKey(name));
