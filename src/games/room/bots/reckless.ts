import type { Advice } from '../../../engine/game';
import type { RoomView } from '../view';
import { walksTo } from '../world';
import { Bearings } from './bearings';

/** Reads the key's hum and the draught as well as anyone, but never waits, and goes for every monster that it meets. */
export function reckless(view: RoomView): Advice {
  const { question, traces, moves } = view.facts;
  if (question) return { command: 'yes', reason: 'Never mind the odds.' };
  const foe = traces.find((trace) => trace.placed && trace.move === moves)?.monster;
  const { grid, key, exit } = new Bearings(view);
  const way = walksTo(grid, foe?.at ?? key ?? exit).wayFrom(view.player);
  const reason = foe ? `Attack the ${foe.name}.` : `Make for the ${key === null ? 'exit' : 'key'}.`;
  return { command: way ? `step ${way}` : 'wait', reason };
}
