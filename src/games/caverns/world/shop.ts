import type { Dice } from '../../../engine/dice';
import type { TypeIndex } from '../content/content';
import type { ItemType } from '../content/items';
import { isAbility } from '../items/charms';
import { strengthOf } from '../items/item';
import { makeItem } from '../items/loot';
import type { Power } from '../items/powers';
import type { Ware } from '../state';

const OFTEN_PERCENT = 45;
/** The trader's tools, besides food, oil and a potion. */
const PEDLARS_TOOLS = 3;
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

/** He has food and oil, and by choice the tools that the shop lacks. Nothing that he sells raises attack for good. */
export function stockPedlar(types: readonly ItemType[], shop: readonly Ware[], dice: Dice): Ware[] {
  const has = (type: ItemType, ...powers: Power[]): boolean => type.powers.some((power) => powers.includes(power));
  const isInShop = ({ name }: ItemType): number => Number(shop.some(({ item }) => item.type === name));
  const isTool = (type: ItemType): boolean =>
    has(type, 'snare', 'smoke') || (type.shop !== null && type.powers.some(isAbility));
  const tools = dice.shuffle(types.filter(isTool)).sort((a, b) => isInShop(a) - isInShop(b));
  const potions = types.filter(
    (type) => has(type, 'raise-defence', 'raise-health', 'raise-luck', 'dowsing') && !has(type, 'raise-attack'),
  );
  return [
    ...types.filter((type) => has(type, 'food', 'oil')),
    ...tools.slice(0, PEDLARS_TOOLS),
    ...dice.shuffle(potions).slice(0, 1),
  ].map((type) => ({ item: makeItem(type, dice), price: Math.round(type.price * PEDLAR_MARKUP) }));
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
