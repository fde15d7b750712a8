import type { Dice } from '../../../engine/dice';
import { type Direction, type Grid, SQUARES, type Square } from '../../../engine/grid';
import { GROUND, isOpen } from '../../../engine/ground';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { Feature } from './cave-map';
import { type Draft, hollow, MIDDLE } from './chamber';
import { addCover } from './cover';
import { furnish } from './furnish';
import { digTunnel } from './mouths';

/** The fewest squares of each kind that make a fair board for sneaking. */
const LEAST = { floor: 70, lair: 12, noisy: 8, cover: 3, feature: 4 };
/** A lair is plain floor this many steps from every mouth, where a monster can lie. */
const LAIR_STEPS = 7;
const TERRAIN_OF: Partial<Record<Feature, string>> = {
  pillars: GROUND.pillar.mark,
  pool: GROUND.water.mark,
  stream: GROUND.water.mark,
  rubble: GROUND.rubble.mark,
  fungus: GROUND.fungus.mark,
};
/** How many steps out of its way a path goes to spare one square of water, rubble or fungus. */
const DETOUR = 12;

/** Leaves a way over plain floor from every mouth to the middle: a ford in a stream, a gap in a rockfall. */
function clearPaths(ground: Draft, mouths: readonly Square[]): void {
  const quiet = new Distances([MIDDLE], (square) => {
    const terrain = ground[square];
    if (terrain === GROUND.floor.mark) return 1;
    return terrain === GROUND.wall.mark || terrain === GROUND.pillar.mark ? BLOCKED : DETOUR;
  });
  for (const mouth of mouths)
    for (const square of [mouth, ...quiet.pathFrom(mouth)]) ground[square] = GROUND.floor.mark;
  ground[MIDDLE] = GROUND.floor.mark;
}

function isFair(grid: Grid, features: readonly Feature[], mouths: readonly Square[]): boolean {
  const count = (terrain: string): number => grid.split(terrain).length - 1;
  const walk = new Distances(mouths, (square) => (!isOpen(grid, square) ? BLOCKED : 1));
  let lair = 0;
  for (let square = 0; square < SQUARES; square++) {
    if (grid[square] === GROUND.floor.mark && walk.from(square) >= LAIR_STEPS) lair++;
  }
  return (
    lair >= LEAST.lair &&
    count(GROUND.floor.mark) >= LEAST.floor &&
    count(GROUND.rubble.mark) + count(GROUND.water.mark) >= LEAST.noisy &&
    features.flatMap((feature) => TERRAIN_OF[feature] ?? []).every((terrain) => count(terrain) >= LEAST.feature)
  );
}

export interface Carving {
  grid: Grid;
  mouths: Partial<Record<Direction, Square>>;
}

/** A cave's grid, with a tunnel to the edge on each of the given sides. An unfair one is thrown back. */
export function carve(dice: Dice, features: Feature[], sides: Direction[]): Carving {
  for (;;) {
    const ground = hollow(dice, features);
    const mouths = Object.fromEntries(sides.map((side) => [side, digTunnel(dice, ground, side)]));
    const ways = Object.values(mouths);
    if (addCover(dice, ground, features) < LEAST.cover) continue;
    furnish(dice, ground, features, ways);
    clearPaths(ground, ways);
    const grid = ground.join('');
    if (isFair(grid, features, ways)) return { grid, mouths };
  }
}
