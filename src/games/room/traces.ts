import { type Area, everywhere, holds, overlap } from '../../engine/area';
import { bearing, isEdge, isUpright, type Square, stepsApart, xOf, yOf } from '../../engine/grid';
import { ALL_SQUARES, areaOf, around, squaresOf, without } from './areas';
import { quarterOf } from './clues';
import { oddsAgainst } from './combat';
import type { RoomEvent } from './events';
import { monsterOf } from './gaits';
import { isAsleep } from './monster';
import { CLOSE, type Player } from './player';
import { copyMonster, type MonsterData, type State, type Trace } from './state';

function beatOf({ gait, at, heading }: MonsterData): Area | null {
  if (gait !== 'patrols') return null;
  const line = isUpright(heading) ? xOf : yOf;
  return areaOf(ALL_SQUARES.filter((square) => line(square) === line(at)));
}

/** The ear gives paces and a quarter. Of the squares that fit, the best guess is the nearest to the last one. */
function guess(ear: Square, source: Square, trace: Trace | undefined): Square {
  const last = trace?.monster.at;
  const paces = stepsApart(ear, source);
  const quarter = quarterOf(ear, source);
  const ring = squaresOf(without(overlap(around(ear, paces), trace?.beat ?? everywhere()), around(ear, paces - 1)));
  const fits = ring.filter((square) => quarterOf(ear, square) === quarter && !isEdge(square));
  const slant = (square: Square): number =>
    Math.abs(Math.abs(xOf(square) - xOf(ear)) - Math.abs(yOf(square) - yOf(ear)));
  const doubt = (square: Square): number => (last === undefined ? 0 : 100 * stepsApart(square, last)) + slant(square);
  return fits.reduce((best, square) => (doubt(square) < doubt(best) ? square : best));
}

function traceOf(monster: MonsterData, state: State, player: Player, last: Trace | undefined): Trace | undefined {
  const { at } = player.data;
  const paces = stepsApart(at, monster.at);
  const move = state.moves;
  const known = copyMonster(monster);
  known.dart = 0;
  if (paces <= CLOSE || holds(state.memory.sight, monster.at)) {
    return { monster: known, move, paces, placed: true, beat: last?.beat ?? beatOf(monster) };
  }
  if (paces > player.hearing) return last;
  known.at = guess(at, monster.at, last);
  known.heading = 'north';
  known.wait = 1;
  return { monster: known, move, paces, placed: false, beat: last?.beat ?? null };
}

/** What is worth telling about a monster that can be seen or heard now. */
function news(trace: Trace, last: Trace | undefined, player: Player): RoomEvent[] {
  const { monster, move, paces } = trace;
  const { name: foe, gait, sound, at } = monster;
  const here = player.data.at;
  const recent = last && move - last.move <= 1 ? last : undefined;
  const { mood } = monsterOf(monster);
  const events: RoomEvent[] = [];

  const from = quarterOf(here, at);
  if (!last) events.push({ type: gait, foe, sound, from, win: oddsAgainst(player, monster).win });
  else if (paces <= CLOSE && !(recent && recent.paces <= CLOSE))
    events.push({ type: 'looms', foe, bearing: bearing(here, at) });
  // Something at the edge of hearing comes and goes, and isn't news each time.
  else if (move - last.move > 10) events.push({ type: 'heard', foe, from });

  const wasAlert = gait === 'follows' || (recent !== undefined && monsterOf(recent.monster).mood === 'alert');
  if (mood === 'alert' && !wasAlert) events.push({ type: 'roused', foe, woken: gait === 'sleeps' });
  if (mood !== 'alert' && wasAlert) events.push({ type: 'calmed', foe, asleep: gait === 'sleeps' });
  return events;
}

export function traceMonsters(state: State, player: Player): RoomEvent[] {
  const events: RoomEvent[] = [];
  const traces: Trace[] = [];
  for (const monster of state.monsters) {
    const last = state.memory.traces.find((trace) => trace.monster.gait === monster.gait);
    const trace = traceOf(monster, state, player, last);
    if (trace) traces.push(trace);
    if (trace && trace !== last) events.push(...news(trace, last, player));
  }
  // By nearness, since the order of the state's own list would give the ladder away.
  state.memory.traces = traces.sort((a, b) => a.paces - b.paces || (a.monster.gait < b.monster.gait ? -1 : 1));
  return events;
}

/** The monsters that can be seen or heard now, nearest first. */
export const sensed = (state: State): Trace[] => state.memory.traces.filter((trace) => trace.move === state.moves);

/** A monster that heeds noise and hasn't yet heard any, but would hear a step towards it that a wait would hush. */
export function eavesdropper(traces: Trace[], moves: number, player: Player): MonsterData | undefined {
  if (player.data.stride === 0) return undefined;
  const isListening = (monster: MonsterData): boolean =>
    (monster.gait === 'listens' && monster.mark === null) || isAsleep(monster);
  return traces.find(({ monster, move, paces }) => move === moves && paces - 1 <= player.noise && isListening(monster))
    ?.monster;
}
