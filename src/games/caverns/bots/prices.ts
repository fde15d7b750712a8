import type { Odds } from '../../../engine/odds';
import type { Delve } from '../delve';
import { talkOf } from '../encounter/word';
import { relightDue } from '../rules/turn';
import type { ItemData } from '../state';

/** The bots weigh everything in oil. */
export const PRICE = { life: 700, health: 3, move: 0.08, stone: 0.5, gold: 0.5, use: 9, meal: 18, loot: 5, trick: 5 };

export const priceOfFight = ({ win, cost }: Odds): number => (1 - win) * PRICE.life + cost * PRICE.health;

/** What the player has to spend, less the oil that is owed for a doused lantern. */
export function wealthOf(delve: Delve): number {
  const { health, oil, stones, gold, pack, knacks } = delve.state.player;
  const worth = ({ type, uses }: ItemData): number =>
    (uses ?? 1) * (delve.types.item(type).powers.includes('food') ? PRICE.meal : PRICE.use);
  const goods = pack.reduce((sum, item) => sum + worth(item), knacks * PRICE.use);
  const talk = (talkOf(delve).length + delve.state.word.flat().length) * PRICE.trick;
  return -talk + health * PRICE.health + oil - relightDue(delve) + stones * PRICE.stone + gold * PRICE.gold + goods;
}
