import type { Advice } from '../../../engine/game';
import { MEAL } from '../items/powers';
import { PACK_LIMIT } from '../player';
import type { ItemFact, Knowledge } from '../view/facts';
import type { CavernsView } from '../view/view';

// Shopping, gear and food: both bots do these alike.

const isBoon = ({ powers }: ItemFact): boolean =>
  powers?.some((power) => power.startsWith('raise-') || power === 'dowsing') ?? false;
const isFood = ({ powers }: ItemFact): boolean => powers?.includes('food') ?? false;
const isWorthRoom = (item: ItemFact): boolean =>
  item.powers === null || isBoon(item) || isFood(item) || item.powers.includes('hooded');

/** A question is answered by whether it asks about what the bot means to do anyway. */
export function answering({ pending }: Knowledge, intent: Advice): Advice {
  if (pending === null) return intent;
  return intent.command === pending
    ? { command: 'yes', reason: intent.reason }
    : { command: 'no', reason: `Better to ${intent.command}. ${intent.reason}` };
}

export function shopping({ offers, facts }: CavernsView): Advice | undefined {
  const { counter, pack } = facts.knowledge;
  if (!counter) return undefined;
  const wishes: Advice[] = [
    { command: 'basket', reason: 'The suggested basket is enough for every seed.' },
    ...pack
      .filter((item) => item.isSpare)
      .map(({ handle }) => ({ command: `sell ${handle}`, reason: 'You have better.' })),
    { command: 'sell gems', reason: 'Gold buys supplies; gems buy nothing.' },
    ...offers
      .filter(({ command }) => command.startsWith('buy ') && counter === 'trader')
      .sort((a, b) => Number(b.command === 'buy oil') - Number(a.command === 'buy oil'))
      .map(({ command }) => ({ command, reason: 'All his wares are worth more than gold down here.' })),
  ];
  const wish = wishes.find((one) => offers.some(({ command }) => command === one.command));
  return wish ?? { command: 'leave', reason: 'Nothing more is worth buying.' };
}

/** Eats if at least this much health is missing. */
export function eating({ pack, health, maxHealth }: Knowledge, missing: number, reason: string): Advice | undefined {
  return maxHealth - health >= missing && pack.some(isFood) ? { command: 'eat', reason } : undefined;
}

/** What takes no time, and is always worth doing. */
export function tending(knowledge: Knowledge): Advice | undefined {
  const better = knowledge.pack.find((item) => item.isBetter);
  if (better) return { command: `use ${better.handle}`, reason: 'That is better than what you are using.' };
  const boon = knowledge.pack.find(isBoon);
  if (boon) return { command: `drink ${boon.handle}`, reason: 'Its good lasts for the whole run.' };
  return eating(knowledge, MEAL[1] - 1, 'Little of a meal will be wasted now.');
}

/** What to do in a cave with no foe in it, before moving on. */
export function gleaning({ loose, cave, pack, foes }: Knowledge): Advice | undefined {
  const hasRoom = pack.length < PACK_LIMIT;
  const spare = pack.find((item) => item.isSpare && (!hasRoom || item.powers?.includes('heavy')));
  if (spare)
    return {
      command: `drop ${spare.handle}`,
      reason: hasRoom ? 'Its weight makes you louder.' : 'You have better, and the pack is full.',
    };
  const find = loose
    .toSorted((a, b) => Number(b.item.isArtefact) - Number(a.item.isArtefact))
    .find(
      ({ item, cave: where }) =>
        where === cave && (item.isArtefact || item.isLoose || (hasRoom && (item.isBetter || isWorthRoom(item)))),
    )?.item;
  if (find)
    return {
      command: `take ${find.handle}`,
      reason: find.isArtefact ? 'It is one of the five.' : 'It is worth having.',
    };
  if (foes.some((foe) => foe.cave === cave && foe.hasNews))
    return { command: 'talk', reason: 'His rumours are true, and free.' };
  const flask = pack.find((item) => item.powers === null);
  const isDragonBeaten = pack.some((item) => item.powers?.includes('hoarded'));
  return flask && !isDragonBeaten
    ? { command: `drink ${flask.handle}`, reason: 'More potions help than harm.' }
    : undefined;
}
