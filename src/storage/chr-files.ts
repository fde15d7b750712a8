import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Yallist } from 'yallist';
import { FileFault } from '../engine/faults';
import { ATTRIBUTES, type Attribute } from '../engine/hero';
import { capitalise, listed } from '../engine/words';
import { attributeNamed, byAttribute, FULL_NAMES, type Scores } from '../heroes/attributes';
import {
  GREATEST_BONUS,
  type HeroClass,
  HIT_DICE,
  LONGEST_ENTRY,
  nameKey,
  openAttributes,
  type Race,
  type Rulebook,
} from '../heroes/rulebook';
import { assetPath } from './asset-path';
import { numberCell, textCell } from './cells';
import { dataPath } from './data-path';
import { readLayeredTable } from './table';

type Heading = Capitalize<Attribute>;

const USUAL_HIT_DIE = 8;

const headingOf = (attribute: Attribute): Heading => capitalise(attribute) as Heading;
const sixColumns = <T>(cell: T): Record<Heading, T> =>
  Object.fromEntries(ATTRIBUTES.map((attribute) => [headingOf(attribute), cell])) as Record<Heading, T>;
const sixCells = (row: Record<Heading, number>): Scores => byAttribute((attribute) => row[headingOf(attribute)]);

const ATTRIBUTE_ALIASES = {
  Chr: 'Cha',
  ...Object.fromEntries(ATTRIBUTES.map((attribute) => [FULL_NAMES[attribute], headingOf(attribute)])),
};

const primaryCell = v.pipe(
  v.string(),
  v.transform(attributeNamed),
  v.picklist(ATTRIBUTES, `must be ${listed(ATTRIBUTES.map(headingOf), 'or')}`),
);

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

function readRaces(paths: string[]): Race[] {
  const columns = {
    Name: textCell(LONGEST_ENTRY),
    ...sixColumns(numberCell(-GREATEST_BONUS, GREATEST_BONUS)),
    Any: v.optional(numberCell(0, ATTRIBUTES.length)),
  };
  return readLayeredTable(paths, { columns, aliases: { ...ATTRIBUTE_ALIASES, Race: 'Name' } }, nameKey).map((row) => {
    const race = { name: row.Name, bonuses: sixCells(row), freeBonuses: row.Any ?? 0 };
    const open = openAttributes(race).length;
    if (race.freeBonuses <= open) return race;
    throw new FileFault(
      row.path,
      `column Any: must be at most ${open}, the number of attributes with no bonus`,
      row.line,
    );
  });
}

function readClasses(paths: string[]): HeroClass[] {
  const columns = {
    Name: textCell(LONGEST_ENTRY),
    Primary: primaryCell,
    'Hit die': v.optional(hitDieCell),
    ...sixColumns(numberCell(4, 9)),
  };
  const aliases = { ...ATTRIBUTE_ALIASES, Class: 'Name', 'Hit dice': 'Hit die', HD: 'Hit die' };
  return readLayeredTable(paths, { columns, aliases }, nameKey).map((row) => {
    const dice = sixCells(row);
    const ranking = ATTRIBUTES.toSorted((a, b) => dice[b] - dice[a]);
    for (const [rank, attribute] of ranking.entries()) {
      const above = ranking[rank - 1];
      if (!above || dice[above] !== dice[attribute]) continue;
      const problem = `${dice[attribute]} is in column ${headingOf(above)} too; use each of 4 to 9 once`;
      throw new FileFault(row.path, `column ${headingOf(attribute)}: ${problem}`, row.line);
    }
    return { name: row.Name, primary: row.Primary, hitDie: row['Hit die'] ?? USUAL_HIT_DIE, ranking };
  });
}

/** The shipped races and classes, then the user's own: from `folder` if one is named, or else the data folder. */
export function loadRulebook(folder?: string): Rulebook {
  const own = (file: string): string[] => [join(folder ?? dataPath(), file)].filter((path) => existsSync(path));
  const [races, classes] = [own('races.chr'), own('classes.chr')];
  if (folder !== undefined && races.length + classes.length === 0) {
    throw new FileFault(folder, 'not a folder with a races.chr or a classes.chr in it');
  }
  return {
    races: new Yallist(readRaces([assetPath('heroes', 'races.chr'), ...races])),
    classes: new Yallist(readClasses([assetPath('heroes', 'classes.chr'), ...classes])),
  };
}
