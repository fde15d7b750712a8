import { stepsApart } from '../../../engine/grid';
import { isAsleep } from '../monster';
import type { MonsterData } from '../state';
import type { Bearings } from './bearings';
import type { Future } from './future';
import type { Prospects } from './prospects';

// These weights, and the menaces in prospects.ts, won the most games in a search over seeds 1 to 2000.
const HASTE = 0.0035;
const PATIENCE = 80;
/** How often a fight comes of a chaser one pace off, of a woken sleeper anywhere, and of taking the key. */
const RISK = { follows: 0.025, sleeps: 0.075, listens: 0.05, woken: 0.2, key: 0.14 };
/** With fewer steps than this to go, the monsters that are left matter less and less. */
const HOME_STRAIGHT = 24;
/** How likely a hunt for an easy fight is to find it, and what each pace of the hunt costs in steps. */
const HUNT = { patrols: 0.55, flits: 0.35, pace: 0.4 };

/** What a move is worth. It grows, so that no stand-off lasts for ever. */
export const hasteAt = (moves: number): number => HASTE * (1 + (moves / PATIENCE) ** 4);

/** How often a monster this near ends in a fight, beyond its usual menace. */
function pressure(monster: MonsterData, paces: number): number {
  if (monster.gait === 'follows') return RISK.follows / paces;
  if (monster.gait === 'sleeps') return isAsleep(monster) ? 0 : RISK.woken + RISK.sleeps / paces;
  return monster.mark === null ? 0 : RISK.listens / paces;
}

/** Roughly the log of the chance of getting out from a position, less the time that it will take. */
export function judge(future: Future, bearings: Bearings, prospects: Prospects, haste: number): number {
  const { player, monsters, beaten } = future;
  const { hasKey, data } = player;
  const left = bearings.stepsLeft(data.at, hasKey);
  const survival = prospects.survival(player, beaten);
  let chance = future.alive * survival ** Math.min(1, left / HOME_STRAIGHT);
  // The risk of taking the key counts from the start, or it would always seem better put off.
  if (!hasKey && !beaten.includes('sleeps')) chance *= prospects.braving(player, 'sleeps', RISK.key);

  let lure = 0;
  for (const monster of monsters) {
    const { gait, at } = monster;
    const paces = stepsApart(data.at, at);
    if (gait !== 'patrols' && gait !== 'flits') chance *= prospects.braving(player, gait, pressure(monster, paces));
    else if (!hasKey) {
      const stronger =
        prospects.odds(player, gait).win * prospects.survival(prospects.victor(player, gait), [...beaten, gait]);
      const detour = paces + bearings.stepsLeft(at, hasKey) - left;
      lure = Math.max(lure, Math.log(stronger / survival) * HUNT[gait] - haste * (detour + HUNT.pace * paces));
    }
  }
  return Math.log(chance) + lure - haste * (future.moves + left);
}
