import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { ATTRIBUTES, TRAITS } from '../engine/hero';
import type { NameStyle } from '../heroes/names';
import {
  GREATEST_BONUS,
  LONGEST_ENTRY,
  nameKey,
  openAttributes,
  plainRace,
  type Race,
  SIZES,
} from '../heroes/rulebook';
import { choiceCell, listCell, numberCell, textCell } from './cells';
import { ATTRIBUTE_ALIASES, idOrNoneCell, namedCell, sixCells, sixColumns, skillsCell } from './chr-cells';
import { readNameStyles } from './hero-tables';
import { readLayeredTable } from './table';
import type { TableShape } from './table-header';

export function readRaces(paths: string[], onIgnored: TableShape['onIgnored']): Race[] {
  const styles = readNameStyles();
  const columns = {
    Name: textCell(LONGEST_ENTRY),
    ...sixColumns(numberCell(-GREATEST_BONUS, GREATEST_BONUS)),
    Any: v.optional(numberCell(0, ATTRIBUTES.length)),
    Trait: v.optional(idOrNoneCell(TRAITS)),
    Speed: v.optional(
      v.pipe(
        v.string(),
        v.transform((cell) => cell.replace(/ ?(ft\.?|feet)$/i, '')),
        numberCell(5, 120),
      ),
    ),
    Size: v.optional(choiceCell(SIZES)),
    Names: v.optional(namedCell(styles, ({ name }) => name)),
    Skills: v.optional(skillsCell),
    Languages: v.optional(listCell(textCell(LONGEST_ENTRY))),
  };
  const aliases = { ...ATTRIBUTE_ALIASES, Race: 'Name' };
  return readLayeredTable(paths, { columns, aliases, onIgnored }, nameKey).map((row) => {
    const plain = plainRace(row.Name, sixCells(row), styles[0] as NameStyle);
    const open = openAttributes(plain).length;
    if ((row.Any ?? 0) > open) {
      const problem = `column Any: must be at most ${open}, the number of attributes with no bonus`;
      throw new FileFault(row.path, problem, row.line);
    }
    return {
      ...plain,
      freeBonuses: row.Any ?? plain.freeBonuses,
      trait: row.Trait ?? plain.trait,
      speed: row.Speed ?? plain.speed,
      size: row.Size ?? plain.size,
      names: row.Names ?? plain.names,
      skills: row.Skills ?? plain.skills,
      languages: row.Languages ?? plain.languages,
    };
  });
}
