import * as v from 'valibot';
import { rangeFromLeast, TEXT, whole } from '../../../engine/schemas';
import { listed } from '../../../engine/words';
import { isAbility, isDrawback } from '../items/charms';
import { POWER_NAMES, type Power } from '../items/powers';

export const ITEM_KINDS = ['artefact', 'potion', 'weapon', 'armour', 'plain'] as const;
export const SLOTS = ['hand', 'body', 'feet'] as const;
export const STOCKING = ['always', 'often'] as const;

export const STARTING_PACK = ['Map', 'Sword', 'Lantern', 'Provisions'];
export const ARTEFACT_COUNT = 5;

/** What tells one potion from another. Each run deals them out afresh. */
export const LOOKS =
  'Red Blue Green Amber Violet Milky Inky Smoky Fizzy Golden Rosy Silver Muddy Oily Clear Rusty'.split(' ');

export const itemSchema = v.object({
  name: TEXT,
  short: TEXT,
  description: TEXT,
  kind: v.picklist(ITEM_KINDS),
  slot: v.nullable(v.picklist(SLOTS)),
  attack: whole(0, 99),
  damage: whole(0, 99),
  defence: whole(0, 99),
  uses: v.nullable(rangeFromLeast(1)),
  powers: v.array(v.picklist(POWER_NAMES)),
  price: whole(0, 999),
  found: whole(0, 99),
  shop: v.nullable(v.picklist(STOCKING)),
});
export type ItemType = v.InferOutput<typeof itemSchema>;

const AMOUNTS: Power[] = ['gold', 'gems', 'oil'];
const isDraught = (power: Power): boolean => /^(raise-|lower-|teleport|dowsing)/.test(power);

/** What would keep an item from doing what its row says, or let it spoil the quest: the column, and the cause. */
export function flawOfItem(item: ItemType): [column: string, problem: string] | undefined {
  const { kind, slot, powers } = item;
  const isGear = kind === 'weapon' || kind === 'armour' || item.attack + item.damage + item.defence > 0;
  if (isGear && !slot) return ['Slot', `must say where it goes: ${listed(SLOTS, 'or')}`];
  if (kind === 'potion' && slot) return ['Slot', "is a potion, and can't be armed or worn"];
  if (kind === 'artefact' && STARTING_PACK.includes(item.name))
    return ['Kind', "is in the starting pack, so can't be an artefact"];

  const supply = powers.find((power) => power === 'food' || power === 'notes' || AMOUNTS.includes(power));
  if (supply && (kind !== 'plain' || slot)) return ['Powers', `must be plain, with no Slot, to be ${supply}`];
  const amount = powers.find((power) => AMOUNTS.includes(power));
  if (amount && !item.uses) return ['Uses', `must give the amount of ${amount}`];
  const draught = powers.find(isDraught);
  if (draught && kind !== 'potion') return ['Powers', `must be a potion to have the power ${draught}`];
  if (powers.includes('hoarded') && kind !== 'artefact') return ['Powers', 'must be an artefact to be hoarded'];

  const [ability, another] = powers.filter(isAbility);
  if (another) return ['Powers', `can have only one of ${ability} and ${another}`];
  if (ability && (kind !== 'plain' || slot || !item.uses))
    return ['Powers', `must be plain, with Uses and no Slot, to have the power ${ability}`];
  const drawback = powers.find(isDrawback);
  if (drawback && !ability) return ['Powers', `must have an active power, for ${drawback} to be its price`];

  // Copies would make a sixth artefact, or fill the pack for good.
  const isUnique = kind === 'artefact' || powers.includes('essential');
  if (isUnique && (item.found > 0 || item.shop))
    return [item.shop ? 'Shop' : 'Found', "is one of a kind, and can't be found or sold"];
  if (item.shop && item.price === 0) return ['Price', 'is for sale, and needs a price'];
}

/** What a list of items lacks for a world to be made from it, if anything. */
export function lackOfItems(items: ItemType[]): string | undefined {
  const count = (wanted: (item: ItemType) => boolean): number => items.filter(wanted).length;
  const unnamed = STARTING_PACK.find((name) => count((item) => item.name === name) === 0);
  if (unnamed) return `the player starts with ${unnamed}, so it must be listed`;
  if (count((item) => item.kind === 'artefact') !== ARTEFACT_COUNT) return `there must be ${ARTEFACT_COUNT} artefacts`;
  if (count((item) => item.powers.includes('hoarded')) !== 1) return 'exactly one artefact must be hoarded';
  if (count((item) => item.powers.includes('oil')) === 0) return 'one item must have the power oil';
  if (count((item) => item.kind === 'potion') > LOOKS.length) return `there can be at most ${LOOKS.length} potions`;
  const findable = (treasure: boolean): number => count((item) => item.found > 0 && isTreasure(item) === treasure);
  if (findable(true) === 0 || findable(false) === 0)
    return 'gold or gems, and something else, must be there to be found';
}

export const isTreasure = (item: ItemType): boolean => item.powers.includes('gold') || item.powers.includes('gems');
