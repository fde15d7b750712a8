import type { Dice } from '../../../engine/dice';
import { ALL_SQUARES, type Grid, neighboursOf, SIZE, type Square } from '../../../engine/grid';
import { GROUND, withGround } from '../../../engine/ground';
import type { FloorPlan } from './layout';

/** The eight squares round one, in order. The even ones are its neighbours. */
const RING = [-SIZE, 1 - SIZE, 1, 1 + SIZE, SIZE, SIZE - 1, -1, -1 - SIZE];

/** Whether a square's sound neighbours can still reach each other round it. */
function canGoRound(square: Square, sound: Set<Square>): boolean {
  const isSound = (index: number): boolean => sound.has(square + (RING[index % RING.length] as number));
  return [0, 2, 4, 6].filter((side) => isSound(side) && !(isSound(side + 1) && isSound(side + 2))).length <= 1;
}

/** Loosens up to a share of the floor, and never cuts the rest in two: every creak can be avoided by a longer way. */
export function loosenBoards({ grid, start, exit, key, chests }: FloorPlan, share: number, dice: Dice): Grid {
  const floor = ALL_SQUARES.filter((square) => grid[square] === GROUND.floor.mark);
  const things = [key, ...chests];
  // Things are walked round, not over, and each keeps a sound side.
  const sound = new Set(floor.filter((square) => !things.includes(square)));
  const sides = things.map((thing) => dice.pick(neighboursOf(thing).filter((square) => sound.has(square))));
  const kept = [start, ...neighboursOf(exit), ...neighboursOf(key), ...sides];
  const loose: Square[] = [];
  for (const square of dice.shuffle([...sound])) {
    if (loose.length >= share * floor.length) break;
    if (kept.includes(square) || !canGoRound(square, sound)) continue;
    sound.delete(square);
    loose.push(square);
  }
  return withGround(grid, loose, 'boards');
}
