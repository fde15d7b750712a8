import { stepsApart } from '../../../engine/grid';
import { isAsleep } from '../monster';
import type { MonsterData } from '../state';
import type { Future } from './future';
import type { Prospects } from './prospects';

/** How often a fight comes of a monster one pace off. */
const RISK = { follows: 0.01, listens: 0.05, flits: 0.05 };

function pressure({ gait, mark }: MonsterData, paces: number): number {
  if (gait === 'follows' || gait === 'flits') return RISK[gait] / paces;
  return mark === null ? 0 : RISK.listens / paces;
}

/** Roughly the log of the chance of getting out from a position, less the time that its errand will take. */
export function judge(future: Future, prospects: Prospects, stepsLeft: number): number {
  const { player, monsters, beaten, chests } = future;
  // Once the sleeper is up, there is no more time to prepare.
  const isWoken = monsters.some((monster) => monster.gait === 'sleeps' && !isAsleep(monster));
  let chance =
    future.alive * (isWoken ? prospects.odds(player, 'sleeps').win : prospects.chance(player, beaten, chests));
  for (const monster of monsters) {
    chance *= prospects.braving(player, monster.gait, pressure(monster, stepsApart(player.data.at, monster.at)));
  }
  return Math.log(chance) - prospects.haste * (future.moves + stepsLeft);
}
