import EllerMaze from 'rot-js/lib/map/ellermaze.js';
import RNG from 'rot-js/lib/rng.js';
import type { Dice } from '../../../engine/dice';
import { blockAround, isEdge, SIZE, SQUARES, squareAt } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';

const BAYS = 4;
const LOOSE_PILLARS = 5;

/** The walls of a small maze, as cells: even numbers are the lines between bays, and odd numbers the bays. */
function mazeWalls(dice: Dice): [number, number][] {
  const size = 2 * BAYS + 1;
  const walls: [number, number][] = [];
  // rot-js draws its maps from its global generator, so that is seeded afresh for each one.
  RNG.setSeed(dice.roll(1, 2 ** 31));
  new EllerMaze(size, size).create((x, y, isWall) => {
    if (isWall && x % (size - 1) > 0 && y % (size - 1) > 0) walls.push([x, y]);
  });
  return walls;
}

/** A ruined hall: a maze of four bays by four, stretched to fill the room, with a breach in every wall. */
export function raiseWalls(dice: Dice): string[] {
  const ground = Array.from({ length: SQUARES }, (_, square): string =>
    isEdge(square) ? GROUND.wall.mark : GROUND.floor.mark,
  );
  const lines = (): number[] => [0, dice.roll(4, 5), dice.roll(9, 10), dice.roll(14, 15), SIZE - 1];
  const [columns, rows] = [lines(), lines()];
  const stretch = (cell: number, at: number[]): number[] => {
    const [line = 0, next = 0] = at.slice(cell >> 1);
    return cell % 2 === 0 ? [line] : Array.from({ length: next - line - 1 }, (_, index) => line + 1 + index);
  };

  for (const [x, y] of mazeWalls(dice)) {
    const squares = stretch(x, columns).flatMap((column) => stretch(y, rows).map((row) => squareAt(column, row)));
    for (const square of squares) ground[square] = squares.length === 1 ? GROUND.pillar.mark : GROUND.wall.mark;
    if (squares.length > 1) ground[dice.pick(squares)] = GROUND.floor.mark;
  }
  for (let count = 0; count < LOOSE_PILLARS; count++) {
    const square = squareAt(dice.roll(2, SIZE - 3), dice.roll(2, SIZE - 3));
    const around = blockAround(square).map((each) => ground[each]);
    // Standing clear of everything, it can't close a way.
    if (around.every((terrain) => terrain === GROUND.floor.mark)) ground[square] = GROUND.pillar.mark;
  }
  return ground;
}
