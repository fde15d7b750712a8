import { type Area, around, include, nowhere, union, where, without } from '../../../engine/area';
import { type Edge, forecastOf } from '../../../engine/edges';
import { isInLine, neighboursOf, type Square, stepsApart, wayTowards } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { earshotOf } from '../../../engine/noise';
import type { Forecast, Portent } from '../../../engine/view';
import type { Monster } from '../model/monster';
import { CLOSE } from '../model/player';
import { duelWith, edgesAgainst } from '../rules/combat';
import { isAtStake, isHidden } from '../rules/quiet';
import type { Scene } from '../rules/scene';
import { STEP_NOISE } from '../rules/twists';
import type { Trace } from '../state';

// Each takes the scene as the player knows it. Beside the player the traces are exact; further off, the known ground decides.

function coveredBy(known: Scene, monster: Monster): Square[] {
  if (!monster.isItself) return [];
  return (monster.gait.covers?.(monster, known) ?? []).filter((at) => stepsApart(at, known.player.at) > 1);
}

/** Each trace is of one monster alone. They move in order, and one that finds its square taken stays where it is. */
function isBlocked(trace: Trace, traces: Trace[]): boolean {
  const turn = traces.indexOf(trace);
  return traces.some((other, index) => index !== turn && (index < turn ? other.next : other.monster.at) === trace.next);
}

export function portentsOf(known: Scene, traces: Trace[]): Portent[] {
  const portents: Portent[] = [];
  for (const trace of traces) {
    const { monster: data, next, blows, rouses } = trace;
    const monster = known.monsterOf(data);
    const by = data.name;
    const goal = data.lure ?? data.goal;
    for (const at of monster.mood === 'alert' ? blows.concat(coveredBy(known, monster)) : blows)
      portents.push({ at, kind: 'blow', by });
    if (monster.gait.ears)
      for (const at of rouses) if (at !== known.player.at) portents.push({ at, kind: 'noise', by });
    if (next !== data.at && !isBlocked(trace, traces))
      portents.push(
        isInLine(data.at, next)
          ? { at: next, kind: 'step', by, way: wayTowards(data.at, next) }
          : { at: next, kind: 'step', by },
      );
    if (goal !== null && goal !== next && goal !== known.player.at) portents.push({ at: goal, kind: 'goal', by });
  }
  return portents;
}

/** The loose boards beside the player, while a step there would take quiet. */
export function creaksOf(known: Scene): Portent[] {
  if (!isAtStake(known) || isHidden(known, known.board.moves + 1)) return [];
  return neighboursOf(known.player.at)
    .filter((at) => known.location.isLoose(at))
    .map((at) => ({ at, kind: 'noise', by: GROUND.boards.name }));
}

export function watchedOf(known: Scene, traces: Trace[]): Area {
  const { player, board, twist } = known;
  const step = player.muffled(STEP_NOISE, board.moves + 1) * twist.carry;
  let watched = nowhere();
  for (const { monster: data, next, blows, rouses } of traces) {
    const monster = known.monsterOf(data);
    const { ears, mood, covers } = monster.gait;
    for (const at of blows.concat(rouses, coveredBy(known, monster))) include(watched, at);
    const isListening =
      ears && mood && step > 0 && monster.isItself && !monster.isRushing && (!covers || ears.keenness > 0);
    if (!isListening) continue;
    const earshot = earshotOf(board.room.grid, { at: next, reach: step + ears.keenness });
    watched = union(watched, without(earshot, around(player.at, 1)));
  }
  return where(watched, (at) => known.location.isFloor(at));
}

/** The duel already counts a foe's wounds, so this edge only explains the odds. */
const woundsOf = ({ name, isWounded, fullHealth, data }: Monster): Edge[] =>
  isWounded
    ? [{ name: 'wounded', label: `${name} wounded`, side: 'player', note: `health ${data.health}/${fullHealth}` }]
    : [];

/** The fight with the nearest monster, if one is close. */
export function nearestOdds({ player, monsters }: Scene): Forecast | null {
  const [foe] = monsters
    .filter(({ at }) => stepsApart(at, player.at) <= CLOSE)
    .sort((a, b) => stepsApart(a.at, player.at) - stepsApart(b.at, player.at));
  return foe ? forecastOf(foe.name, duelWith(player, foe), [...edgesAgainst(player, foe), ...woundsOf(foe)]) : null;
}
