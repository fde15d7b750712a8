import { type Area, holds } from '../../../engine/area';
import { beside, type Square, stepsApart } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import type { Distances } from '../../../engine/paths';
import { passTime, STEP_TICKS } from '../../../engine/schedule';
import { creatureOf } from '../creatures/creature-of';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { DARK_RANGE, isInGaze, NOISE, suspicionFrom } from './stealth';

/** No walk across a cave is longer, even after something that runs away. */
const LONGEST_WALK = 120;

function notice(delve: Delve, monster: Monster, sight: Area, underfoot: string | null): void {
  const { data } = monster;
  const { at, lit } = delve.state.player;
  const isClear = holds(sight, data.at);
  data.suspicion += suspicionFrom({
    steps: stepsApart(at, data.at),
    isAsleep: data.mood === 'asleep',
    isShining: isClear && (lit || delve.here.layout.grid[at] === GROUND.fungus.mark),
    isInGaze: isClear && isInGaze(data.at, data.facing, at),
    underfoot,
    footfall: delve.player.footfall,
  });
  if (data.suspicion >= data.nerve) rouse(delve, monster);
  else if (data.mood === 'asleep' && data.suspicion * 3 >= data.nerve * 2) {
    data.mood = 'watching';
    delve.tell({ type: 'stirred', foe: monster.title });
  }
}

/** It loses a move to the surprise, so the player always gets to answer. */
export function rouse(delve: Delve, monster: Monster): void {
  monster.data.mood = 'alert';
  monster.data.dared = false;
  monster.data.wait = STEP_TICKS + 1;
  delve.tell({ type: 'roused', foe: monster.title });
}

/** Those in the cave notice the player's step, or the player standing still. */
function beNoticed(delve: Delve, hasMoved: boolean): void {
  const lightField = delve.look();
  const unaware = delve.company.filter((one) => !one.isAlert);
  if (unaware.length === 0) return;
  const { at, lit } = delve.state.player;
  const { grid } = delve.here.layout;
  // A monster sees the player when the player's field holds it; in the dark that field is the monster's, not the lamp's.
  const sight = lit ? lightField : delve.here.sightFrom(at, DARK_RANGE);
  const underfoot = hasMoved ? grid.charAt(at) : null;
  if (underfoot && NOISE[underfoot] && unaware.some((one) => one.data.suspicion === 0)) {
    delve.tell({ type: 'noise', ground: underfoot === GROUND.water.mark ? 'water' : 'rubble' });
  }
  for (const monster of unaware) notice(delve, monster, sight, underfoot);
}

function letOthersMove(delve: Delve): void {
  const { state } = delve;
  const others = state.creatures.filter((data) => data.cave === state.cave);
  if (others.length === 0) return;
  state.steps++;
  const ticks = delve.player.has('swift') ? STEP_TICKS / 2 : STEP_TICKS;
  // A thief may leave between two of her moves.
  passTime(others, ticks, (data) => (data.cave === state.cave ? creatureOf(data).act(delve) : STEP_TICKS));
}

/** A step's worth of time, spent moving to a square or standing still. */
export function tread(delve: Delve, to: Square | null): void {
  if (to !== null) delve.state.player.at = to;
  beNoticed(delve, to !== null);
  letOthersMove(delve);
}

/** Where somebody fills the only way, the two change places. */
function squeezeTo(delve: Delve, square: Square): void {
  const { player } = delve.state;
  const blocker = delve.creatureAt(square);
  if (blocker) blocker.data.at = player.at;
  player.at = square;
}

const isNews = ({ type }: { type: string }): boolean => type !== 'noise';

/** Walks by the shortest way, heedless of noise, until there or until anything new happens. True if it got there. */
function walk(delve: Delve, isThere: () => boolean, ways: () => Distances): boolean {
  const { player } = delve.state;
  const told = delve.events.length;
  for (let left = LONGEST_WALK; left > 0 && !isThere() && !delve.events.slice(told).some(isNews); left--) {
    const way = ways().wayFrom(player.at);
    const next = way && beside(player.at, way);
    if (next === null) break;
    squeezeTo(delve, next);
    beNoticed(delve, true);
    // The last step is one with the deed that it leads to.
    if (!isThere()) letOthersMove(delve);
  }
  return isThere();
}

export function walkTo(delve: Delve, goal: Square): boolean {
  const ways = delve.waysTo(goal, delve.state.player.at);
  return walk(
    delve,
    () => delve.state.player.at === goal,
    () => ways,
  );
}

export function walkUpTo(delve: Delve, { data }: Monster): boolean {
  const { state } = delve;
  const isThere = (): boolean => data.cave === state.cave && stepsApart(state.player.at, data.at) <= 1;
  return walk(delve, isThere, () => delve.waysTo(data.at, state.player.at));
}
