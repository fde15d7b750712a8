import { beside, DIRECTIONS, type Direction, type Square } from '../../engine/grid';
import { percent } from '../../engine/odds';
import { FAIR_ODDS, oddsAgainst } from './combat';
import { monsterOf } from './gaits';
import type { Player } from './player';
import type { MonsterData, State } from './state';
import { sensed } from './traces';
import { obstacle } from './walk';

/** A move into the reach of a monster asks first at worse odds than these. */
const EVEN_ODDS = 0.5;

/** Where a step that way ends, or a wait for null. */
const squareAfter = (player: Player, way: Direction | null): Square =>
  way ? (beside(player.data.at, way) as Square) : player.data.at;

function perilAt(state: State, player: Player, square: Square): MonsterData | undefined {
  const tempo = { difficulty: player.talents.difficulty, moves: state.moves + 1 };
  return sensed(state).find(
    ({ monster, placed }) =>
      placed &&
      (monster.at === square || monsterOf(monster).threatens(square, tempo)) &&
      oddsAgainst(player, monster).win < EVEN_ODDS,
  )?.monster;
}

/** What to ask before a move that could end the run, so that a slip of the finger never does; null for most moves. */
export function riskOf(state: State, player: Player, way: Direction | null): string | null {
  const square = squareAfter(player, way);
  const foe = state.monsters.find((monster) => monster.at === square);
  const win = foe ? oddsAgainst(player, foe).win : 1;
  if (foe && win < FAIR_ODDS) return `You would beat the ${foe.name} ${percent(win)} of the time. Attack?`;

  const peril = square === state.room.exit ? undefined : perilAt(state, player, square);
  if (!peril) return null;
  const ways = [null, ...DIRECTIONS.filter((other) => !obstacle(state, player, other))];
  // With nowhere safe to go, asking would only nag.
  if (ways.every((other) => perilAt(state, player, squareAfter(player, other)))) return null;
  const odds = percent(oddsAgainst(player, peril).win);
  return `The ${peril.name} could catch you ${way ? 'there' : 'here'}, and you would win ${odds}. Risk it?`;
}
