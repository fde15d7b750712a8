import type { Grid, Square } from '../../../engine/grid';
import { beside, DIRECTIONS, isEdge, SQUARES, stepsApart, xOf, yOf } from '../../../engine/grid';
import { groundAt, kindAt } from '../../../engine/ground';
import { glowsOf } from '../../../engine/light';
import { memoized } from '../../../engine/memo';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { CreatureData } from '../state';

/** How far out of its way anyone goes, rather than push past somebody who is standing still. */
const CROWD = 12;

// By the grid, and then by all else that a field depends on.
const fieldsOf = memoized(12, () => new Map<string, Distances>());

/** The way to a goal from anywhere. `manner` must name all that `toll` depends on, besides the grid. */
export function waysTo(
  grid: Grid,
  goal: Square,
  manner: string,
  still: Square[],
  toll: (square: Square) => number,
): Distances {
  const fields = fieldsOf(grid);
  const key = `${goal} ${manner} ${still}`;
  let field = fields.get(key);
  if (!field) {
    if (fields.size > SQUARES) fields.clear();
    field = new Distances([goal], (square) => {
      const price = toll(square);
      return price !== BLOCKED && still.includes(square) ? price + CROWD : price;
    });
    fields.set(key, field);
  }
  return field;
}

/** The squares of those who aren't going anywhere. */
export function standing({ state }: Delve, but: CreatureData | null): Square[] {
  const squares: Square[] = [];
  for (const other of state.creatures) {
    const isStill = other.goal === null && other.post?.at === other.at && other.post.beat.length === 0;
    if (isStill && other !== but && other.cave === state.cave) squares.push(other.at);
  }
  return squares;
}

function isNearFlame(grid: Grid, square: Square): boolean {
  return glowsOf(grid).some(({ source, at }) => source !== 'fungus' && stepsApart(at, square) <= 1);
}

/** Whether a monster would set foot there. In a rush, it forgets the webs. */
export function wouldEnter(grid: Grid, monster: Monster, square: Square): boolean {
  const { footing, isHazard } = groundAt(grid, square);
  if (footing !== 'open' || isEdge(square)) return false;
  if (isHazard) return monster.isAlert && kindAt(grid, square) === 'web';
  return !(monster.has('fears-fire') && isNearFlame(grid, square));
}

/** Its next square on the way to a goal: the shortest way, and of two as short the straighter. Null if there is none. */
export function nextStep(
  delve: Delve,
  monster: Monster,
  from: Square,
  goal: Square,
  taken: readonly Square[],
): Square | null {
  const { grid } = delve;
  const manner = `${Number(monster.isAlert)}${Number(monster.has('fears-fire'))}`;
  const ways = waysTo(grid, goal, manner, standing(delve, monster.data), (square) =>
    Number(wouldEnter(grid, monster, square)),
  );
  let best: Square | null = null;
  let least = ways.from(from) * 1000;
  for (const way of DIRECTIONS) {
    const next = beside(from, way);
    if (next === null || taken.includes(next) || !wouldEnter(grid, monster, next)) continue;
    const cost = ways.from(next) * 1000 + (xOf(next) - xOf(goal)) ** 2 + (yOf(next) - yOf(goal)) ** 2;
    if (cost < least) [best, least] = [next, cost];
  }
  return best;
}
