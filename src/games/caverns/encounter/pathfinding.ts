import { areaOf, holds } from '../../../engine/area';
import { type Grid, neighboursOf, type Square, squaredDistance } from '../../../engine/grid';
import { groundAt, kindAt } from '../../../engine/ground';
import { glowsOf } from '../../../engine/light';
import { memoized } from '../../../engine/memo';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { CreatureData } from '../state';
import { isWalkable, splashOf } from './squares';
import { keepsOff, LIES_IN } from './word';

/** In steps: how far round anyone goes to spare each of these. A crowd is somebody who is standing still. */
const DETOUR = { crowd: 12, loud: 4, harmful: 30 };

/** What it costs somebody to step on a square, by the ground alone. */
type StepCost = (grid: Grid, square: Square) => number;

export function isHarmfulGround(grid: Grid, square: Square, isLit: boolean): boolean {
  const kind = kindAt(grid, square);
  return groundAt(grid, square).isHazard || kind === 'snare' || (kind === 'gas' && isLit);
}

const playerStepCost =
  (isLit: boolean): StepCost =>
  (grid, square) =>
    isWalkable(grid, square)
      ? 1 +
        (groundAt(grid, square).noise > 0 ? DETOUR.loud : 0) +
        (isHarmfulGround(grid, square, isLit) ? DETOUR.harmful : 0)
      : BLOCKED;

const besideFlame = memoized(16, (grid) =>
  areaOf(glowsOf(grid).flatMap(({ source, at }) => (source === 'fungus' ? [] : splashOf(at)))),
);

/** In a rush, a monster forgets the webs. */
const monsterStepCost =
  (isRushing: boolean, fearsFire: boolean, shunned: { mud: boolean; traps: boolean }): StepCost =>
  (grid, square) => {
    if (!isWalkable(grid, square)) return BLOCKED;
    if (groundAt(grid, square).isHazard) return Number(isRushing && kindAt(grid, square) === 'web');
    if (fearsFire && holds(besideFlame(grid), square)) return BLOCKED;
    const trick = LIES_IN[kindAt(grid, square)];
    return trick && shunned[trick] ? DETOUR.harmful : 1;
  };

const STEP_COSTS = { dark: playerStepCost(false), lit: playerStepCost(true) };

/** One for each mix of the four, so that fields can be kept by it. */
const MONSTER_STEP_COSTS = Array.from({ length: 16 }, (_, bits) =>
  monsterStepCost((bits & 1) > 0, (bits & 2) > 0, { mud: (bits & 4) > 0, traps: (bits & 8) > 0 }),
);

const stepCostOf = (delve: Delve, monster: Monster): StepCost =>
  MONSTER_STEP_COSTS[
    Number(monster.isAlert) +
      2 * Number(monster.has('fears-fire')) +
      4 * Number(keepsOff(delve, monster, 'mud')) +
      8 * Number(keepsOff(delve, monster, 'traps'))
  ] as StepCost;

export const playersStepCost = ({ state }: Delve): StepCost => (state.player.lit ? STEP_COSTS.lit : STEP_COSTS.dark);

interface CachedWays {
  stepCost: StepCost;
  still: Square[];
  shut: Square[];
  ways: Distances;
}

// By the grid and the goal. Each holds all else that it depends on, so none can go stale.
const fieldsOf = memoized(32, () => new Map<Square, CachedWays[]>());
const FIELDS_A_GOAL = 8;

/** The squares of those who aren't going anywhere. */
function stillSquares({ state }: Delve, but: CreatureData | null): Square[] {
  const squares: Square[] = [];
  for (const other of state.creatures) {
    const isStill = other.goal === null && other.post?.at === other.at && other.post.beat.length === 0;
    if (isStill && other !== but && other.cave === state.cave) squares.push(other.at);
  }
  return squares;
}

/** The squares of those whom no monster can push past: beasts, the pedlar and sleepers. */
function shutSquares({ company }: Delve, but: CreatureData): Square[] {
  const squares: Square[] = [];
  for (const { data, isHostile } of company)
    if (data !== but && (!isHostile || data.mood === 'asleep')) squares.push(data.at);
  return squares;
}

const areSame = (some: Square[], others: Square[]): boolean =>
  some.length === others.length && some.every((at, index) => at === others[index]);

function waysTo(
  grid: Grid,
  from: Square,
  goal: Square,
  stepCost: StepCost,
  still: Square[],
  shut: Square[],
): Distances {
  const fields = fieldsOf(grid).get(goal) ?? [];
  for (const field of fields) {
    const isSame = field.stepCost === stepCost && areSame(field.still, still) && areSame(field.shut, shut);
    if (isSame) return field.ways.extendTo(from);
  }
  const toll = (square: Square): number => {
    const price = shut.includes(square) ? BLOCKED : stepCost(grid, square);
    return price !== BLOCKED && still.includes(square) ? price + DETOUR.crowd : price;
  };
  const ways = new Distances([goal], toll, from);
  fieldsOf(grid).set(goal, [{ stepCost, still, shut, ways }, ...fields.slice(0, FIELDS_A_GOAL - 1)]);
  return ways;
}

/** The player's way to a goal that heeds the ground, and nobody's eyes. Extend it before asking about any other square. */
export const directWays = (delve: Delve, goal: Square): Distances =>
  waysTo(delve.grid, delve.state.player.at, goal, playersStepCost(delve), stillSquares(delve, null), []);

/** Its next square on the way to a goal: the shortest way, and of two as short the straighter. Null if there is none. */
export function nextStep(
  delve: Delve,
  monster: Monster,
  from: Square,
  goal: Square,
  taken: readonly Square[],
): Square | null {
  const { grid } = delve;
  const stepCost = stepCostOf(delve, monster);
  const ways = waysTo(grid, from, goal, stepCost, stillSquares(delve, monster.data), shutSquares(delve, monster.data));
  let best: Square | null = null;
  let least = ways.from(from) * 1000;
  for (const next of neighboursOf(from)) {
    const cost = ways.from(next) * 1000 + squaredDistance(next, goal);
    if (cost >= least || taken.includes(next)) continue;
    // It stops at the brink of ground that it shuns, though it will cross some to get out.
    const price = stepCost(grid, next);
    if (price === BLOCKED || (price === DETOUR.harmful && stepCost(grid, from) < price)) continue;
    best = next;
    least = cost;
  }
  return best;
}
