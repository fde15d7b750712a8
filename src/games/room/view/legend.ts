import { percent } from '../../../engine/odds';
import { glyphOf } from '../model/monster';
import { oddsAgainst } from '../rules/combat';
import type { Scene } from '../rules/scene';
import { rosterOf } from '../senses/knowledge';
import { chestsIn, type State } from '../state';
import type { Legend } from './chart';

/** The monsters still abroad, weakest first, with the odds of a fight that catches each unawares. */
export function legendOf(scene: Scene, state: State): Legend {
  const { room } = state;
  const rungs = rosterOf(state).map((data) => {
    const monster = scene.monsterOf(data);
    const odds = percent(oddsAgainst(scene.player, monster).win).padStart(4);
    const skill = `${`${data.skill}`.padStart(2)}${monster.isWounded ? '*' : ' '}`;
    return { monster, line: `${data.name.slice(0, 8).padEnd(8)} ${skill}${odds}` };
  });
  const chests = `Chests left: ${chestsIn(room).length}`;
  const ring = scene.player.hasKey ? '' : `Key rings ${room.ring}`;
  const par = `Turn ${state.moves} par ${room.par}`;
  const heading = rungs.length > 0 ? 'Foe   Skill Odds' : 'No foe is left';
  const footnote = rungs.some(({ monster }) => monster.isWounded) ? '* wounded' : '';
  return {
    short: [heading, ...rungs.map(({ line }) => line), footnote, ring, chests, par],
    long: [
      ...rungs.flatMap(({ monster: { name, brief, isWounded, data }, line }) => [
        `${glyphOf(name)} ${name === room.keeper ? 'Keeper ' : ''}${name}, skill ${data.skill}: ${line.slice(-4).trim()}`,
        `  ${isWounded ? 'wounded; ' : ''}${brief}`,
      ]),
      '',
      ring,
      chests,
      par,
    ],
    caption: 'Odds are for a foe caught unawares',
  };
}
