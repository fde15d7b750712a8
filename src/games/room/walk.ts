import { holds } from '../../engine/area';
import { beside, DIRECTIONS, type Direction, isUpright, OPPOSITE, type Square, xOf, yOf } from '../../engine/grid';
import { isOpen } from '../../engine/ground';
import { squaresOf } from './areas';
import { cluesFor } from './clues';
import type { Player } from './player';
import type { State } from './state';
import { eavesdropper, sensed } from './traces';

/** Why the player won't try a step that way, by what they know; null if they would. */
export function obstacle({ room, memory }: State, player: Player, direction: Direction): string | null {
  const next = beside(player.data.at, direction) as Square;
  if (!holds(memory.known, next)) return null;
  if (next === room.entrance) return 'The door you came in by is barred.';
  if (next === room.exit && !player.hasKey) return 'The exit is locked. Find the key.';
  return !isOpen(room.grid, next) ? `Solid stone lies to the ${direction}.` : null;
}

/** Whether walking on would lead away from all of these squares. */
function drawsLevel(at: Square, direction: Direction, squares: Square[]): boolean {
  const along = isUpright(direction) ? yOf : xOf;
  const sign = direction === 'south' || direction === 'east' ? 1 : -1;
  return Math.max(...squares.map((square) => sign * (along(square) - along(at)))) <= 0;
}

/** Whether a walk has come to somewhere that the player would want to think. */
export function givesPause(state: State, player: Player, direction: Direction): boolean {
  const { room, memory } = state;
  const { at } = player.data;
  if (obstacle(state, player, direction) || sensed(state).some((trace) => trace.placed)) return true;
  if (cluesFor(player, room).scent !== null || eavesdropper(memory.traces, state.moves, player)) return true;
  if (drawsLevel(at, direction, squaresOf(player.hasKey ? memory.exit : memory.key))) return true;

  const isWall = (square: Square): boolean => holds(memory.known, square) && !isOpen(room.grid, square);
  const behind = beside(at, OPPOSITE[direction]) as Square;
  const sides = DIRECTIONS.filter((side) => side !== direction && side !== OPPOSITE[direction]);
  return sides.some((side) => isWall(beside(behind, side) as Square) && !isWall(beside(at, side) as Square));
}
