import type { Dice } from '../../../engine/dice';
import { beside, type Direction, type Grid, SQUARES, type Square, Terrain } from '../../../engine/grid';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { Feature } from './cave-map';
import { digTunnel, type Ground, hollow, MIDDLE } from './chamber';
import { furnish } from './furnish';

const LEAST_FLOOR = 70;
const LAIR = { squares: 12, steps: 7 };
/** How many steps out of its way a path goes to spare one square of water, rubble or fungus. */
const DETOUR = 12;

const blocks = (terrain: string | undefined): boolean => terrain === Terrain.wall || terrain === Terrain.pillar;

/** Leaves a way over plain floor from every mouth to the middle: a ford in a stream, a gap in a rockfall. */
function clearPaths(ground: Ground, mouths: readonly Square[]): void {
  const quiet = new Distances([MIDDLE], (square) =>
    ground[square] === Terrain.floor ? 1 : blocks(ground[square]) ? BLOCKED : DETOUR,
  );
  for (let square of mouths) {
    for (let way = quiet.wayFrom(square); way; way = quiet.wayFrom(square)) {
      ground[square] = Terrain.floor;
      square = beside(square, way) as Square;
    }
  }
  ground[MIDDLE] = Terrain.floor;
}

function hasRoom(ground: Ground, mouths: readonly Square[]): boolean {
  const walk = new Distances(mouths, (square) => (blocks(ground[square]) ? BLOCKED : 1));
  let floor = 0;
  let lair = 0;
  for (let square = 0; square < SQUARES; square++) {
    if (ground[square] !== Terrain.floor) continue;
    floor++;
    if (walk.from(square) >= LAIR.steps) lair++;
  }
  return floor >= LEAST_FLOOR && lair >= LAIR.squares;
}

/** A cave's grid, with a tunnel to the edge on each of the given sides. */
export function carve(
  dice: Dice,
  features: Feature[],
  sides: Direction[],
): { grid: Grid; mouths: Partial<Record<Direction, Square>> } {
  for (;;) {
    const ground = hollow(dice, features);
    furnish(dice, ground, features);
    const mouths = Object.fromEntries(sides.map((side) => [side, digTunnel(dice, ground, side)]));
    clearPaths(ground, Object.values(mouths));
    if (hasRoom(ground, Object.values(mouths))) return { grid: ground.join(''), mouths };
  }
}
