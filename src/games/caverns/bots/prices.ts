import type { Odds } from '../../../engine/odds';
import type { Delve } from '../delve';
import { talkOf } from '../encounter/word';
import type { Trick } from '../events';
import { MEAL } from '../items/powers';
import { relightDue } from '../rules/turn';

/** The bots weigh everything in oil. */
export const PRICE = { life: 1000, health: 4, move: 0.08, stone: 0.5, gold: 0.5, use: 9, meal: 22, loot: 5 };

export const priceOfFight = ({ win, cost }: Odds): number => (1 - win) * PRICE.life + cost * PRICE.health;

/** What it is likely to cost at the next camp, that word of each trick has reached it. */
const PRICE_OF_WORD: Record<Trick, number> = {
  stones: 3,
  bait: 2,
  dazzle: 9,
  snares: 2,
  fire: 2,
  mud: 6,
  traps: 6,
  charges: 4,
  gaps: 3,
  ledges: 6,
};

export const priceOfWord = (tricks: readonly Trick[]): number =>
  tricks.reduce((sum, trick) => sum + PRICE_OF_WORD[trick], 0);

/** A fallen camp's tricks are in the word, and a standing one's are on their way there. */
const priceOfTalk = (delve: Delve): number =>
  delve.state.word.reduce((sum, tricks) => sum + priceOfWord(tricks), priceOfWord(talkOf(delve)));

/** The last of the oil, and of health and food together, is dearer by so much a point. */
const SCARCITY = { oil: 4, health: 5 };
const MARGIN = { oil: 20, health: 24 };

/** What the player has to spend, less the oil that is owed for a doused lantern. The rest of the run takes `oilNeeded`. */
export function wealthOf(delve: Delve, oilNeeded = 0): number {
  const { health, oil, stones, gold, pack, knacks } = delve.state.player;
  let [meals, uses] = [0, knacks];
  for (const item of pack) {
    if (delve.types.item(item.type).powers.includes('food')) meals += item.uses ?? 1;
    else uses += item.uses ?? 1;
  }
  const light = oil - relightDue(delve);
  const shortfall =
    SCARCITY.oil * Math.max(0, oilNeeded + MARGIN.oil - light) +
    SCARCITY.health * Math.max(0, MARGIN.health - health - meals * MEAL[0]);
  const goods = stones * PRICE.stone + gold * PRICE.gold + meals * PRICE.meal + uses * PRICE.use;
  return health * PRICE.health + light + goods - shortfall - priceOfTalk(delve);
}
