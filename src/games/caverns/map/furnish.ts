import type { Dice } from '../../../engine/dice';
import { SIZE, SQUARES, type Square, squareAt, stepsApart, xOf, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import type { Feature } from './cave-map';
import { type Draft, MIDDLE } from './chamber';

const SIDEWAYS = [-SIZE, SIZE, -1, 1];

/** Grows a patch over plain floor. It grows from the older half of its fringe, which keeps it roundish. */
function spread(dice: Dice, ground: Draft, from: Square, terrain: string, size: number): void {
  const fringe = [from];
  for (let left = size; left > 0 && fringe.length > 0; ) {
    const [square] = fringe.splice(dice.roll(0, fringe.length >> 1), 1) as [Square];
    if (ground[square] !== GROUND.floor.mark) continue;
    ground[square] = terrain;
    for (const step of SIDEWAYS) fringe.push(square + step);
    left--;
  }
}

/** A stream winds from wall to wall, to one side of the middle. */
function runStream(dice: Dice, ground: Draft): void {
  const isUpright = dice.chance(50);
  const course = SIZE / 2 + dice.pick([-3, 2]);
  let aside = course;
  for (let along = 1; along < SIZE - 1; along++) {
    const before = aside;
    aside += dice.roll(aside > course - 2 ? -1 : 0, aside < course + 2 ? 1 : 0);
    for (const bank of [before, aside]) {
      const square = isUpright ? squareAt(bank, along) : squareAt(along, bank);
      if (ground[square] === GROUND.floor.mark) ground[square] = GROUND.water.mark;
    }
  }
}

/** The square halfway along a straight line from a mouth to the middle. */
const halfwayIn = (mouth: Square): Square => squareAt((xOf(mouth) + xOf(MIDDLE)) >> 1, (yOf(mouth) + yOf(MIDDLE)) >> 1);

/** Lays a chamber's water, fungus and rubble, and the noisy ground that every cave needs for sneaking. */
export function furnish(dice: Dice, ground: Draft, features: readonly Feature[], mouths: readonly Square[]): void {
  const has = (feature: Feature): boolean => features.includes(feature);
  const floor: Square[] = [];
  for (let square = 0; square < SQUARES; square++) if (ground[square] === GROUND.floor.mark) floor.push(square);
  const inner = floor.filter((square) => stepsApart(square, MIDDLE) > 2 && stepsApart(square, MIDDLE) < 8);
  const rim = floor.filter((square) => SIDEWAYS.some((step) => ground[square + step] === GROUND.wall.mark));
  // Sizes are percentages of the floor, so that narrow caves aren't choked.
  const scatter = (terrain: string, patches: number, percent: number, places: readonly Square[]): void => {
    for (let patch = 0; patch < patches; patch++) {
      spread(dice, ground, dice.pick(places), terrain, Math.round((floor.length * percent) / 100) + dice.roll(-1, 1));
    }
  };

  if (has('stream')) runStream(dice, ground);
  if (has('pool')) scatter(GROUND.water.mark, 1, 14, inner);
  if (has('fungus')) scatter(GROUND.fungus.mark, 5, 2, rim);
  if (has('rubble')) scatter(GROUND.rubble.mark, 3, 4, rim);
  // Noisy ground lies across the straight way in, so that picking a path beats marching up.
  for (const mouth of mouths) scatter(GROUND.rubble.mark, 1, 3, [halfwayIn(mouth)]);
}
