import * as v from 'valibot';
import { POWER_NAMES } from './items/powers';
import { caveMapSchema } from './map/cave-map';

export const ITEM_KINDS = ['artefact', 'potion', 'weapon', 'armour', 'plain'] as const;
export const SLOTS = ['hand', 'body', 'feet'] as const;
export const STOCKING = ['always', 'often'] as const;
export const MONSTER_ROLES = ['minion', 'brute', 'dragon'] as const;
export const HUNTER_ROLES = ['fighter', 'thief', 'trader'] as const;
export const STARTING_PACK = ['Map', 'Sword', 'Lantern', 'Provisions'];
export const ARTEFACT_COUNT = 5;

/** What tells one potion from another. Each run deals them out afresh. */
export const LOOKS =
  'Red Blue Green Amber Violet Milky Inky Smoky Fizzy Golden Rosy Silver Muddy Oily Clear Rusty'.split(' ');

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const range = v.pipe(v.tuple([whole(0, 99), whole(0, 99)]), v.readonly());
const creature = {
  name: v.string(),
  description: v.string(),
  health: range,
  attack: range,
  defence: range,
  damage: range,
  pace: whole(1, 99),
};

const itemSchema = v.object({
  name: v.string(),
  short: v.string(),
  description: v.string(),
  kind: v.picklist(ITEM_KINDS),
  slot: v.nullable(v.picklist(SLOTS)),
  attack: whole(0, 99),
  damage: whole(0, 99),
  defence: whole(0, 99),
  uses: v.nullable(range),
  powers: v.array(v.picklist(POWER_NAMES)),
  price: whole(0, 999),
  found: whole(0, 99),
  shop: v.nullable(v.picklist(STOCKING)),
});
const monsterSchema = v.object({
  ...creature,
  role: v.picklist(MONSTER_ROLES),
  level: whole(1, 9),
  fire: range,
  carries: whole(1, 100),
});
const hunterSchema = v.object({
  ...creature,
  role: v.picklist(HUNTER_ROLES),
  greeting: v.string(),
  parting: v.string(),
});

export type ItemType = v.InferOutput<typeof itemSchema>;
export type MonsterType = v.InferOutput<typeof monsterSchema>;
export type HunterType = v.InferOutput<typeof hunterSchema>;
export type Slot = (typeof SLOTS)[number];

/** What a list of items lacks for a world to be made from it, if anything. */
export function lackOfItems(items: ItemType[]): string | undefined {
  const count = (wanted: (item: ItemType) => boolean): number => items.filter(wanted).length;
  const unnamed = STARTING_PACK.find((name) => count((item) => item.name === name) === 0);
  if (unnamed) return `the player starts with ${unnamed}, so it must be listed`;
  if (count((item) => item.kind === 'artefact') !== ARTEFACT_COUNT) return `there must be ${ARTEFACT_COUNT} artefacts`;
  if (count((item) => item.kind === 'artefact' && item.powers.includes('hoarded')) !== 1) {
    return 'exactly one artefact must be hoarded';
  }
  if (count((item) => item.powers.includes('oil')) === 0) return 'one item must have the power oil';
  if (count((item) => item.kind === 'potion') > LOOKS.length) return `there can be at most ${LOOKS.length} potions`;
  const findable = (treasure: boolean): number => count((item) => item.found > 0 && isTreasure(item) === treasure);
  if (findable(true) === 0 || findable(false) === 0)
    return 'gold or gems, and something else, must be there to be found';
}

export const isTreasure = (item: ItemType): boolean => item.powers.includes('gold') || item.powers.includes('gems');

export function lackOfRoles(creatures: { role: string }[], roles: readonly string[]): string | undefined {
  const missing = roles.find((role) => !creatures.some((one) => one.role === role));
  return missing && `nobody has the role ${missing}`;
}

export const contentSchema = v.pipe(
  v.object({
    map: caveMapSchema,
    items: v.array(itemSchema),
    monsters: v.array(monsterSchema),
    hunters: v.array(hunterSchema),
  }),
  v.check(
    ({ items, monsters, hunters }) =>
      !(lackOfItems(items) ?? lackOfRoles(monsters, MONSTER_ROLES) ?? lackOfRoles(hunters, HUNTER_ROLES)),
  ),
);

export type Content = v.InferOutput<typeof contentSchema>;
