import { type Grid, isEdge, neighboursOf, type Square, stepsApart, xOf, yOf } from '../../../engine/grid';
import { groundAt, isOpen, kindAt } from '../../../engine/ground';
import { glowsOf } from '../../../engine/light';
import { memoized } from '../../../engine/memo';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { CreatureData } from '../state';

/** In steps: how far round anyone goes to spare each of these. A crowd is somebody who is standing still. */
const DETOUR = { crowd: 12, loud: 4, harmful: 30 };

/** What it costs somebody to step on a square, by the ground alone. */
type Manner = (grid: Grid, square: Square) => number;

const isWalkable = (grid: Grid, square: Square): boolean => isOpen(grid, square) && !isEdge(square);

export function isHarmfulGround(grid: Grid, square: Square, isLit: boolean): boolean {
  const kind = kindAt(grid, square);
  return groundAt(grid, square).isHazard || kind === 'snare' || (kind === 'gas' && isLit);
}

const playerManner =
  (isLit: boolean): Manner =>
  (grid, square) =>
    isWalkable(grid, square)
      ? 1 +
        (groundAt(grid, square).noise > 0 ? DETOUR.loud : 0) +
        (isHarmfulGround(grid, square, isLit) ? DETOUR.harmful : 0)
      : BLOCKED;

/** In a rush, a monster forgets the webs. */
const monsterManner =
  (isRushing: boolean, fearsFire: boolean): Manner =>
  (grid, square) => {
    if (!isWalkable(grid, square)) return BLOCKED;
    if (groundAt(grid, square).isHazard) return Number(isRushing && kindAt(grid, square) === 'web');
    return Number(
      !(fearsFire && glowsOf(grid).some(({ source, at }) => source !== 'fungus' && stepsApart(at, square) <= 1)),
    );
  };

const MANNERS = {
  dark: playerManner(false),
  lit: playerManner(true),
  calm: monsterManner(false, false),
  rushing: monsterManner(true, false),
  calmShy: monsterManner(false, true),
  rushingShy: monsterManner(true, true),
};

const mannerOf = (monster: Monster): Manner => {
  if (monster.has('fears-fire')) return monster.isAlert ? MANNERS.rushingShy : MANNERS.calmShy;
  return monster.isAlert ? MANNERS.rushing : MANNERS.calm;
};

export const playersManner = ({ state }: Delve): Manner => (state.player.lit ? MANNERS.lit : MANNERS.dark);

interface Field {
  manner: Manner;
  still: Square[];
  ways: Distances;
}

// By the grid and the goal. Each holds all else that it depends on, so none can go stale.
const fieldsOf = memoized(12, () => new Map<Square, Field[]>());
const FIELDS_A_GOAL = 8;

/** The squares of those who aren't going anywhere. */
function standing({ state }: Delve, but: CreatureData | null): Square[] {
  const squares: Square[] = [];
  for (const other of state.creatures) {
    const isStill = other.goal === null && other.post?.at === other.at && other.post.beat.length === 0;
    if (isStill && other !== but && other.cave === state.cave) squares.push(other.at);
  }
  return squares;
}

function waysTo(grid: Grid, from: Square, goal: Square, manner: Manner, still: Square[]): Distances {
  const fields = fieldsOf(grid).get(goal) ?? [];
  for (const field of fields) {
    const isSame =
      field.manner === manner &&
      field.still.length === still.length &&
      field.still.every((at, index) => at === still[index]);
    if (isSame) return field.ways.extendTo(from);
  }
  const toll = (square: Square): number => {
    const price = manner(grid, square);
    return price !== BLOCKED && still.includes(square) ? price + DETOUR.crowd : price;
  };
  const ways = new Distances([goal], toll, from);
  fieldsOf(grid).set(goal, [{ manner, still, ways }, ...fields.slice(0, FIELDS_A_GOAL - 1)]);
  return ways;
}

/** The player's way to a goal that heeds the ground, and nobody's eyes. */
export const directWays = (delve: Delve, goal: Square): Distances =>
  waysTo(delve.grid, delve.state.player.at, goal, playersManner(delve), standing(delve, null));

/** Its next square on the way to a goal: the shortest way, and of two as short the straighter. Null if there is none. */
export function nextStep(
  delve: Delve,
  monster: Monster,
  from: Square,
  goal: Square,
  taken: readonly Square[],
): Square | null {
  const { grid } = delve;
  const manner = mannerOf(monster);
  const ways = waysTo(grid, from, goal, manner, standing(delve, monster.data));
  let best: Square | null = null;
  let least = ways.from(from) * 1000;
  for (const next of neighboursOf(from)) {
    const cost = ways.from(next) * 1000 + (xOf(next) - xOf(goal)) ** 2 + (yOf(next) - yOf(goal)) ** 2;
    if (cost >= least || taken.includes(next) || manner(grid, next) === BLOCKED) continue;
    best = next;
    least = cost;
  }
  return best;
}
