import { ATTRIBUTES, type Attribute } from '../engine/hero';

export type Scores = Record<Attribute, number>;

export const FULL_NAMES: Record<Attribute, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export function byAttribute<T>(value: (attribute: Attribute, index: number) => T): Record<Attribute, T> {
  const record = {} as Record<Attribute, T>;
  for (const [index, attribute] of ATTRIBUTES.entries()) record[attribute] = value(attribute, index);
  return record;
}

/** Takes the short or the full name in any letter case, and Chr for Cha. */
export function attributeNamed(name: string): Attribute | undefined {
  const word = name.toLowerCase();
  if (word === 'chr') return 'cha';
  return ATTRIBUTES.find((attribute) => word === attribute || word === FULL_NAMES[attribute].toLowerCase());
}

export const modifierOf = (score: number): number => Math.floor(score / 2) - 5;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
