import type { Duel } from '../../../engine/duel';
import type { Edge } from '../../../engine/edges';
import { type Direction, type Square, stepsApart } from '../../../engine/grid';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { stepTowards } from './approach';
import { fleeCost, termsWith } from './edges';
import { isAlive } from './harm';
import { directWays, isHarmfulGround, playersStepCost } from './pathfinding';
import { hearersOfStep, wouldRouse, wouldRouseAny } from './perception';
import { stepOnto, takeStep } from './time';

/** No walk across a cave is longer, even after something that runs away. */
const LONGEST_WALK = 80;
/** In steps: how far round a quiet walk goes to spare each of these. */
const SHUN = { heard: 12, watched: 40 };

export const isHarmful = ({ grid, state }: Delve, square: Square): boolean =>
  isHarmfulGround(grid, square, state.player.lit);

function quietWays(delve: Delve, goal: Square): Distances {
  const { at } = delve.state.player;
  const wary = delve.company.filter((one) => !one.isAlert);
  if (wary.length === 0) return directWays(delve, goal);
  const toll = (square: Square): number => {
    const price = playersStepCost(delve)(delve.grid, square);
    if (price === BLOCKED || square === at) return price;
    const isWatched = wary.some((one) => one.data.at === square || wouldRouse(delve, one, square, true));
    return price + (isWatched ? SHUN.watched : hearersOfStep(delve, square).length > 0 ? SHUN.heard : 0);
  };
  return new Distances([goal], toll, at);
}

const nextQuietly = (delve: Delve, goal: Square): Square | null =>
  quietWays(delve, goal).stepsFrom(delve.state.player.at)[0] ?? null;

function wouldWound(delve: Delve, square: Square): boolean {
  const trial = delve.fork();
  takeStep(trial, square);
  return trial.state.player.health < delve.state.player.health;
}

const isRisky = (delve: Delve, square: Square): boolean =>
  wouldRouseAny(delve, square, true) ||
  hearersOfStep(delve, square).length > 0 ||
  isHarmful(delve, square) ||
  delve.company.some(({ data }) => data.intent !== null && data.intent.move !== 'walk') ||
  wouldWound(delve, square);

/** Walks the quiet way to within so many paces of a goal, and stops rather than rouse anything. True if it got there. */
export function creepTo(delve: Delve, goal: Square, paces = 0): boolean {
  const { player } = delve.state;
  for (let left = LONGEST_WALK; stepsApart(player.at, goal) > paces; left--) {
    const next = left > 0 ? nextQuietly(delve, goal) : null;
    if (next === null || isRisky(delve, next)) {
      delve.tell({ type: 'halted' });
      return false;
    }
    takeStep(delve, next);
  }
  return true;
}

/** Walks the quiet way to a tunnel's mouth, for as long as nothing stops it. */
export function makeFor(delve: Delve, side: Direction, isStopped: (delve: Delve) => boolean): void {
  const { player } = delve.state;
  const threshold = delve.here.threshold(side);
  for (let left = LONGEST_WALK; left > 0 && player.at !== threshold && !isStopped(delve); left--) {
    const next = nextQuietly(delve, threshold);
    if (next === null) return;
    takeStep(delve, next);
  }
}

/** Whom leaving would be a flight from: the worst of them, if there are several. */
export const pursuerOf = (delve: Delve): Monster | undefined =>
  delve.company.filter((one) => one.barsTheWay).sort((a, b) => fleeCost(delve, b) - fleeCost(delve, a))[0];

/** Walks straight up to a foe, whatever comes of it. The last step is one with the blow. True if it got there. */
export function closeWith(delve: Delve, foe: Monster): boolean {
  const { state } = delve;
  const isHere = (): boolean => isAlive(delve, foe) && foe.data.cave === state.cave && !state.fate;
  for (let left = LONGEST_WALK; left > 0 && isHere() && stepsApart(state.player.at, foe.data.at) > 1; left--) {
    const next = stepTowards(delve, foe.data.at);
    if (next === null) break;
    if (stepsApart(next, foe.data.at) > 1 || state.player.snared > 0) takeStep(delve, next);
    else stepOnto(delve, next);
  }
  return isHere() && stepsApart(state.player.at, foe.data.at) <= 1;
}

export interface Prospect {
  duel: Duel;
  /** Those that hold at the end of the walk. */
  edges: Edge[];
  /** What the walk itself does, which the duel has counted already. */
  onTheWay: Edge[];
}

/** The terms of the fight that attacking would start now, walk included; null if it would come to no fight. */
export function prospectOf(delve: Delve, foe: Monster): Prospect | null {
  const { at, health } = delve.state.player;
  if (stepsApart(at, foe.data.at) <= 1) return { ...termsWith(delve, foe), onTheWay: [] };
  const trial = delve.fork();
  const quarry = trial.creature(foe.data.id) as Monster;
  if (!closeWith(trial, quarry)) return null;
  const { duel, edges } = termsWith(trial, quarry);
  const onTheWay: Edge[] = [];
  const lost = health - duel.player.health;
  if (lost > 0) onTheWay.push({ name: 'wounded', label: 'Wounds on the way', side: 'foe', note: `-${lost} health` });
  if (quarry.isAlert && !foe.isAlert)
    onTheWay.push({ name: 'noticed', label: 'Noticed on the way', side: 'foe', note: 'no ambush' });
  return { duel, edges, onTheWay };
}
