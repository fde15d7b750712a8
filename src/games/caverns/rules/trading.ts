import type { Delve } from '../delve';
import { isArtefact } from '../items/loot';
import type { ItemData, Ware } from '../state';
import { haggled, suggestBasket } from '../world/shop';
import { arrive } from './arrival';
import { choiceOf, partable } from './carrying';
import { type Choice, distinct, type Verb } from './verb';

/** What the trader pays for any flask or piece of gear, and for a gem. The village pays better. */
const SECOND_HAND = 5;
const GEM_OFFER = 8;

const waresOf = ({ state }: Delve): Ware[] => (state.counter === 'shop' ? state.shop : state.pedlary);
const priceOf = (delve: Delve, ware: Ware): number => haggled(ware.price, delve.gifts.charm);

/** Better gear is put on at the counter. */
function purchase(delve: Delve, ware: Ware): void {
  const { player } = delve;
  const wares = waresOf(delve);
  const price = priceOf(delve, ware);
  wares.splice(wares.indexOf(ware), 1);
  player.data.gold -= price;
  player.stow(ware.item);
  if (player.wouldGainBy(ware.item)) player.equip(ware.item);
  delve.tell({ type: 'bought', item: delve.item(ware.item).title, price });
}

const hasRoomFor = (delve: Delve, ware: Ware): boolean => !delve.player.isPackFull || delve.item(ware.item).isLoose;

function buying(delve: Delve, wares: Ware[]): Choice[] {
  const choices = wares.map((ware) => {
    const choice = choiceOf(delve, 'buy', ware.item, () => purchase(delve, ware));
    return { ...choice, label: `Buy ${choice.label}, ${priceOf(delve, ware)} gold` };
  });
  return distinct(choices);
}

export const everythingOnSale = (delve: Delve): Choice[] => buying(delve, waresOf(delve));

export const buy: Verb = {
  phases: ['shop', 'trader'],
  choices(delve: Delve): Choice[] {
    const isWithinMeans = (ware: Ware): boolean =>
      priceOf(delve, ware) <= delve.state.player.gold && hasRoomFor(delve, ware);
    return buying(delve, waresOf(delve).filter(isWithinMeans));
  },
  refusal: () => "That isn't for sale, or you lack the gold or the room for it.",
};

function descend(delve: Delve): void {
  delve.state.counter = null;
  arrive(delve);
}

/** The suggestion takes account of what has been bought already. */
function basketOf(delve: Delve): Ware[] {
  const { player, state } = delve;
  const isWanted = ({ item }: Ware): boolean => !item.type.slot || player.wouldGainBy(item);
  return suggestBasket(state.shop.filter(isWanted), player.data.gold, delve.gifts.charm);
}

export function buyBasket(delve: Delve): void {
  for (const ware of basketOf(delve)) if (hasRoomFor(delve, ware)) purchase(delve, ware);
  descend(delve);
}

export const basket: Verb = {
  phases: ['shop'],
  choices(delve: Delve): Choice[] {
    const wares = basketOf(delve);
    if (wares.length === 0) return [];
    const total = wares.reduce((sum, ware) => sum + priceOf(delve, ware), 0);
    const detail = `${wares.map(({ item }) => item.type.name).join(', ')}: ${total} gold.`;
    return [{ command: 'basket', label: 'Buy the suggested basket and go down', detail, act: () => buyBasket(delve) }];
  },
  refusal: () => 'Nothing more is suggested. Say leave to go down.',
};

export const leave: Verb = {
  phases: ['shop', 'trader'],
  choices(delve: Delve): Choice[] {
    if (delve.state.counter === 'shop') {
      return [
        {
          command: 'leave',
          label: 'Go down as you are',
          detail: 'Gold that you keep counts in the score.',
          act: () => descend(delve),
        },
      ];
    }
    const act = (): void => {
      delve.state.counter = null;
      delve.tell({ type: 'parted' });
    };
    return [{ command: 'leave', label: 'Say farewell', act }];
  },
  refusal: () => 'Just say leave.',
};

function selling(delve: Delve, item: ItemData, price: number, handOver: () => void): Choice {
  const choice = choiceOf(delve, 'sell', item, () => {
    handOver();
    delve.state.player.gold += price;
    delve.tell({ type: 'sold', item: delve.item(item).title, price });
  });
  return { ...choice, label: `Sell ${delve.item(item).title}, ${price} gold` };
}

export const sell: Verb = {
  phases: ['trader'],
  choices(delve: Delve): Choice[] {
    const { player } = delve;
    const spares = partable(delve).filter((item) => !item.worn && !isArtefact(item));
    const choices = spares.map((item) => selling(delve, item, SECOND_HAND, () => player.giveUp(item)));
    const gems = delve.setup.content.items.find((type) => type.powers.includes('gems'));
    if (gems && player.data.gems > 0) {
      choices.push(selling(delve, { type: gems, uses: 1, worn: false }, GEM_OFFER, () => player.data.gems--));
    }
    return distinct(choices);
  },
  refusal: () => "You have nothing like that which he'll buy.",
};
