import type { Odds } from '../../../engine/odds';
import { type Foe, oddsAgainst } from '../combat';
import type { Gait } from '../content';
import { Player } from '../player';
import { copyPlayer } from '../state';
import type { Facts } from '../view';
import { typicalFoe } from '../world';

/** How often each monster forces a fight on someone who is trying to avoid it. */
const MENACE: Record<Gait, number> = { patrols: 0.03, flits: 0.06, listens: 0.09, sleeps: 0.085, follows: 0.05 };

/** Weighs a player's health and skill against the monsters that are left. */
export class Prospects {
  private readonly known: Map<number, Odds> = new Map();
  private readonly foes: Map<Gait, Foe>;

  constructor({ abroad, traces, talents, depth }: Facts) {
    const met = (gait: Gait): Foe | undefined => traces.find((it) => it.sized && it.monster.gait === gait)?.monster;
    this.foes = new Map(abroad.map((gait) => [gait, met(gait) ?? typicalFoe(gait, talents.difficulty, depth)]));
  }

  odds(player: Player, gait: Gait): Odds {
    const foe = this.foes.get(gait);
    if (!foe) return { win: 1, cost: 0 };
    const key = ((player.data.health * 256 + player.data.skill) * 256 + foe.skill) * 256 + foe.health;
    const known = this.known.get(key);
    if (known) return known;
    const odds = oddsAgainst(player, foe);
    this.known.set(key, odds);
    return odds;
  }

  /** The chance of living, if a monster forces a fight this often. */
  braving(player: Player, gait: Gait, menace: number): number {
    return 1 - menace * (1 - this.odds(player, gait).win);
  }

  /** A rough chance of living through the fights that may yet be forced. */
  survival(player: Player, beaten: readonly Gait[]): number {
    let chance = 1;
    for (const gait of this.foes.keys()) if (!beaten.includes(gait)) chance *= this.braving(player, gait, MENACE[gait]);
    return chance;
  }

  /** The player after an average win. */
  victor(player: Player, gait: Gait): Player {
    const victor = new Player(copyPlayer(player.data), player.talents);
    victor.triumph(Math.max(1, Math.round(player.data.health - this.odds(player, gait).cost)));
    return victor;
  }
}
