import { aimed } from '../../../engine/aim';
import { squaresOf } from '../../../engine/area';
import type { Advice } from '../../../engine/game';
import type { Direction } from '../../../engine/grid';
import { stepsApart } from '../../../engine/grid';
import type { Delve } from '../delve';
import { pursuerOf } from '../encounter/walking';
import { COMMANDS } from '../rules/commands';
import { priceOfLeaving } from '../rules/leaving';
import { creep } from './ploys';
import { Trial } from './trial';

/** The moves for which it will watch a lure work. */
const PATIENCE = 4;
/** It throws from as far off as a stone will still be heard. */
const THROWING_PACES = 7;
/** One square in so many is tried. */
const SAMPLE = 3;

/** The moves after which the way out is free, if waiting frees it. */
function freedByWaiting(trial: Trial, exit: Direction): boolean {
  for (let waits = 0; waits <= PATIENCE && !pursuerOf(trial.delve); waits++) {
    if (priceOfLeaving(trial.delve, exit).wound === 0) return true;
    creep(trial, trial.at);
  }
  return false;
}

/** Gets past whoever stands in the way out, in the dark and with a stone. Undefined if it finds no way to. */
export function slippingPast(delve: Delve, exit: Direction): Advice | undefined {
  const keeper = delve.company.find((one) => one.has('bars'));
  if (!keeper || pursuerOf(delve) || delve.state.player.oil <= 3 * delve.player.relightCost) return undefined;
  const trial = new Trial(delve.fork(), keeper.data.id);
  const first = ({ commands: [command] }: Trial): Advice | undefined =>
    command ? { command, reason: `Draw ${keeper.title} from its post, and slip by in the dark.` } : undefined;
  if (priceOfLeaving(delve, exit).wound === 0) return undefined;
  if (delve.state.player.lit) trial.play('lamp');
  const waiting = trial.branch();
  if (freedByWaiting(waiting, exit)) return first(waiting);
  if (keeper.data.goal !== null) return undefined;

  for (let left = 30; left > 0 && stepsApart(trial.at, keeper.data.at) > THROWING_PACES; left--) {
    creep(trial, keeper.data.at);
  }
  const stone = COMMANDS.actions(trial.delve, 'throw').find(({ command }) => command === 'throw stone');
  for (const target of stone?.aim ? squaresOf(stone.aim).filter((square) => square % SAMPLE === 0) : []) {
    const thrown = trial.branch();
    thrown.play(aimed('throw stone', trial.at, target));
    if (thrown.foe?.data.goal === target && freedByWaiting(thrown, exit)) return first(thrown);
  }
}
