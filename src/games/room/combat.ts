import type { Duel } from '../../engine/duel';
import { type Odds, oddsOf } from '../../engine/odds';
import type { Player } from './player';
import type { MonsterData } from './state';

/** A step into a fight at worse odds than these asks first. */
export const FAIR_ODDS = 0.75;

export type Foe = Pick<MonsterData, 'skill' | 'health'>;

/** The caverns' duel, with skill for both attack and damage. */
export const duelWith = (player: Player, foe: Foe): Duel => ({
  player: { health: player.data.health, attack: player.data.skill, defence: 0, damage: player.damage },
  foe: { health: foe.health, attack: foe.skill, defence: 0, damage: foe.skill },
  luck: 0,
  ambush: 0,
  fire: 0,
  cruelty: 0,
  burn: 0,
});

export const oddsAgainst = (player: Player, foe: Foe): Odds => oddsOf(duelWith(player, foe));
