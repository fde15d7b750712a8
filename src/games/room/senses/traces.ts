import { type Area, holds } from '../../../engine/area';
import { bearing, stepsApart } from '../../../engine/grid';
import type { RoomEvent } from '../events';
import type { Monster } from '../model/monster';
import { CLOSE } from '../model/player';
import type { Scene } from '../rules/scene';
import { canStepOn, PLAIN_MOVES, play, squareAfter, WAIT } from '../rules/turn';
import type { Memory, MonsterData, State, Trace } from '../state';

/** The monsters that are placed now. */
export const placed = ({ memory, moves }: State): Trace[] => memory.traces.filter((trace) => trace.move === moves);

/** Plays each next move against this monster alone. Others can only get in its way, so no blow goes unmarked. */
function traceOf(scene: Scene, monster: Monster): Trace {
  const trace: Trace = {
    monster: { ...monster.data },
    move: scene.board.moves,
    next: monster.at,
    blows: [],
    rouses: [],
  };
  for (const move of PLAIN_MOVES) {
    const square = squareAfter(scene, move);
    if (!canStepOn(scene, square) || square === monster.at) continue;
    const trial = scene.copy([monster.data]);
    const [copy] = trial.monsters as [Monster];
    play(trial, move);
    if (move === WAIT) trace.next = copy.at;
    if (trial.events.some(({ type }) => type === 'struck')) trace.blows.push(square);
    else if (copy.isRushing && !monster.isRushing) trace.rouses.push(square);
  }
  return trace;
}

/** Null for a monster that the player can't place. */
function sense(scene: Scene, monster: Monster, shown: Area, before: MonsterData[], last?: Trace): Trace | null {
  const { player, board } = scene;
  const paces = stepsApart(player.at, monster.at);
  const hasMoved = before.some(({ name, at }) => name === monster.name && at !== monster.at);
  const isFollowed = last !== undefined && last.move >= board.moves - 1;
  const isAudible = hasMoved || isFollowed || monster.gait.isLoud || monster.isRushing;
  const isNamed = scene.events.some((event) => 'foe' in event && event.foe === monster.name);
  const isShown = scene.isThundering || isNamed || monster.data.hunt > 0 || holds(shown, monster.at);
  if (isShown || paces <= (isAudible ? player.talents.hearing : CLOSE)) return traceOf(scene, monster);
  // Whatever is about to strike gives itself away, however far off.
  const trace = monster.isRushing && monster.gait.covers ? traceOf(scene, monster) : null;
  return trace?.blows.length ? trace : null;
}

function isOldTrail({ gait, name: foe }: Monster, { told }: Memory): boolean {
  if (!gait.isFitful) return false;
  if (told.includes(`trail ${foe}`)) return true;
  told.push(`trail ${foe}`);
  return false;
}

function newsOf(scene: Scene, memory: Memory, trace: Trace, last: Trace | undefined): RoomEvent[] {
  const { name: foe, at } = trace.monster;
  const where = bearing(scene.player.at, at);
  if (!last) return [{ type: scene.breedOf(foe).gait, foe, bearing: where }];
  const [now, then] = [scene.monsterOf(trace.monster), scene.monsterOf(last.monster)];
  const isRecent = trace.move - last.move <= 1;
  if (isRecent && now.isItself && then.isItself) {
    if (now.isRushing && !then.isRushing && !isOldTrail(now, memory))
      return [{ type: 'roused', foe, woken: then.mood === 'asleep' }];
    if (then.isRushing && !now.isRushing && now.gait.ears)
      return [{ type: 'calmed', foe, asleep: now.mood === 'asleep' }];
  }
  const isNewThreat = trace.blows.length > 0 && !(isRecent && last.blows.length > 0) && now.data.hunt === 0;
  return isNewThreat ? [{ type: 'looms', foe, bearing: where }] : [];
}

/** Places the monsters that can be seen or heard. `before` is how they stood as the move began. */
export function traceMonsters(scene: Scene, { memory }: State, shown: Area, before: MonsterData[]): RoomEvent[] {
  const events: RoomEvent[] = [];
  const traces: Trace[] = [];
  for (const monster of scene.monsters) {
    const last = memory.traces.find((trace) => trace.monster.name === monster.name);
    const trace = sense(scene, monster, shown, before, last);
    if (trace) events.push(...newsOf(scene, memory, trace, last));
    const latest = trace ?? last;
    if (latest) traces.push(latest);
  }
  memory.traces = traces;
  return events;
}
