import { Hunter } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { creepTo } from '../encounter/walking';
import { Known } from '../state';
import type { CaveAction, CaveVerb } from './verb';
import { whileTrading } from './verb';

/** Rumours are true: the nearest artefact that the player hasn't yet placed. */
function gossip(delve: Delve, trader: Monster): void {
  const { state, tunnels } = delve;
  const [guard] = state.creatures
    .filter(
      (one) => delve.prizeOf({ data: one }) && (one.roams ? !one.spotted : delve.cave(one.cave).known < Known.scouted),
    )
    .sort((a, b) => tunnels.distance(state.cave, a.cave) - tunnels.distance(state.cave, b.cave));
  if (guard?.roams) guard.spotted = true;
  else if (guard) delve.learn(guard.cave, Known.scouted);
  const item = guard && delve.prizeOf({ data: guard });
  const news = item ? { item: item.title, guard: guard.type, cave: tunnels.cave(guard.cave).name } : null;
  delve.tell({ type: 'rumour', who: trader.name, news });
}

function converse(delve: Delve, trader: Monster): void {
  const { state } = delve;
  if (!creepTo(delve, trader.data.at, 1)) return;
  if (!trader.data.spent) {
    if (trader instanceof Hunter) delve.tell({ type: 'spoke', who: trader.name, words: trader.type.greeting });
    gossip(delve, trader);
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
