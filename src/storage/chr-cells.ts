import * as v from 'valibot';
import { ATTRIBUTES, type Attribute } from '../engine/hero';
import { capitalise, listed } from '../engine/words';
import { attributeNamed, byAttribute, FULL_NAMES, type Scores } from '../heroes/attributes';
import { nameKey } from '../heroes/rulebook';
import { SKILL_NAMES } from '../heroes/skills';
import { listCell } from './cells';

// The kinds of cell that races.chr and classes.chr share.

type Heading = Capitalize<Attribute>;

export const headingOf = (attribute: Attribute): Heading => capitalise(attribute) as Heading;

export const sixColumns = <T>(cell: T): Record<Heading, T> =>
  Object.fromEntries(ATTRIBUTES.map((attribute) => [headingOf(attribute), cell])) as Record<Heading, T>;

export const sixCells = (row: Record<Heading, number>): Scores => byAttribute((attribute) => row[headingOf(attribute)]);

export const ATTRIBUTE_ALIASES = {
  Chr: 'Cha',
  ...Object.fromEntries(ATTRIBUTES.map((attribute) => [FULL_NAMES[attribute], headingOf(attribute)])),
};

export const attributeCell = v.pipe(
  v.string(),
  v.transform(attributeNamed),
  v.picklist(ATTRIBUTES, `must be ${listed(ATTRIBUTES.map(headingOf), 'or')}`),
);

/** One of these things, by a name that matches as a race's does, and in the SRD's spelling too. */
export function namedCell<T>(things: readonly T[], nameOf: (thing: T) => string): v.GenericSchema<string, T> {
  const keyOf = (name: string): string => nameKey(name).replace(/armou?r$/, '');
  const byKey = new Map(things.map((thing) => [keyOf(nameOf(thing)), thing]));
  return v.pipe(
    v.string(),
    v.check((cell) => byKey.has(keyOf(cell)), `must be ${listed(things.map(nameOf), 'or')}`),
    v.transform((cell) => byKey.get(keyOf(cell)) as T),
  );
}

export const idOrNoneCell = <T extends string>(ids: readonly T[]): v.GenericSchema<string, T | null> =>
  namedCell([...ids, null], (id) => id ?? 'none');

export const skillsCell = listCell(namedCell(SKILL_NAMES, String));
