import { oddsOf } from '../../engine/odds';
import type { Monster } from './creatures/monster';
import { ARMED_ATTACK } from './creatures/traits';
import type { Delve } from './delve';
import { ambushBy } from './encounter/edges';
import { isShielded, shieldOf } from './encounter/shields';
import type { Player } from './player';

/** What a plan is reckoned to gain against a guard, besides an ambush with no helper near. */
export interface AssumedEdges {
  attack: number;
  /** The share of its health that a trap has taken. */
  hurt: number;
  /** The further attack that it finds if the guard has a shield. */
  againstShield: number;
}

export const AMBUSH_ALONE: AssumedEdges = { attack: 0, hurt: 0, againstShield: 0 };

/** What every set piece for such a monster has room for. A Troll's boon spoils one of the edges that it takes. */
export function assumedEdgesAgainst({ level, data }: Monster): AssumedEdges {
  if (level >= 5) return { attack: 4, hurt: 1 / 3, againstShield: 0 };
  if (level < 4) return { attack: 1, hurt: 0, againstShield: 2 };
  return { attack: data.boon ? 2 : 3, hurt: 0, againstShield: 0 };
}

/** What Doom adds to its wounds, what beginner's luck adds to the player's attack, and whether shields are up. */
interface Circumstances {
  extraWound: number;
  favour: number;
  shields: boolean;
}

/** The chance against a foe in another cave, for a player who has eaten. With no plan, it is head-on. */
export function outlookAgainst(
  player: Player,
  foe: Monster,
  { extraWound, favour, shields }: Circumstances,
  plan: AssumedEdges | null,
): number {
  const health = foe.data.health - Math.ceil(foe.data.health * (plan?.hurt ?? 0));
  const duel = player.duelWith({ ...foe.data, health });
  duel.player.health = player.data.maxHealth;
  duel.player.attack += favour + (plan?.attack ?? 0);
  if (foe.data.boon === 'armed') duel.foe.attack += ARMED_ATTACK;
  if (shields && shieldOf(foe) > 0) duel.foe.attack += shieldOf(foe) - (plan?.againstShield ?? 0);
  const opening = plan ? { ambush: ambushBy(player, foe, health) } : { fire: player.burnBy(foe.data.fire) };
  return oddsOf({ ...duel, ...opening, extraWound }).win;
}

export function outlookOf(delve: Delve, foe: Monster, plan: AssumedEdges | null): number {
  return outlookAgainst(
    delve.player,
    foe,
    { extraWound: delve.isGuard(foe) ? delve.wrath : 0, favour: delve.tuning.favour, shields: isShielded(delve, foe) },
    plan,
  );
}
