import type { Dice } from '../../../engine/dice';
import type { TypeIndex } from '../content/content';
import type { ItemType } from '../content/items';
import { strengthOf } from '../items/item';
import { makeItem, rollLoot } from '../items/loot';
import type { Ware } from '../state';

const OFTEN_PERCENT = 65;
const PEDLAR_MARKUP = 1.25;

const isSupply = (type: ItemType): boolean =>
  type.powers.some((power) => ['food', 'oil', 'snare', 'smoke'].includes(power));

/** Stock and prices vary with the seed, so that no one basket is always best. */
export function stockShop(types: readonly ItemType[], dice: Dice): Ware[] {
  const stocked = types.filter((type) => type.shop === 'always' || (type.shop && dice.chance(OFTEN_PERCENT)));
  return stocked.flatMap((type) => {
    const price = Math.round((type.price * dice.roll(85, 115)) / 100);
    const item = makeItem(type, dice);
    return Array.from({ length: isSupply(type) ? 2 : 1 }, () => ({ item: { ...item }, price }));
  });
}

export function stockPedlar(types: readonly ItemType[], dice: Dice): Ware[] {
  const supplies = types.filter(isSupply).map((type) => makeItem(type, dice));
  const potions = types.filter((type) => type.found > 0 && type.powers.some((power) => power.startsWith('raise-')));
  const items = potions.length > 0 ? [...supplies, rollLoot(potions, dice)] : supplies;
  return items.map((item) => ({
    item,
    price: Math.round((types.find(({ name }) => name === item.type)?.price ?? 0) * PEDLAR_MARKUP),
  }));
}

/** What a hero's charm makes of a price. */
export const haggled = (price: number, charm: number): number => Math.max(1, Math.round((price * (100 - charm)) / 100));

/** The cheapest armour that blunts an Ogre, the strongest weapon that the rest allows, then a snare, and food and oil by turns. */
export function suggestBasket(types: TypeIndex, shop: readonly Ware[], gold: number, charm: number): Ware[] {
  const basket: Ware[] = [];
  let left = gold;
  const add = (wanted: (type: ItemType) => boolean, merit: (ware: Ware) => number = () => 0): void => {
    const [ware] = shop
      .filter((one) => wanted(types.item(one.item.type)) && !basket.includes(one) && haggled(one.price, charm) <= left)
      .sort((a, b) => merit(b) - merit(a));
    if (!ware) return;
    basket.push(ware);
    left -= haggled(ware.price, charm);
  };
  const strength = (ware: Ware): number => strengthOf(types.item(ware.item.type));
  add(
    (type) => type.slot === 'body',
    (ware) => strength(ware) / ware.price,
  );
  add((type) => type.slot === 'hand', strength);
  for (const power of ['snare', 'food', 'oil', 'food', 'oil'] as const) add((type) => type.powers.includes(power));
  return basket;
}
