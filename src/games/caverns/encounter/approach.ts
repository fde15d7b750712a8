import { neighboursOf, type Square, stepsApart } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import type { Distances } from '../../../engine/paths';
import type { Delve } from '../delve';
import { directWays } from './pathfinding';
import { wouldRouseAny } from './perception';

/** Being noticed counts for more than the attack that any ground takes. */
const WATCHED = 3;

/** How bad a square is to fight from. A ledge is no better than floor: word of one spreads, so it is the player's to choose. */
const drawbackOf = (delve: Delve, square: Square): number =>
  (wouldRouseAny(delve, square, true) ? WATCHED : 0) - Math.min(0, groundAt(delve.grid, square).stance?.attack ?? 0);

/** Whether any of the cheapest ways from one square passes over another. */
function passes(ways: Distances, from: Square, over: Square, deadEnds: Square[] = []): boolean {
  if (from === over) return true;
  if (ways.from(from) - ways.from(over) < stepsApart(from, over) || deadEnds.includes(from)) return false;
  for (const next of ways.stepsFrom(from)) if (passes(ways, next, over, deadEnds)) return true;
  deadEnds.push(from);
  return false;
}

/** The player's next square on a direct way to a foe. Of ways as short, it takes the one that ends on the best square. */
export function stepTowards(delve: Delve, foe: Square): Square | null {
  const ways = directWays(delve, foe);
  const steps = ways.stepsFrom(delve.state.player.at);
  if (steps.length < 2) return steps[0] ?? null;
  const leastDrawbackBy = (step: Square): number => {
    let least = Infinity;
    for (const end of neighboursOf(foe))
      if (least > 0 && passes(ways, step, end)) least = Math.min(least, drawbackOf(delve, end));
    return least;
  };
  let [best, least] = [steps[0] as Square, Infinity];
  for (const step of steps) {
    const drawback = leastDrawbackBy(step);
    if (drawback === 0) return step;
    if (drawback < least) [best, least] = [step, drawback];
  }
  return best;
}
