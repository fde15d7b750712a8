import Cellular from 'rot-js/lib/map/cellular.js';
import type { Dice, Range } from '../../../engine/dice';
import { SIZE, SQUARES, type Square, squareAt } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { BLOCKED, Distances, UNREACHABLE } from '../../../engine/paths';
import type { Feature } from './cave-map';

/** A grid while it is being carved. */
export type Draft = string[];

export const MIDDLE: Square = squareAt(SIZE / 2, SIZE / 2);
const CENTRE = (SIZE - 1) / 2;

interface Oval {
  x: number;
  y: number;
  across: number;
  down: number;
}

function outline(dice: Dice, features: readonly Feature[]): Oval[] {
  const oval = (x: number, y: number, radius: Range): Oval => ({
    x: CENTRE + x,
    y: CENTRE + y,
    across: dice.roll(...radius),
    down: dice.roll(...radius),
  });
  if (features.includes('narrow')) {
    // A string of small hollows that wanders through the middle.
    const isTall = dice.chance(50);
    return [-6, -3, 0, 3, 6].map((along) => {
      const aside = dice.roll(-Math.abs(along), Math.abs(along)) * 0.8;
      return isTall ? oval(aside, along, [3, 4]) : oval(along, aside, [3, 4]);
    });
  }
  const isVast = features.includes('vast');
  const bays = [-1, 1].flatMap((east) =>
    [-1, 1].map((south) => oval(east * dice.roll(2, 6), south * dice.roll(2, 6), isVast ? [4, 5] : [3, 4])),
  );
  return [oval(0, 0, isVast ? [7, 8] : [5, 7]), ...bays];
}

/** The percentage of squares that start open: nearly all within the outline, and about half along its rim. */
function openness(ovals: readonly Oval[], x: number, y: number): number {
  let depth = Infinity;
  for (const oval of ovals) {
    const east = (x - oval.x) / oval.across;
    const south = (y - oval.y) / oval.down;
    depth = Math.min(depth, east * east + south * south);
  }
  return depth < 0.6 ? 95 : depth < 1.3 ? 62 : 0;
}

/** One connected chamber around the middle of the grid, with rock all round it. */
export function hollow(dice: Dice, features: readonly Feature[]): Draft {
  const ovals = outline(dice, features);
  // The automaton covers only the inside, which leaves the border whole.
  const inside = SIZE - 2;
  const cells = new Cellular(inside, inside);
  for (let y = 0; y < inside; y++) {
    for (let x = 0; x < inside; x++) {
      const percent = openness(ovals, x + 1, y + 1);
      if (percent > 0 && dice.chance(percent)) cells.set(x, y, 1);
    }
  }
  const ground: Draft = Array(SQUARES).fill(GROUND.wall.mark);
  // Two generations turn the speckled rim into bays and spurs.
  cells.create();
  cells.create((x, y, isOpen) => {
    if (isOpen) ground[squareAt(x + 1, y + 1)] = GROUND.floor.mark;
  });
  ground[MIDDLE] = GROUND.floor.mark;

  // Cellular's own connect() rolls the global generator, so cut-off pockets are filled in instead.
  const walk = new Distances([MIDDLE], (square) => (ground[square] === GROUND.wall.mark ? BLOCKED : 1));
  return ground.map((terrain, square) => (walk.from(square) === UNREACHABLE ? GROUND.wall.mark : terrain));
}
