import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { ARMOUR_KINDS, type Armour, WEAPON_PROPERTIES, type Weapon } from '../heroes/equipment';
import { EFFECTS, type Feature } from '../heroes/features';
import type { NameStyle } from '../heroes/names';
import { LEVELS, LONGEST_ENTRY } from '../heroes/rulebook';
import { SPELL_LEVELS } from '../heroes/sheet';
import { choiceCell, listCell, numberCell, textCell } from './cells';
import { assetPath } from './paths';
import { readTable, type TableEntry } from './table';
import type { TableShape } from './table-header';

// The tables that the rows of races.chr and classes.chr refer to.

export const CASTERS = ['full', 'half', 'pact'] as const;

const nameCell = textCell(LONGEST_ENTRY);
const wordsCell = v.pipe(
  textCell(500),
  v.transform((cell) => cell.split(' ')),
);
const slotsCell = v.pipe(
  v.string(),
  v.transform((cell) => cell.split(' ')),
  v.array(numberCell(0, 9)),
);

function rowsOf<Columns extends v.ObjectEntries>(file: string, columns: Columns): TableEntry<Columns>[] {
  const path = assetPath('heroes', file);
  const rows = readTable(path, { columns });
  if (rows.length === 0) throw new FileFault(path, 'it has a header, but no rows');
  return rows;
}

export function readWeapons(): Weapon[] {
  const columns = {
    Name: nameCell,
    Damage: v.pipe(v.string(), v.regex(/^[1-9]\d?d[1-9]\d{0,2}$/, 'must be dice, such as 1d8')),
    Type: nameCell,
    Kind: choiceCell(['melee', 'ranged']),
    Range: v.optional(nameCell),
    Properties: v.optional(listCell(choiceCell(WEAPON_PROPERTIES))),
  };
  return rowsOf('weapons.csv', columns).map((row) => {
    const [count, faces] = row.Damage.split('d').map(Number) as [number, number];
    return {
      name: row.Name,
      dice: { count, faces },
      type: row.Type,
      isRanged: row.Kind === 'ranged',
      range: row.Range ?? null,
      properties: row.Properties ?? [],
    };
  });
}

export function readArmour(): Armour[] {
  const columns = {
    Name: nameCell,
    Kind: choiceCell(ARMOUR_KINDS),
    AC: numberCell(1, 20),
    Strength: numberCell(0, 20),
  };
  return rowsOf('armour.csv', columns).map((row) => ({
    name: row.Name,
    kind: row.Kind,
    armourClass: row.AC,
    strength: row.Strength,
  }));
}

export function readSpellSlots(): { caster: (typeof CASTERS)[number]; level: number; slots: number[] }[] {
  const columns = { Spells: choiceCell(CASTERS), Level: numberCell(...LEVELS), Slots: slotsCell };
  return rowsOf('spell-slots.csv', columns).map((row) => ({
    caster: row.Spells,
    level: row.Level,
    slots: Array.from({ length: SPELL_LEVELS }, (_, index) => row.Slots[index] ?? 0),
  }));
}

export function readNameStyles(): NameStyle[] {
  const columns = { Style: nameCell, Openings: wordsCell, Endings: wordsCell, Roots: wordsCell, Tails: wordsCell };
  return rowsOf('names.csv', columns).map((row) => ({
    name: row.Style,
    openings: row.Openings,
    endings: row.Endings,
    roots: row.Roots,
    tails: row.Tails,
  }));
}

/** `owner` reads the name of a class or a race. */
export function readFeatures<Owner>(
  path: string,
  owner: v.GenericSchema<string, Owner>,
  onIgnored: TableShape['onIgnored'],
): (Feature & { owner: Owner })[] {
  const columns = {
    Owner: owner,
    Level: numberCell(...LEVELS),
    Feature: textCell(60),
    Effect: v.optional(choiceCell(EFFECTS)),
    Amount: v.optional(numberCell(1, 60)),
  };
  return readTable(path, { columns, aliases: { Class: 'Owner', Race: 'Owner' }, onIgnored }).map((row) => {
    // Its points are counted with the increases, so no further level could tell them apart.
    if (row.Effect === 'champion' && row.Level < LEVELS[1]) {
      throw new FileFault(path, `column Level: must be ${LEVELS[1]} for the effect champion`, row.line);
    }
    return { owner: row.Owner, level: row.Level, name: row.Feature, effect: row.Effect, amount: row.Amount ?? 1 };
  });
}
