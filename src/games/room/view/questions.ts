import { percent } from '../../../engine/odds';
import { oddsAgainst } from '../rules/combat';
import type { Scene } from '../rules/scene';
import { stakeOf } from '../rules/score';
import { placed } from '../senses/traces';
import type { Reason, State } from '../state';

export function questionOf(scene: Scene, state: State, reason: Reason): string {
  if (reason.kind === 'deeper')
    return `You are out! Stake ${stakeOf(state)} points on a harder room that pays x${state.room.depth + 1}?`;
  if (!('foe' in reason)) return 'That would take the last of the quiet, and every monster would hunt you. Go ahead?';
  const { foe } = reason;
  const data = placed(state).find(({ monster }) => monster.name === foe)?.monster;
  switch (reason.kind) {
    case 'fight':
      return `You would beat the ${foe} ${percent(data ? oddsAgainst(scene.player, scene.monsterOf(data)).win : 0)} of the time. Attack?`;
    case 'blow':
      return `The ${foe} would strike you for ${data && scene.monsterOf(data).woundTo(scene.player)} of your ${state.player.health} health. Go ahead?`;
    case 'wake':
      return `That would set the ${foe} on you. It is faster, and may well be stronger. Go ahead?`;
    case 'ring':
      return `The key will ring, and the ${foe} may be near enough to hear. Lift it?`;
  }
}
