import type { Duel } from '../../../engine/duel';
import { type Edge, withEdges } from '../../../engine/edges';
import { type Odds, oddsOf } from '../../../engine/odds';
import type { Monster } from '../model/monster';
import type { Player } from '../model/player';
import { WHETTED } from './tools';

/** A fight at worse odds than these asks first. */
export const FAIR_ODDS = 0.9;
/** Attack against a foe that isn't alert, and more against one that is dazed or snared. */
const UNAWARES = 2;
const HELD = 1;

export function edgesAgainst(player: Player, foe: Monster): Edge[] {
  const { ailment, health } = foe.data;
  const edges: Edge[] = [];
  const isAmbush = foe.mood !== 'alert' && player.talents.mayAmbush;
  if (isAmbush)
    edges.push({
      name: 'ambush',
      label: 'Ambush',
      side: 'player',
      attack: UNAWARES,
      blow: Math.min(player.damage, Math.ceil(health / 2)),
    });
  if (isAmbush && player.talents.savagery > 0)
    edges.push({ name: 'savage', label: 'Savage', side: 'player', blow: player.talents.savagery });
  if (ailment === 'dazed' || ailment === 'snared')
    edges.push({ name: ailment, label: `${foe.name} ${ailment}`, side: 'player', attack: HELD });
  if (player.data.isWhetted) edges.push({ name: 'whetted', label: 'Whetted', side: 'player', attack: WHETTED });
  return edges;
}

/** The caverns' duel, with skill for both attack and damage. */
export function duelWith(player: Player, foe: Monster): Duel {
  const { skill, health } = foe.data;
  const bare = {
    player: { health: player.data.health, attack: player.data.skill, defence: 0, damage: player.damage },
    foe: { health, attack: skill, defence: 0, damage: skill },
    luck: 0,
    ambush: 0,
    fire: 0,
    extraWound: 0,
    burn: 0,
  };
  return withEdges(bare, edgesAgainst(player, foe));
}

export const oddsAgainst = (player: Player, foe: Monster): Odds => oddsOf(duelWith(player, foe));
