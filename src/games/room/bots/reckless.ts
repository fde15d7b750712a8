import type { Advice } from '../../../engine/game';
import type { RoomView } from '../view';
import { walksTo } from '../world';
import { Bearings } from './bearings';
import { whereabouts } from './errand';

/** A scent that comes and goes behind a wall could otherwise be followed for ever. */
const PATIENCE = 150;

/** Reads the clues and takes the chests' health as well as anyone, but never waits, and goes for every monster that it meets. */
export function reckless(view: RoomView): Advice {
  const { question, traces, moves } = view.facts;
  if (question) return { command: 'yes', reason: 'Never mind the odds.' };
  const foe = traces.find((trace) => trace.placed && trace.move === moves)?.monster;
  const bearings = new Bearings(view);
  const { grid, key, exit } = bearings;
  const chest = key === null || moves > PATIENCE ? undefined : whereabouts(view.facts, bearings, 'chest');
  const way = walksTo(grid, foe?.at ?? chest ?? key ?? exit).wayFrom(view.player);
  const goal = chest === undefined ? (key === null ? 'exit' : 'key') : 'chest';
  const reason = foe ? `Attack the ${foe.name}.` : `Make for the ${goal}.`;
  return { command: way ? `step ${way}` : 'wait', reason };
}
