import { cached } from '../../../engine/memo';
import { percent } from '../../../engine/odds';
import { glyphOf } from '../model/monster';
import { oddsAgainst } from '../rules/combat';
import { type RoomConfig, Scene } from '../rules/scene';
import { calmMonster, type KnownFoe, knownFoes } from '../senses/knowledge';
import { chestsIn, newBoard, type PlayerData, type RoomData, type State } from '../state';
import type { Legend } from './chart';

/** The lines for each monster, which change only with a fight, a wound or a find. */
const ladderOf = cached((config: RoomConfig, room: RoomData, standing: PlayerData, foes: KnownFoe[]) => {
  const roster = foes.map((foe) => calmMonster(foe.name, room.entrance, foe.skill, foe.health));
  const { player, monsters } = new Scene(config, newBoard(room, standing, roster));
  const rungs = monsters.map((monster) => ({ monster, odds: percent(oddsAgainst(player, monster).win) }));
  return {
    short: [
      monsters.length > 0 ? 'Foe   Skill Odds' : 'No foe is left',
      ...rungs.map(({ monster: { name, isWounded, data }, odds }) => {
        const skill = `${`${data.skill}`.padStart(2)}${isWounded ? '*' : ' '}`;
        return `${name.slice(0, 8).padEnd(8)} ${skill}${odds.padStart(4)}`;
      }),
      monsters.some(({ isWounded }) => isWounded) ? '* wounded' : '',
    ],
    long: [
      ...rungs.flatMap(({ monster: { name, brief, isWounded, data }, odds }) => [
        `${glyphOf(name)} ${name === room.keeper ? 'Keeper ' : ''}${name}, skill ${data.skill}: ${odds}`,
        `  ${isWounded ? 'wounded; ' : ''}${brief}`,
      ]),
      '',
    ],
  };
});

/** The monsters still abroad, weakest first, with the odds of a fight that catches each unawares. */
export function legendOf(scene: Scene, state: State): Legend {
  const { room } = state;
  const standing = { ...state.player, at: room.entrance, heading: null, trail: [] };
  const ladder = ladderOf(scene.config, room, standing, knownFoes(state));
  const progress = [
    scene.player.hasKey ? '' : `Key rings ${room.ring}`,
    `Chests left: ${chestsIn(room).length}`,
    `Turn ${state.moves} par ${room.par}`,
  ];
  return { ladder, progress, caption: 'Odds are for a foe caught unawares' };
}
