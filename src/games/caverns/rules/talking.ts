import { Trader } from '../creatures/trader';
import type { Delve } from '../delve';
import { isArtefact } from '../items/loot';
import { Known } from '../state';
import { walkUpTo } from './footwork';
import type { Choice, Verb } from './verb';

/** Rumours are true: the nearest artefact that the player hasn't yet placed. */
function gossip(delve: Delve, trader: Trader): void {
  const { state, tunnels } = delve;
  const [guard] = state.creatures
    .filter(
      (one) => one.carries.some(isArtefact) && (one.roams ? !one.spotted : delve.cave(one.cave).known < Known.scouted),
    )
    .sort((a, b) => tunnels.distance(state.cave, a.cave) - tunnels.distance(state.cave, b.cave));
  if (guard?.roams) guard.spotted = true;
  else if (guard) delve.learn(guard.cave, Known.scouted);
  const item = guard?.carries.find(isArtefact);
  const news =
    guard && item
      ? { item: delve.item(item).title, guard: guard.type.name, cave: tunnels.cave(guard.cave).name }
      : null;
  delve.tell({ type: 'rumour', who: trader.name, news });
}

function converse(delve: Delve, trader: Trader): void {
  const { state } = delve;
  if (!walkUpTo(delve, trader)) return;
  if (!trader.data.gossiped) {
    trader.say(delve, 'greeting');
    gossip(delve, trader);
  }
  trader.data.gossiped = true;
  state.counter = 'trader';
  // He labels his flasks.
  const flasks = state.pedlary.map(({ item }) => item.type).filter(({ kind }) => kind === 'potion');
  state.player.tasted = [...new Set([...state.player.tasted, ...flasks.map(({ name }) => name)])];
}

export const traderOf = (delve: Delve): Trader | undefined => delve.company.find((one) => one instanceof Trader);

export const talk: Verb = {
  phases: ['free'],
  choices(delve: Delve): Choice[] {
    const trader = traderOf(delve);
    return trader ? [{ command: 'talk', act: () => converse(delve, trader) }] : [];
  },
  refusal: (delve) => (traderOf(delve) ? 'Just say talk.' : 'Nobody here cares to talk.'),
};
