import type { Odds } from '../../../engine/odds';
import { type Foe, oddsAgainst } from '../combat';
import { GAITS, type Gait } from '../content';
import { Player } from '../player';
import { copyPlayer } from '../state';
import type { Facts } from '../view';
import { likelyFoes } from '../world';

/** What a move costs, as a share of the chance of winning. It grows with the follower's speed, and so no hunt lasts for ever. */
const HASTE = 0.0015;
const PATIENCE = 2;
/** The steps that an errand usually takes. */
export const STEPS = { heard: 12, unheard: 30, chest: 20 };

/** Weighs a player's health and skill against the fight with the sleeper, and the best way to prepare for it. */
export class Prospects {
  readonly haste: number;
  private readonly known: Map<number, Odds> = new Map();
  private readonly chances: Map<number, number> = new Map();
  private readonly foes: Map<Gait, Foe>;

  constructor(private readonly facts: Facts) {
    const { abroad, traces, talents, depth, moves } = facts;
    const met = traces.map((trace) => trace.monster);
    const unmet = abroad.filter((gait) => !met.some((foe) => foe.gait === gait));
    this.foes = new Map(likelyFoes(unmet, met, talents.difficulty, depth));
    for (const foe of met) this.foes.set(foe.gait, foe);
    this.haste = HASTE * (1 + (moves / (PATIENCE * talents.difficulty.followerPace)) ** 4);
  }

  odds({ data, talents }: Player, gait: Gait): Odds {
    const foe = this.foes.get(gait);
    if (!foe) return { win: 1, cost: 0 };
    const key = (data.health * 256 + data.skill) * 8 + GAITS.indexOf(gait);
    const odds = this.known.get(key) ?? oddsAgainst(new Player(data, talents), foe);
    this.known.set(key, odds);
    return odds;
  }

  /** The chance of living, if a monster forces a fight this often. */
  braving(player: Player, gait: Gait, menace: number): number {
    return 1 - menace * (1 - this.odds(player, gait).win);
  }

  /** The chance of getting out, after whichever fights and chests are worth their risk and time, in their best order. */
  chance(player: Player, beaten: readonly Gait[], chests: number): number {
    if (beaten.includes('sleeps') || !this.foes.has('sleeps')) return 1;
    const gone = beaten.reduce((bits, gait) => bits | (1 << GAITS.indexOf(gait)), 0);
    const key = ((player.data.health * 256 + player.data.skill) * 32 + gone) * 4 + chests;
    let best = this.chances.get(key);
    if (best !== undefined) return best;
    best = chests > 0 ? this.afterChest(player, beaten, chests) * this.delay(STEPS.chest) : 0;
    for (const gait of this.foes.keys()) {
      if (beaten.includes(gait)) continue;
      const isHeard = this.facts.traces.some((trace) => trace.monster.gait === gait);
      const steps = gait === 'sleeps' ? 0 : isHeard ? STEPS.heard : STEPS.unheard;
      // A fight that is already a worse bet needs no more thought.
      if (this.odds(player, gait).win > best)
        best = Math.max(best, this.afterFight(player, beaten, chests, gait) * this.delay(steps));
    }
    this.chances.set(key, best);
    return best;
  }

  afterFight(player: Player, beaten: readonly Gait[], chests: number, gait: Gait): number {
    return this.odds(player, gait).win * this.chance(this.victor(player, gait), [...beaten, gait], chests);
  }

  afterChest(player: Player, beaten: readonly Gait[], chests: number): number {
    const drinker = new Player(copyPlayer(player.data), player.talents);
    drinker.drink();
    return this.chance(drinker, beaten, chests - 1);
  }

  delay(steps: number): number {
    return Math.exp(-this.haste * steps);
  }

  /** The player after an average win. */
  victor(player: Player, gait: Gait): Player {
    const victor = new Player(copyPlayer(player.data), player.talents);
    victor.triumph(Math.max(1, Math.round(player.data.health - this.odds(player, gait).cost)));
    return victor;
  }
}
