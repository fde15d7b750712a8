import type { Dice } from '../../../engine/dice';
import { blockAround, SIZE, type Square, squareAt, stepsApart } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import type { Feature } from './cave-map';
import { type Draft, MIDDLE } from './chamber';

/** Each shape's squares, counted from its north-west corner. */
const BOULDERS = [[0], [0, 1], [0, SIZE], [0, 1, SIZE], [0, 1, SIZE + 1], [0, SIZE, SIZE + 1], [0, 1, SIZE, SIZE + 1]];
const BOULDER_TRIES = 80;
const PILLAR_SPACING = 3;

/** Something solid with open ground all round it can't cut the cave in two. The very middle is kept clear. */
const standsFree = (ground: Draft, square: Square): boolean =>
  stepsApart(square, MIDDLE) > 1 && blockAround(square).every((each) => ground[each] === GROUND.floor.mark);

function raisePillars(dice: Dice, ground: Draft): number {
  const [left, top] = [dice.roll(2, 4), dice.roll(2, 4)];
  let raised = 0;
  for (let y = top; y < SIZE; y += PILLAR_SPACING) {
    for (let x = left; x < SIZE; x += PILLAR_SPACING) {
      if (!standsFree(ground, squareAt(x, y)) || dice.chance(15)) continue;
      ground[squareAt(x, y)] = GROUND.pillar.mark;
      raised++;
    }
  }
  return raised;
}

function dropBoulders(dice: Dice, ground: Draft, wanted: number): number {
  let dropped = 0;
  for (let tries = 0; tries < BOULDER_TRIES && dropped < wanted; tries++) {
    const corner = squareAt(dice.roll(3, SIZE - 5), dice.roll(3, SIZE - 5));
    const boulder = dice.pick(BOULDERS).map((step) => corner + step);
    if (!boulder.every((square) => standsFree(ground, square))) continue;
    for (const square of boulder) ground[square] = GROUND.wall.mark;
    dropped++;
  }
  return dropped;
}

/** Stands pillars or boulders in a bare chamber, to hide behind, and says how many there was room for. */
export function addCover(dice: Dice, ground: Draft, features: readonly Feature[]): number {
  if (features.includes('pillars')) return raisePillars(dice, ground);
  return dropBoulders(dice, ground, features.includes('vast') ? 6 : 4);
}
