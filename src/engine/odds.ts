import { COMBAT_DIE, type Duel, luckyWoundBy, PERCENT_PER_LUCK, woundBy } from './duel';

export interface Odds {
  /** The exact chance of winning, from 0 to 1. */
  win: number;
  /** The health that a win costs on average. */
  cost: number;
}

/** The chance of winning a round that isn't tied. Ties change nothing, so they drop out. */
function roundShare(lead: number): number {
  const faces = COMBAT_DIE[1] - COMBAT_DIE[0] + 1;
  let won = 0;
  let lost = 0;
  for (let gap = 1 - faces; gap < faces; gap++) {
    if (lead + gap > 0) won += faces - Math.abs(gap);
    if (lead + gap < 0) lost += faces - Math.abs(gap);
  }
  return won / (won + lost);
}

export function oddsOf({ player, foe, luck, ambush, fire }: Duel): Odds {
  const foeHealth = foe.health - ambush;
  if (foeHealth <= 0) return { win: 1, cost: 0 };

  const share = roundShare(player.attack - foe.attack);
  const lucky = Math.min(1, Math.max(0, (luck * PERCENT_PER_LUCK) / 100));
  const hurt = woundBy(foe, player);
  const strike = woundBy(player, foe);
  const luckyStrike = luckyWoundBy(player);

  // reach[h] is the chance of ever facing the foe at h health with the wounds taken so far.
  const reach = new Array<number>(foeHealth + 1).fill(0);
  reach[foeHealth] = 1;
  const add = (left: number, chance: number): void => {
    const index = Math.max(0, left);
    reach[index] = (reach[index] as number) + chance;
  };
  let win = 0;
  let cost = 0;
  for (let lost = fire; lost < player.health; lost += hurt) {
    reach[0] = 0;
    for (let left = foeHealth; left > 0; left--) {
      const here = reach[left] as number;
      add(left - strike, here * share * (1 - lucky));
      add(left - luckyStrike, here * share * lucky);
      reach[left] = here * (1 - share);
    }
    win += reach[0];
    cost += reach[0] * lost;
  }
  return { win: Math.min(1, win), cost: win > 0 ? cost / win : player.health };
}

/** A chance as players read it. Only a certainty shows as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 100 && chance < 1 - 1e-12) return '>99%';
  return rounded === 0 && chance > 0 ? '<1%' : `${rounded}%`;
}
