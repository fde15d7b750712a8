import { Hunter } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { creepTo } from '../encounter/walking';
import { tellRumour } from './finds';
import { type CaveAction, type CaveVerb, whileTrading } from './verb';

function converse(delve: Delve, trader: Monster): void {
  const { state } = delve;
  if (!creepTo(delve, trader.data.at, 1)) return;
  if (!trader.data.spent) {
    if (trader instanceof Hunter) delve.tell({ type: 'spoke', who: trader.name, words: trader.type.greeting });
    tellRumour(delve, trader.name);
  }
  trader.data.spent = true;
  state.counter = 'trader';
  // He labels his flasks.
  const flasks = state.pedlary.map(({ item }) => delve.item(item).type).filter(({ kind }) => kind === 'potion');
  state.player.tasted = [...new Set([...state.player.tasted, ...flasks.map(({ name }) => name)])];
}

export const traderOf = (delve: Delve): Monster | undefined => delve.company.find((one) => one.has('trades'));

export const talk: CaveVerb = {
  barred: whileTrading,
  actions(delve: Delve): CaveAction[] {
    const trader = traderOf(delve);
    return trader ? [{ command: 'talk', perform: () => converse(delve, trader) }] : [];
  },
  refusal: (delve) => (traderOf(delve) ? 'Just say talk.' : 'Nobody here cares to talk.'),
};
