import { distinct } from '../../../engine/commands';
import type { Delve } from '../delve';
import type { ItemData, Ware } from '../state';
import { haggled, suggestBasket } from '../world/shop';
import { arrive } from './arrival';
import { actionOn, needsRoom, sparesOf, tellWeight } from './carrying';
import type { CaveAction, CaveVerb } from './verb';

/** What the trader pays for any flask or piece of gear, and for a gem. The village pays better. */
const SECOND_HAND = 5;
const GEM_OFFER = 8;

const awayFromCounter = ({ state }: Delve): string | null =>
  state.counter ? null : 'You are not trading with anyone.';
const stockOf = ({ state }: Delve): 'shop' | 'pedlary' => (state.counter === 'shop' ? 'shop' : 'pedlary');
const waresOf = (delve: Delve): readonly Ware[] => delve.state[stockOf(delve)];
const priceOf = (delve: Delve, ware: Ware): number => haggled(ware.price, delve.gifts.charm);

/** Better gear is put on at the counter. */
function purchase(delve: Delve, ware: Ware): void {
  const { player } = delve;
  const price = priceOf(delve, ware);
  delve.state[stockOf(delve)] = waresOf(delve).toSpliced(waresOf(delve).indexOf(ware), 1);
  player.data.gold -= price;
  player.stow(ware.item);
  if (player.wouldGainBy(ware.item)) player.equip(ware.item);
  delve.tell({ type: 'bought', item: delve.item(ware.item).title, price });
  tellWeight(delve, ware.item);
}

const hasRoomFor = (delve: Delve, ware: Ware): boolean => !needsRoom(delve, ware.item);

function buying(delve: Delve, wares: readonly Ware[]): CaveAction[] {
  const actions = wares.map((ware) => {
    const action = actionOn(delve, 'buy', ware.item, () => purchase(delve, ware));
    return { ...action, label: `Buy ${action.label}, ${priceOf(delve, ware)} gold` };
  });
  return distinct(actions);
}

export const everythingOnSale = (delve: Delve): CaveAction[] => buying(delve, waresOf(delve));

export const buy: CaveVerb = {
  barred: awayFromCounter,
  actions(delve: Delve): CaveAction[] {
    const isWithinMeans = (ware: Ware): boolean =>
      priceOf(delve, ware) <= delve.state.player.gold && hasRoomFor(delve, ware);
    return buying(delve, waresOf(delve).filter(isWithinMeans));
  },
  refusal: () => "That isn't for sale, or you lack the gold or the room for it.",
};

export function descend(delve: Delve): void {
  delve.state.counter = null;
  arrive(delve);
}

/** The suggestion takes account of what has been bought already. */
function basketOf(delve: Delve): Ware[] {
  const { player, state } = delve;
  const isWanted = ({ item }: Ware): boolean => !delve.item(item).type.slot || player.wouldGainBy(item);
  return suggestBasket(delve.types, state.shop.filter(isWanted), player.data.gold, delve.gifts.charm);
}

export function buyBasket(delve: Delve): void {
  for (const ware of basketOf(delve)) if (hasRoomFor(delve, ware)) purchase(delve, ware);
  descend(delve);
}

export const basket: CaveVerb = {
  barred: (delve) => (delve.state.counter === 'shop' ? null : 'Only the village shop has a basket.'),
  actions(delve: Delve): CaveAction[] {
    const wares = basketOf(delve);
    if (wares.length === 0) return [];
    const total = wares.reduce((sum, ware) => sum + priceOf(delve, ware), 0);
    const detail = `${wares.map(({ item }) => item.type).join(', ')}: ${total} gold.`;
    return [{ command: 'basket', label: 'Buy the suggested basket, and go', detail, perform: () => buyBasket(delve) }];
  },
  refusal: () => 'Nothing more is suggested. Say leave to go down.',
};

export const leave: CaveVerb = {
  barred: awayFromCounter,
  actions(delve: Delve): CaveAction[] {
    if (delve.state.counter === 'shop') {
      return [
        {
          command: 'leave',
          label: 'Go down as you are',
          detail: 'Gold that you keep counts in the score.',
          perform: () => descend(delve),
        },
      ];
    }
    const perform = (): void => {
      delve.state.counter = null;
      delve.tell({ type: 'parted' });
    };
    return [{ command: 'leave', label: 'Say farewell', perform }];
  },
  refusal: () => 'Just say leave.',
};

/** A thing goes whole, so one with several uses left is named with their number, as the pack names it. */
function selling(delve: Delve, data: ItemData, price: number, handOver: () => void): CaveAction {
  const { name, title } = delve.item(data);
  const isBundle = (data.uses ?? 1) > 1;
  const item = isBundle ? `${name} x${data.uses}` : title;
  const action = actionOn(delve, 'sell', data, () => {
    handOver();
    delve.state.player.gold += price;
    delve.tell({ type: 'sold', item, price });
  });
  action.label = `Sell ${item}, ${price} gold`;
  if (isBundle) action.detail = `All ${data.uses} uses go, for the one price. ${action.detail}`;
  return action;
}

export const sell: CaveVerb = {
  barred: (delve) => (delve.state.counter === 'shop' ? 'The shop buys nothing.' : awayFromCounter(delve)),
  actions(delve: Delve): CaveAction[] {
    const { player } = delve;
    const spares = sparesOf(delve);
    const actions = spares.map((item) => selling(delve, item, SECOND_HAND, () => player.giveUp(item)));
    const gems = delve.setup.content.items.find((type) => type.powers.includes('gems'));
    if (gems && player.data.gems > 0) {
      actions.push(selling(delve, { type: gems.name, uses: 1, worn: false }, GEM_OFFER, () => player.data.gems--));
    }
    return distinct(actions);
  },
  refusal: () => "You have nothing like that which he'll buy.",
};
