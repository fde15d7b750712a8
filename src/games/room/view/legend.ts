import { cached } from '../../../engine/memo';
import { percent } from '../../../engine/odds';
import { glyphOf, type Monster } from '../model/monster';
import { Player } from '../model/player';
import { oddsAgainst } from '../rules/combat';
import type { Scene } from '../rules/scene';
import { rosterOf } from '../senses/knowledge';
import { chestsIn, type State } from '../state';
import type { Legend } from './chart';

/** The lines for each monster, which change only with a fight, a wound or a find. */
const ladderOf = cached((player: Player, monsters: Monster[], keeper: string | null) => {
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
        `${glyphOf(name)} ${name === keeper ? 'Keeper ' : ''}${name}, skill ${data.skill}: ${odds}`,
        `  ${isWounded ? 'wounded; ' : ''}${brief}`,
      ]),
      '',
    ],
  };
});

/** The monsters still abroad, weakest first, with the odds of a fight that catches each unawares. */
export function legendOf(scene: Scene, state: State): Legend {
  const { room } = state;
  const standing = new Player({ ...state.player, at: room.entrance, heading: null, trail: [] }, scene.player.talents);
  const monsters = rosterOf(state).map((data) => scene.monsterOf(data));
  const ladder = ladderOf(standing, monsters, room.keeper);
  const progress = [
    scene.player.hasKey ? '' : `Key rings ${room.ring}`,
    `Chests left: ${chestsIn(room).length}`,
    `Turn ${state.moves} par ${room.par}`,
  ];
  return { ladder, progress, caption: 'Odds are for a foe caught unawares' };
}
