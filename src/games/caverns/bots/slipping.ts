import { aimed } from '../../../engine/aim';
import { squaresOf } from '../../../engine/area';
import type { Advice } from '../../../engine/game';
import { type Direction, type Square, stepsApart } from '../../../engine/grid';
import type { Delve } from '../delve';
import { directWays } from '../encounter/pathfinding';
import { pursuerOf } from '../encounter/walking';
import { COMMANDS } from '../rules/commands';
import { priceOfLeaving } from '../rules/leaving';
import { creep } from './ploys';
import { Trial } from './trial';

/** The moves for which it will watch a lure work. */
const PATIENCE = 5;
/** It throws from within so many paces of the keeper, at squares at least so far from it. */
const PACES = { throwing: 7, lure: 3 };

/** Whether the way out is free now or after some waiting, which is then added to the trial. */
function isFreedByWaiting(trial: Trial, exit: Direction): boolean {
  for (let waits = 0; waits <= PATIENCE && !pursuerOf(trial.delve); waits++) {
    if (priceOfLeaving(trial.delve, exit).wound === 0) return true;
    creep(trial, trial.at);
  }
  return false;
}

/** A throw from here that frees the way, or else a safe step nearer. */
function luring(trial: Trial, post: Square, exit: Direction): Trial | undefined {
  const stone = COMMANDS.actions(trial.delve, 'throw').find(({ command }) => command === 'throw stone');
  if (!stone?.aim) return undefined;
  const inRange = stepsApart(trial.at, post) <= PACES.throwing ? squaresOf(stone.aim) : [];
  for (const target of inRange.filter((square) => stepsApart(square, post) >= PACES.lure)) {
    const thrown = trial.branch();
    thrown.play(aimed(stone.command, trial.at, target));
    if (thrown.foe?.data.goal === target && isFreedByWaiting(thrown, exit)) return thrown;
  }
  const ways = directWays(trial.delve, post);
  const before = ways.from(trial.at);
  creep(trial, post);
  return ways.from(trial.at) < before && !pursuerOf(trial.delve) ? trial : undefined;
}

/** Gets past whoever stands in the way out, in the dark and with a stone. Undefined if it finds no way to. */
export function slippingPast(delve: Delve, exit: Direction): Advice | undefined {
  const { player } = delve;
  const keeper = delve.company.find((one) => one.has('bars'));
  if (!keeper || pursuerOf(delve) || !player.canSpareRelighting) return undefined;
  if (priceOfLeaving(delve, exit).wound === 0) return undefined;
  const trial = new Trial(delve.fork(), keeper.data.id);
  if (player.data.lit) trial.play('lamp');
  const waiting = trial.branch();
  const plan = isFreedByWaiting(waiting, exit)
    ? waiting
    : keeper.data.goal === null
      ? luring(trial, keeper.data.at, exit)
      : undefined;
  const command = plan?.commands[0];
  return command ? { command, reason: `Draw ${keeper.title} from its post, and slip by in the dark.` } : undefined;
}
