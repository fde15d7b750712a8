import { neighboursOf, type Square } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import { perObject } from '../../../engine/memo';
import type { Distances } from '../../../engine/paths';
import type { Delve } from '../delve';
import { directWays } from './pathfinding';
import { wouldRouseAny } from './perception';

/** Being noticed counts for more than the attack that any ground takes. */
const WATCHED = 3;

/** How bad a square is to fight from. A ledge is no better than floor: word of one spreads, so it is the player's to choose. */
const drawbackOf = (delve: Delve, square: Square): number =>
  (wouldRouseAny(delve, square, true) ? WATCHED : 0) - Math.min(0, groundAt(delve.grid, square).stance?.attack ?? 0);

// A field is kept for as long as it holds, and so is what has been worked out from it.
const knownEndsOf = perObject((_: Distances) => new Map<Square, number>());

/** Which squares beside the goal the cheapest ways from a square end on: a bit for each of `sides`. */
function endsFrom(ways: Distances, sides: readonly Square[], square: Square): number {
  const known = knownEndsOf(ways);
  let ends = known.get(square);
  if (ends !== undefined) return ends;
  ends = sides.includes(square) ? 1 << sides.indexOf(square) : 0;
  if (ends === 0) for (const next of ways.stepsFrom(square)) ends |= endsFrom(ways, sides, next);
  known.set(square, ends);
  return ends;
}

/** The player's next square on a direct way to a foe. Of ways as short, it takes one that ends on the best square. */
export function stepTowards(delve: Delve, foe: Square): Square | null {
  const { at } = delve.state.player;
  const ways = directWays(delve, foe);
  const steps = ways.stepsFrom(at);
  const [first = null] = steps;
  const sides = neighboursOf(foe);
  // Nothing need be weighed until a step would give up one of the ends.
  if (first === null || steps.length === 1 || endsFrom(ways, sides, first) === endsFrom(ways, sides, at)) return first;
  const leastDrawbackBy = (step: Square): number => {
    const ends = endsFrom(ways, sides, step);
    return sides.reduce(
      (least, end, bit) => ((ends >> bit) & 1 ? Math.min(least, drawbackOf(delve, end)) : least),
      Infinity,
    );
  };
  return steps.reduce((best, step) => (leastDrawbackBy(step) < leastDrawbackBy(best) ? step : best));
}
