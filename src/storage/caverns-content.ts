import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { listed } from '../engine/words';
import type { Content } from '../games/caverns/content/content';
import {
  type CreatureType,
  flawOfCreature,
  HUNTER_ROLES,
  type HunterType,
  lackOfRoles,
  MONSTER_ROLES,
  type MonsterType,
  NEEDED_ROLES,
  PLAIN_TRAITS,
  type Role,
} from '../games/caverns/content/creatures';
import { flawOfItem, ITEM_KINDS, type ItemType, lackOfItems, SLOTS, STOCKING } from '../games/caverns/content/items';
import { HABIT_NAMES, MOVE_NAMES, SENSE_NAMES } from '../games/caverns/creatures/traits';
import { POWER_NAMES } from '../games/caverns/items/powers';
import { parsePieces } from '../games/caverns/pieces/parse-pieces';
import type { SetPiece } from '../games/caverns/pieces/set-piece';
import { choiceCell, numberCell, rangeCell, textCell } from './cells';
import { loadMap } from './maps';
import { assetPath } from './paths';
import { Prechecked } from './prechecked';
import { readTable, type TableEntry } from './table';
import { readText } from './text-file';

type Tables = Omit<Content, 'map'>;

/** Words from a list, parted by spaces or commas, or "none". */
const wordsCell = <const T extends string>(what: string, words: readonly T[]): v.GenericSchema<string, T[]> =>
  v.pipe(
    v.string(),
    v.transform((cell) =>
      cell
        .toLowerCase()
        .split(/[\s,;]+/)
        .filter((word) => word !== 'none'),
    ),
    v.array(v.picklist(words, `each ${what} must be one of ${listed(words, 'or')}`)),
  );
const bonusCell = v.optional(numberCell(0, 99), '');

const ITEM_COLUMNS = {
  Name: textCell(30),
  Short: textCell(12),
  Kind: choiceCell(ITEM_KINDS),
  Slot: v.optional(choiceCell(SLOTS)),
  Attack: bonusCell,
  Damage: bonusCell,
  Defence: bonusCell,
  Uses: v.optional(rangeCell(1, 99)),
  Powers: v.optional(wordsCell('power', POWER_NAMES)),
  Price: numberCell(0, 999),
  Found: bonusCell,
  Shop: v.optional(choiceCell(STOCKING)),
  Description: textCell(130),
};
const CREATURE_COLUMNS = {
  Name: textCell(20),
  Description: textCell(130),
  Health: rangeCell(1, 99),
  Attack: rangeCell(0, 99),
  Defence: rangeCell(0, 99),
  Damage: rangeCell(0, 99),
  Pace: numberCell(1, 99),
  Senses: v.optional(wordsCell('sense', SENSE_NAMES)),
  Habits: v.optional(wordsCell('habit', HABIT_NAMES)),
  Moves: v.optional(wordsCell('move', MOVE_NAMES)),
};
const ALIASES = { Defense: 'Defence' };

function commonPartOf(
  row: TableEntry<typeof CREATURE_COLUMNS> & { Role: Role },
): Omit<HunterType, 'role' | 'greeting' | 'parting'> {
  const { Name, Description, Health, Attack, Defence, Damage, Pace, Senses, Habits, Moves } = row;
  const plain = PLAIN_TRAITS[row.Role];
  return {
    name: Name,
    description: Description,
    health: Health,
    attack: Attack,
    defence: Defence,
    damage: Damage,
    pace: Pace,
    senses: Senses ?? plain.senses,
    habits: Habits ?? plain.habits,
    moves: Moves ?? plain.moves,
  };
}

function checked<T>(path: string, entries: T[], lack: string | undefined): T[] {
  if (lack) throw new FileFault(path, lack);
  return entries;
}

function checkCreatures(
  path: string,
  rows: { line: number }[],
  types: CreatureType[],
  others: readonly CreatureType[],
): void {
  for (const [index, type] of types.entries()) {
    const flaw = flawOfCreature(type, [...others, ...types.slice(0, index)]);
    if (flaw) throw new FileFault(path, `column ${flaw[0]}: ${flaw[1]}`, rows[index]?.line);
  }
}

export function readItems(path: string): ItemType[] {
  const rows = readTable(path, { columns: ITEM_COLUMNS, aliases: ALIASES });
  const items = rows.map((row, index): ItemType => {
    const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
    const twin = rows.slice(0, index).find((other) => same(other.Name, row.Name) || same(other.Short, row.Short));
    if (twin) throw new FileFault(path, `${row.Name} has the same Name or Short as line ${twin.line}`, row.line);
    const item = {
      name: row.Name,
      short: row.Short,
      description: row.Description,
      kind: row.Kind,
      slot: row.Slot ?? null,
      attack: row.Attack,
      damage: row.Damage,
      defence: row.Defence,
      uses: row.Uses ?? null,
      powers: row.Powers ?? [],
      price: row.Price,
      found: row.Found,
      shop: row.Shop ?? null,
    };
    const flaw = flawOfItem(item);
    if (flaw) throw new FileFault(path, `column ${flaw[0]}: ${row.Name} ${flaw[1]}`, row.line);
    return item;
  });
  return checked(path, items, lackOfItems(items));
}

export function readMonsters(path: string): MonsterType[] {
  const own = {
    Role: choiceCell(MONSTER_ROLES),
    Level: numberCell(1, 9),
    Fire: rangeCell(0, 99),
    Carries: numberCell(0, 100),
  };
  const rows = readTable(path, { columns: { ...CREATURE_COLUMNS, ...own }, aliases: ALIASES });
  // Brutes are added until the artefacts are all carried, which would never end.
  const idle = rows.find((row) => row.Role === 'brute' && row.Carries === 0);
  if (idle) throw new FileFault(path, 'column Carries: must be at least 1 for a brute', idle.line);
  const monsters = rows.map((row) => ({
    ...commonPartOf(row),
    role: row.Role,
    level: row.Level,
    fire: row.Fire,
    carries: row.Carries,
  }));
  checkCreatures(path, rows, monsters, []);
  return checked(path, monsters, lackOfRoles(monsters, NEEDED_ROLES));
}

export function readHunters(path: string, monsters: readonly MonsterType[]): HunterType[] {
  const own = { Role: choiceCell(HUNTER_ROLES), Greeting: textCell(130), Parting: textCell(130) };
  const rows = readTable(path, { columns: { ...CREATURE_COLUMNS, ...own }, aliases: ALIASES });
  const hunters = rows.map((row) => ({
    ...commonPartOf(row),
    role: row.Role,
    greeting: row.Greeting,
    parting: row.Parting,
  }));
  checkCreatures(path, rows, hunters, monsters);
  return checked(path, hunters, lackOfRoles(hunters, HUNTER_ROLES));
}

export function readPieces(paths: readonly string[], monsters: readonly MonsterType[]): SetPiece[] {
  const pieces: SetPiece[] = [];
  for (const path of paths) {
    const taken = pieces.map(({ name }) => name);
    pieces.push(...parsePieces(readText(path), path, monsters, taken));
  }
  return pieces;
}

const ITEMS = assetPath('caverns', 'items.csv');
const MONSTERS = assetPath('caverns', 'monsters.csv');
const HUNTERS = assetPath('caverns', 'hunters.csv');
// Listed here, not read from the folder, so that a stray file there can't change what a seed holds.
const PIECES = ['ogre', 'troll', 'dragon', 'annexes', 'caches'].map((name) =>
  assetPath('caverns', 'pieces', `${name}.txt`),
);

export const CAVERNS_TABLES = new Prechecked('caverns-tables', [ITEMS, MONSTERS, HUNTERS, ...PIECES], (): Tables => {
  const monsters = readMonsters(MONSTERS);
  return {
    items: readItems(ITEMS),
    monsters,
    hunters: readHunters(HUNTERS, monsters),
    pieces: readPieces(PIECES, monsters),
  };
});

let tables: Tables | undefined;

export function loadCavernsContent(seed: string, map: string | undefined): Content {
  tables ??= CAVERNS_TABLES.load();
  return { map: loadMap(seed, map), ...tables };
}
