import { COMBAT_DIE, type Duel, duelKey, hurtIn, luckyWoundBy, PERCENT_PER_LUCK, woundBy } from './duel';
import { keptIn } from './memo';

export interface Odds {
  /** The exact chance of winning, from 0 to 1. */
  win: number;
  /** The health that a win costs on average. */
  cost: number;
}

/** "At worst" is what all but this share of wins stay within. */
const FREAK = 0.05;

/** The chances that a round is won and lost. */
function roundShares(lead: number): [won: number, lost: number] {
  const faces = COMBAT_DIE[1] - COMBAT_DIE[0] + 1;
  let won = 0;
  let lost = 0;
  for (let gap = 1 - faces; gap < faces; gap++) {
    if (lead + gap > 0) won += faces - Math.abs(gap);
    if (lead + gap < 0) lost += faces - Math.abs(gap);
  }
  return [won / faces ** 2, lost / faces ** 2];
}

/** The chance of winning with each amount of health lost, the least first. */
function winsByCost(duel: Duel): [cost: number, chance: number][] {
  const { player, foe, luck, ambush, fire, burn } = duel;
  const foeHealth = foe.health - ambush;
  if (foeHealth <= 0) return [[0, 1]];
  let [won, lost] = roundShares(player.attack - foe.attack);
  // Unless the foe is burning, a tie changes nothing, and so drops out.
  if (burn === 0) [won, lost] = [won / (won + lost), lost / (won + lost)];
  const tied = burn === 0 ? 0 : 1 - won - lost;
  const lucky = Math.min(1, Math.max(0, (luck * PERCENT_PER_LUCK) / 100));
  const [strike, luckyStrike] = [woundBy(player, foe) + burn, luckyWoundBy(player) + burn];

  // reach[h] is the chance of ever facing the foe at h health with the wounds taken so far; next, with one more.
  let reach = new Array<number>(foeHealth + 1).fill(0);
  reach[foeHealth] = 1;
  const add = (to: number[], left: number, chance: number): void => {
    const index = Math.max(0, left);
    to[index] = (to[index] as number) + chance;
  };
  const wins: [number, number][] = [];
  for (let cost = fire, hurt = hurtIn(duel); cost < player.health; cost += hurt) {
    const next = new Array<number>(foeHealth + 1).fill(0);
    for (let left = foeHealth; left > 0; left--) {
      const here = reach[left] as number;
      if (here === 0) continue;
      add(reach, left - strike, here * won * (1 - lucky));
      add(reach, left - luckyStrike, here * won * lucky);
      if (tied > 0) add(reach, left - burn, here * tied);
      add(next, left - burn, here * lost);
    }
    wins.push([cost, reach[0] as number]);
    reach = next;
  }
  return wins;
}

const total = (wins: [number, number][]): number => wins.reduce((sum, [, chance]) => sum + chance, 0);

/** Bots and views ask about the same few duels again and again. */
function perDuel<T>(work: (duel: Duel) => T): (duel: Duel) => T {
  const recent = new Map<string, T>();
  return (duel: Duel): T => keptIn(recent, 4096, duelKey(duel), () => work(duel));
}

export const oddsOf = perDuel((duel): Odds => {
  const wins = winsByCost(duel);
  const win = total(wins);
  const cost = wins.reduce((sum, [lost, chance]) => sum + lost * chance, 0);
  return { win: Math.min(1, win), cost: win > 0 ? cost / win : duel.player.health };
});

/** The health that 19 wins in 20 cost at most. */
export const worstCostOf = perDuel((duel): number => {
  const wins = winsByCost(duel);
  let left = total(wins) * (1 - FREAK);
  const worst = wins.find(([, chance]) => {
    left -= chance;
    return left <= 0;
  });
  return worst?.[0] ?? duel.player.health;
});

/** A chance as players read it. Only a certainty shows as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 100 && chance < 1 - 1e-12) return '>99%';
  return rounded === 0 && chance > 0 ? '<1%' : `${rounded}%`;
}
