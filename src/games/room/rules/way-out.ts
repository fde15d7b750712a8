import type { Square } from '../../../engine/grid';
import { BLOCKED, Distances } from '../../../engine/paths';
import { WARY } from '../model/location';
import type { Monster } from '../model/monster';
import type { Scene } from './scene';

/** The steps that it is worth to go round a monster. With no way round, the way leads through it. */
const FIGHT = 200;

/** The squares up to the exit, round any monster that keeps still, at `price` steps for each point of quiet. */
export function wayOut({ location, player, board }: Scene, monsters: Monster[], price = WARY): Square[] {
  const { exit } = board.room;
  const open = location.walksTo(exit, price).pathFrom(player.at);
  const isTaken = (square: Square): boolean => monsters.some((it) => it.at === square && it.keepsStill);
  if (!open.some(isTaken)) return open;
  const tollOf = (square: Square): number => {
    const toll = location.tollOf(square, price);
    return toll !== BLOCKED && isTaken(square) ? toll + FIGHT : toll;
  };
  return new Distances([exit], tollOf).pathFrom(player.at);
}

/** The quiet that a way out takes, up to the exit's doorstep. */
export const costOf = ({ location }: Scene, way: Square[]): number =>
  way.reduce((sum, at) => sum + 1 + location.quietCostAt(at), -1);

/** The moves that can be wasted on a way out. Below 0, the uproar comes first. */
export const spareOn = (scene: Scene, way: Square[]): number =>
  (scene.board.quiet ?? Number.POSITIVE_INFINITY) - costOf(scene, way) - 1;

/** The quiet way while there is time for it, and after that the one that takes the least. */
export function bestWayOut(scene: Scene, monsters: Monster[]): Square[] {
  const quiet = wayOut(scene, monsters);
  return spareOn(scene, quiet) >= 0 ? quiet : wayOut(scene, monsters, 1);
}
