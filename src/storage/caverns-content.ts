import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { listed } from '../engine/words';
import * as rules from '../games/caverns/content';
import { POWER_NAMES } from '../games/caverns/items/powers';
import { assetPath } from './asset-path';
import { choiceCell, numberCell, rangeCell, textCell } from './cells';
import { loadMap } from './maps';
import { type Entry, readTable } from './table';

type Tables = Omit<rules.Content, 'map'>;

const powersCell = v.pipe(
  v.string(),
  v.transform((cell) => cell.toLowerCase().split(/[\s,;]+/)),
  v.array(v.picklist(POWER_NAMES, `each power must be one of ${listed(POWER_NAMES, 'or')}`)),
);
const bonusCell = v.optional(numberCell(0, 99), '');

const ITEM_COLUMNS = {
  Name: textCell(30),
  Short: textCell(12),
  Kind: choiceCell(rules.ITEM_KINDS),
  Slot: v.optional(choiceCell(rules.SLOTS)),
  Attack: bonusCell,
  Damage: bonusCell,
  Defence: bonusCell,
  Uses: v.optional(rangeCell(1, 99)),
  Powers: v.optional(powersCell),
  Price: numberCell(0, 999),
  Found: bonusCell,
  Shop: v.optional(choiceCell(rules.STOCKING)),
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
};
const ALIASES = { Defense: 'Defence' };

function creatureOf(row: Entry<typeof CREATURE_COLUMNS>): Omit<rules.HunterType, 'role' | 'greeting' | 'parting'> {
  const { Name, Description, Health, Attack, Defence, Damage, Pace } = row;
  return {
    name: Name,
    description: Description,
    health: Health,
    attack: Attack,
    defence: Defence,
    damage: Damage,
    pace: Pace,
  };
}

function checked<T>(path: string, entries: T[], lack: string | undefined): T[] {
  if (lack) throw new FileFault(path, lack);
  return entries;
}

export function readItems(path: string): rules.ItemType[] {
  const rows = readTable(path, { columns: ITEM_COLUMNS, aliases: ALIASES });
  const items = rows.map((row, index): rules.ItemType => {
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
    const flaw = rules.flawOfItem(item);
    if (flaw) throw new FileFault(path, `column ${flaw[0]}: ${row.Name} ${flaw[1]}`, row.line);
    return item;
  });
  return checked(path, items, rules.lackOfItems(items));
}

export function readMonsters(path: string): rules.MonsterType[] {
  const own = {
    Role: choiceCell(rules.MONSTER_ROLES),
    Level: numberCell(1, 9),
    Fire: rangeCell(0, 99),
    Carries: numberCell(1, 100),
  };
  const monsters = readTable(path, { columns: { ...CREATURE_COLUMNS, ...own }, aliases: ALIASES }).map((row) => ({
    ...creatureOf(row),
    role: row.Role,
    level: row.Level,
    fire: row.Fire,
    carries: row.Carries,
  }));
  return checked(path, monsters, rules.lackOfRoles(monsters, rules.MONSTER_ROLES));
}

export function readHunters(path: string): rules.HunterType[] {
  const own = { Role: choiceCell(rules.HUNTER_ROLES), Greeting: textCell(130), Parting: textCell(130) };
  const hunters = readTable(path, { columns: { ...CREATURE_COLUMNS, ...own }, aliases: ALIASES }).map((row) => ({
    ...creatureOf(row),
    role: row.Role,
    greeting: row.Greeting,
    parting: row.Parting,
  }));
  return checked(path, hunters, rules.lackOfRoles(hunters, rules.HUNTER_ROLES));
}

let tables: Tables | undefined;

export function loadCavernsContent(seed: string, map: string | undefined): rules.Content {
  tables ??= {
    items: readItems(assetPath('caverns', 'items.csv')),
    monsters: readMonsters(assetPath('caverns', 'monsters.csv')),
    hunters: readHunters(assetPath('caverns', 'hunters.csv')),
  };
  return { map: loadMap(seed, map), ...tables };
}
