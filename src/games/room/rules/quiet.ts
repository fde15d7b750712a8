import { GROUND } from '../../../engine/ground';
import { QUIET_COST } from '../model/location';
import type { Scene } from './scene';
import { fallsOn } from './twists';
import { costOf, wayOut } from './way-out';

/** The moves for which every monster hunts and the exit is bolted. */
export const UPROAR = 20;

/** Whether there is quiet to lose. */
export const isAtStake = ({ board }: Scene): boolean => board.quiet !== null && board.uproar === 0;

/** Whether the quiet is falling by 1 a move. */
export const isRunningOut = (scene: Scene): boolean => scene.player.hasKey && isAtStake(scene);

/** Felt and thunder hide a board or a lid on that move. */
export const isHidden = ({ player, twist }: Scene, move: number): boolean =>
  fallsOn(move, twist.thunder) || move <= player.data.muffledUntil;

export function changeQuiet({ board }: Scene, by: number): void {
  if (board.quiet !== null) board.quiet = Math.max(0, board.quiet + by);
}

/** Takes some quiet, if there is any to lose, and says how much. */
export function disturb(scene: Scene, cost: number): number {
  if (!isAtStake(scene) || isHidden(scene, scene.board.moves)) return 0;
  changeQuiet(scene, -cost);
  return cost;
}

export function creak(scene: Scene): void {
  if (isHidden(scene, scene.board.moves)) return;
  const { player, events } = scene;
  scene.sound(player.at, GROUND.boards.noise);
  events.push({ type: 'creak', cost: disturb(scene, QUIET_COST.board) });
}

/** Pays for the shortest way to the exit's doorstep that makes no noise, so that only what is wasted on it counts. */
export function allowForWayOut(scene: Scene): void {
  if (isRunningOut(scene)) changeQuiet(scene, costOf(scene, wayOut(scene, scene.monsters)));
}

function raiseUproar({ board, monsters, events }: Scene): void {
  board.uproar = UPROAR;
  for (const { data } of monsters) {
    if (data.ailment !== 'snared') Object.assign(data, { hunt: Math.max(data.hunt, UPROAR), goal: null, timer: 0 });
  }
  events.push({ type: 'uproar' });
}

function settle(scene: Scene): void {
  const { board, events } = scene;
  board.uproar = 0;
  for (const monster of scene.monsters) if (monster !== scene.keeper) monster.data.hunt = 0;
  board.quiet = board.room.quiet;
  allowForWayOut(scene);
  events.push({ type: 'settled' });
}

/** Comes after the monsters' moves, so that the first blows of an uproar are marked like any others. */
export function heedQuiet(scene: Scene): void {
  const { board } = scene;
  if (board.uproar > 0) {
    if (--board.uproar === 0) settle(scene);
  } else if (board.quiet === 0) raiseUproar(scene);
}

/** With every monster beaten or snared, noise no longer matters. A scene of what the player knows may lack some, so it can't tell. */
export function dropQuietIfAlone({ board, monsters, events }: Scene): void {
  if (board.quiet === null || monsters.some(({ data }) => data.ailment !== 'snared')) return;
  board.quiet = null;
  board.uproar = 0;
  events.push({ type: 'alone' });
}
