import { fight, healthAfter } from '../../../engine/duel';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { nerveOf } from '../rules/arrival';
import { fightDice } from '../rules/fighting';

// Fights and nerves are settled by the foe and the turn, so the solver can read them off for any turn to come.

/** The health that a fight on that turn would leave; 0 for a defeat. */
export function healthLeft(delve: Delve, foe: Monster, turn: number, fromAmbush: boolean, health: number): number {
  const duel = foe.duel(delve.player, fromAmbush);
  return healthAfter(fight({ ...duel, player: { ...duel.player, health } }, fightDice(delve, foe, turn)));
}

/** Whether a faultless approach in the dark would go unnoticed. */
export const canCreepUp = (delve: Delve, foe: Monster, turn: number): boolean =>
  nerveOf(delve, foe, turn) > foe.data.suspicion + delve.player.footfall;

/** The first turn, from this one to that, on which the foe can be beaten by a player who has eaten. */
export function firstWin(delve: Delve, foe: Monster, from: number, until: number): number | undefined {
  const { health, maxHealth, pack } = delve.state.player;
  const fed = pack.some(({ type }) => type.powers.includes('food')) ? maxHealth : health;
  for (let turn = from; turn <= until; turn++) {
    if (healthLeft(delve, foe, turn, canCreepUp(delve, foe, turn), fed) > 0) return turn;
  }
  return undefined;
}
