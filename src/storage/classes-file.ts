import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { ATTRIBUTES, type Attribute, KNACKS } from '../engine/hero';
import { listed } from '../engine/words';
import type { Scores } from '../heroes/attributes';
import type { Armour, Equipment, Weapon } from '../heroes/equipment';
import { type HeroClass, HIT_DICE, LEVELS, LONGEST_ENTRY, nameKey, plainClass, ROLES } from '../heroes/rulebook';
import { choiceCell, listCell, numberCell, textCell } from './cells';
import {
  ATTRIBUTE_ALIASES,
  attributeCell,
  headingOf,
  idOrNoneCell,
  namedCell,
  sixCells,
  sixColumns,
  skillsCell,
} from './chr-cells';
import { CASTERS, readArmour, readSpellSlots, readWeapons } from './hero-tables';
import { readLayeredTable } from './table';
import type { TableShape } from './table-header';

interface SourceLine {
  path: string;
  line: number;
}

interface Carried {
  weapon: Weapon;
  /** Such as " x2", or nothing. */
  count: string;
}

const ALIASES = { ...ATTRIBUTE_ALIASES, Class: 'Name', 'Hit dice': 'Hit die', HD: 'Hit die', Armor: 'Armour' };

const hitDieCell = v.pipe(
  v.string(),
  v.transform((cell) => Number(cell.replace(/^1?d/i, ''))),
  v.values(
    HIT_DICE,
    `must be ${listed(
      HIT_DICE.map((faces) => `d${faces}`),
      'or',
    )}`,
  ),
);

const carriedCell = (weapons: Weapon[]): v.GenericSchema<string, Carried> =>
  v.pipe(
    v.string(),
    v.transform((cell) => {
      const [weapon = '', count] = cell.split(/ [x\u00d7] ?(?=\d{1,3}$)/i);
      return { weapon, count: count ? ` x${count}` : '' };
    }),
    v.object({ weapon: namedCell(weapons, ({ name }) => name), count: v.string() }),
  );

function rankingOf(dice: Scores, { path, line }: SourceLine): Attribute[] {
  const ranking = ATTRIBUTES.toSorted((a, b) => dice[b] - dice[a]);
  for (const [rank, attribute] of ranking.entries()) {
    const above = ranking[rank - 1];
    if (!above || dice[above] !== dice[attribute]) continue;
    const problem = `${dice[attribute]} is in column ${headingOf(above)} too; use each of 4 to 9 once`;
    throw new FileFault(path, `column ${headingOf(attribute)}: ${problem}`, line);
  }
  return ranking;
}

function equipmentOf(armour: Armour[], carried: Carried[], gear: string[], { path, line }: SourceLine): Equipment {
  const [suit, ...spare] = armour.filter(({ kind }) => kind !== 'shield');
  if (spare.length > 0) throw new FileFault(path, 'column Armour: must be one suit at most, and a shield', line);
  return {
    suit,
    shield: armour.find(({ kind }) => kind === 'shield'),
    weapons: carried.map(({ weapon }) => weapon),
    names: [...armour.map(({ name }) => name), ...carried.map(({ weapon, count }) => weapon.name + count), ...gear],
  };
}

export function readClasses(paths: string[], onIgnored: TableShape['onIgnored']): HeroClass[] {
  const slots = readSpellSlots();
  const columns = {
    Name: textCell(LONGEST_ENTRY),
    Primary: attributeCell,
    'Hit die': v.optional(hitDieCell),
    ...sixColumns(numberCell(4, 9)),
    Knack: v.optional(idOrNoneCell(KNACKS)),
    Role: v.optional(choiceCell(ROLES)),
    Saves: v.optional(listCell(attributeCell)),
    Increases: v.optional(listCell(numberCell(...LEVELS))),
    Spells: v.optional(idOrNoneCell(CASTERS)),
    Casting: v.optional(attributeCell),
    Skills: v.optional(skillsCell),
    Armour: v.optional(listCell(namedCell(readArmour(), ({ name }) => name))),
    Weapons: v.optional(listCell(carriedCell(readWeapons()))),
    Gear: v.optional(listCell(textCell(40))),
  };
  return readLayeredTable(paths, { columns, aliases: ALIASES, onIgnored }, nameKey).map((row) => {
    const plain = plainClass(row.Name, row.Primary, rankingOf(sixCells(row), row));
    const spells = { casting: row.Casting ?? row.Primary, slots: slots.filter(({ caster }) => caster === row.Spells) };
    return {
      ...plain,
      hitDie: row['Hit die'] ?? plain.hitDie,
      knack: row.Knack ?? plain.knack,
      role: row.Role ?? plain.role,
      saves: row.Saves ?? plain.saves,
      increases: row.Increases ?? plain.increases,
      spells: row.Spells ? spells : plain.spells,
      skills: row.Skills ?? plain.skills,
      equipment: equipmentOf(row.Armour ?? [], row.Weapons ?? [], row.Gear ?? [], row),
    };
  });
}
