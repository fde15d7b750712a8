import type { Dice } from '../../../engine/dice';
import { SIZE, SQUARES, type Square, squareAt, stepsApart, Terrain } from '../../../engine/grid';
import type { Feature } from './cave-map';
import { type Ground, MIDDLE } from './chamber';

const SIDEWAYS = [-SIZE, SIZE, -1, 1];
const AROUND = [0, ...SIDEWAYS, -SIZE - 1, -SIZE + 1, SIZE - 1, SIZE + 1];
const BOULDERS = [[0], [0, 1], [0, SIZE], [0, 1, SIZE], [0, 1, SIZE + 1], [0, SIZE, SIZE + 1], [0, 1, SIZE, SIZE + 1]];
const TRIES = 40;

/** Something solid with open ground all round it can't cut the cave in two. The very middle is kept clear. */
const standsFree = (ground: Ground, square: Square): boolean =>
  stepsApart(square, MIDDLE) > 1 && AROUND.every((step) => ground[square + step] === Terrain.floor);

function raisePillars(dice: Dice, ground: Ground): void {
  const [left, top] = [dice.roll(2, 4), dice.roll(2, 4)];
  for (let y = top; y < SIZE - 2; y += 3) {
    for (let x = left; x < SIZE - 2; x += 3) {
      if (standsFree(ground, squareAt(x, y)) && dice.chance(85)) ground[squareAt(x, y)] = Terrain.pillar;
    }
  }
}

function dropBoulders(dice: Dice, ground: Ground, floor: readonly Square[], count: number): void {
  for (let tries = 0, left = count; tries < TRIES && left > 0; tries++) {
    const corner = dice.pick(floor);
    const boulder = dice.pick(BOULDERS).map((step) => corner + step);
    if (!boulder.every((square) => standsFree(ground, square))) continue;
    for (const square of boulder) ground[square] = Terrain.wall;
    left--;
  }
}

/** Grows a patch outwards over plain floor. Squares that touch it on more sides are likelier, which rounds it. */
function spread(dice: Dice, ground: Ground, from: Square, terrain: string, size: number): void {
  const fringe = [from];
  for (let left = size; left > 0 && fringe.length > 0; ) {
    const [square] = fringe.splice(dice.roll(0, fringe.length >> 1), 1) as [Square];
    if (ground[square] !== Terrain.floor) continue;
    ground[square] = terrain;
    for (const step of SIDEWAYS) fringe.push(square + step);
    left--;
  }
}

/** A stream winds from wall to wall, to one side of the middle. */
function runStream(dice: Dice, ground: Ground): void {
  const isUpright = dice.chance(50);
  const course = SIZE / 2 + dice.pick([-3, 2]);
  let aside = course;
  for (let along = 1; along < SIZE - 1; along++) {
    const before = aside;
    aside += dice.roll(aside > course - 2 ? -1 : 0, aside < course + 2 ? 1 : 0);
    for (const bank of [before, aside]) {
      const square = isUpright ? squareAt(bank, along) : squareAt(along, bank);
      if (ground[square] === Terrain.floor) ground[square] = Terrain.water;
    }
  }
}

/** Gives a bare chamber its features, and the cover and noisy ground that every cave needs for sneaking. */
export function furnish(dice: Dice, ground: Ground, features: readonly Feature[]): void {
  const has = (feature: Feature): boolean => features.includes(feature);
  const floor: Square[] = [];
  for (let square = 0; square < SQUARES; square++) if (ground[square] === Terrain.floor) floor.push(square);
  const inner = floor.filter((square) => stepsApart(square, MIDDLE) > 2 && stepsApart(square, MIDDLE) < 8);
  const rim = floor.filter((square) => SIDEWAYS.some((step) => ground[square + step] === Terrain.wall));
  // Sizes are percentages of the floor, so that narrow caves aren't choked.
  const scatter = (terrain: string, patches: number, percent: number, places: readonly Square[]): void => {
    for (let patch = 0; patch < patches; patch++) {
      spread(dice, ground, dice.pick(places), terrain, Math.round((floor.length * percent) / 100) + dice.roll(-1, 1));
    }
  };

  if (has('pillars')) raisePillars(dice, ground);
  else dropBoulders(dice, ground, floor, has('vast') ? 6 : 4);
  if (has('stream')) runStream(dice, ground);
  if (has('pool')) scatter(Terrain.water, 1, 14, inner);
  if (has('fungus')) scatter(Terrain.fungus, 5, 2, rim);
  if (has('rubble')) scatter(Terrain.rubble, 3, 4, rim);
  scatter(Terrain.rubble, has('pool') || has('stream') ? 2 : 4, 2.5, inner);
}
