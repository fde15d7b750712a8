import type { Advice } from '../../../engine/game';
import type { Direction } from '../../../engine/grid';
import { beside, DIRECTIONS, SQUARES, type Square } from '../../../engine/grid';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { Delve } from '../delve';
import { playersStepCost } from '../encounter/pathfinding';
import { creepTo } from '../encounter/walking';
import { isAbility } from '../items/charms';
import type { Item } from '../items/item';
import { Potion } from '../items/kinds';
import { MEAL } from '../items/powers';
import { isWithinReach, pileMeant } from '../rules/carrying';
import { COMMANDS } from '../rules/commands';
import { traderOf } from '../rules/talking';
import { canStepOnto } from './ploys';

// Shopping, gear and food: every bot does these alike.

const itemsOf = (delve: Delve): Item[] => delve.state.player.pack.map((item) => delve.item(item));

const isUnknown = (item: Item): boolean => item instanceof Potion && !item.isKnown;
const isWholesome = (item: Item): boolean =>
  !isUnknown(item) && item.type.powers.some((power) => power.startsWith('raise-') || power === 'dowsing');
const isSpare = ({ player }: Delve, { data, type }: Item): boolean =>
  type.slot !== null && !data.worn && !player.wouldGainBy(data);

function isWorthRoom(delve: Delve, item: Item): boolean {
  if (item.type.kind === 'potion') return isUnknown(item) || isWholesome(item);
  return item.type.slot === null || delve.player.wouldGainBy(item.data);
}

export function shopping(delve: Delve): Advice | undefined {
  const { counter } = delve.state;
  if (!counter) return undefined;
  const offered = ['basket', 'sell', 'buy'].flatMap((verb) =>
    COMMANDS.actions(delve, verb).map(({ command }) => command),
  );
  const wishes: Advice[] = [
    { command: 'basket', reason: 'The suggested basket is enough for every seed.' },
    ...itemsOf(delve)
      .filter((item) => isSpare(delve, item))
      .map(({ handle }) => ({ command: `sell ${handle}`, reason: 'You have better.' })),
    { command: 'sell gems', reason: 'Gold buys supplies; gems buy nothing.' },
    ...(counter === 'trader'
      ? [
          'buy oil',
          'buy snare',
          'buy food',
          ...delve.state.pedlary
            .map(({ item }) => delve.item(item))
            .filter(({ type }) => type.powers.some(isAbility))
            .map(({ handle }) => `buy ${handle}`),
          ...offered.filter((command) => command.endsWith('flask') && command.startsWith('buy')),
        ]
      : []
    ).map((command) => ({ command, reason: 'It is worth more than gold down here.' })),
  ];
  return (
    wishes.find(({ command }) => offered.includes(command)) ?? {
      command: 'leave',
      reason: 'Nothing more is worth buying.',
    }
  );
}

/** Eats if at least this much health is missing. */
export function eating(delve: Delve, missing: number, reason: string): Advice | undefined {
  const { health, maxHealth } = delve.state.player;
  return maxHealth - health >= missing && COMMANDS.actions(delve, 'eat').length > 0
    ? { command: 'eat', reason }
    : undefined;
}

/** What takes no time, and is always worth doing. */
export function tending(delve: Delve): Advice | undefined {
  const pack = itemsOf(delve);
  const better = pack.find(({ data }) => !data.worn && delve.player.wouldGainBy(data));
  if (better) return { command: `use ${better.handle}`, reason: 'That is better than what you are using.' };
  const tonic = pack.find(isWholesome);
  if (tonic) return { command: `drink ${tonic.handle}`, reason: 'Its good lasts for the whole run.' };
  return eating(delve, MEAL[1] - 1, 'Little of a meal will be wasted now.');
}

const canFetch = (delve: Delve, { data }: Item): boolean => isWithinReach(delve, pileMeant(delve, data));

/** What to do in a cave where nothing presses, before moving on. Only the rash drink what they don't know. */
export function collecting(delve: Delve, isRash: boolean): Advice | undefined {
  const pack = itemsOf(delve);
  const hasRoom = !delve.player.isPackFull;
  const spare = pack.find((item) => isSpare(delve, item) && (!hasRoom || item.has('heavy')));
  if (spare)
    return { command: `drop ${spare.handle}`, reason: hasRoom ? 'Its weight makes you louder.' : 'The pack is full.' };
  const finds = delve.here.data.items.map(({ item }) => delve.item(item));
  const prize = finds.find((item) => item.isArtefact);
  if (prize) return retrieving(delve, prize);
  const find = finds.find((item) => (item.isLoose || (hasRoom && isWorthRoom(delve, item))) && canFetch(delve, item));
  if (find) return { command: `take ${find.handle}`, reason: 'It is worth having.' };
  const trader = traderOf(delve)?.data;
  if (trader?.spent === false && creepTo(delve.fork(), trader.at, 1))
    return { command: 'talk', reason: 'His rumours are true, and free.' };
  return isRash && !delve.player.has('hoarded') ? tasting(delve) : undefined;
}

export function tasting(delve: Delve): Advice | undefined {
  const flask = itemsOf(delve).find(isUnknown);
  return flask ? { command: `drink ${flask.handle}`, reason: 'More potions help than harm.' } : undefined;
}

/** An artefact is fetched even if no quiet way leads to it. */
function retrieving(delve: Delve, prize: Item): Advice {
  const reason = 'It is one of the five.';
  if (canFetch(delve, prize)) return { command: `take ${prize.handle}`, reason };
  const at = pileMeant(delve, prize.data).at as Square;
  const stepCost = playersStepCost(delve);
  const toll = (square: Square): number => {
    const price = stepCost(delve.grid, square);
    return price !== BLOCKED && delve.creatureAt(square) ? price + SQUARES : price;
  };
  const ways = new Distances([at], toll);
  const nextTo = (way: Direction): Square => beside(delve.state.player.at, way) as Square;
  // Round whoever is in the way, however far that is: it may never move, or be waiting for this very square.
  const [way] = DIRECTIONS.filter((each) => canStepOnto(delve, nextTo(each))).sort(
    (a, b) => ways.from(nextTo(a)) - ways.from(nextTo(b)),
  );
  return { command: way ? `step ${way}` : 'wait', reason };
}
