import { type Direction, type Square, stepsApart, xOf, yOf } from '../../engine/grid';
import type { Player } from './player';
import type { RoomData } from './state';

const DRAUGHT_REACH = 14;
export const SCENT_REACH = 6;

/** A plain direction means dead in line; anything else is a corner, such as "north-east". */
export type Quarter = Direction | `${'north' | 'south'}-${'east' | 'west'}`;

const QUARTERS = [
  'north-west',
  'north',
  'north-east',
  'west',
  'north',
  'east',
  'south-west',
  'south',
  'south-east',
] as const;

export const quarterOf = (from: Square, to: Square): Quarter =>
  QUARTERS[4 + 3 * Math.sign(yOf(to) - yOf(from)) + Math.sign(xOf(to) - xOf(from))] as Quarter;

/** What reaches the player's square; null for what is out of reach. */
export interface Clues {
  /** Paces to the key. */
  hum: number | null;
  /** Paces to the nearest chest. */
  scent: number | null;
  /** Where the exit lies. */
  draught: Quarter | null;
}

export const draughtAt = (square: Square, exit: Square): Quarter | null =>
  stepsApart(square, exit) <= DRAUGHT_REACH ? quarterOf(square, exit) : null;

export function cluesFor(player: Player, room: RoomData): Clues {
  const { at } = player.data;
  const nearest = (kind: string, reach: number): number | null => {
    const paces = Math.min(...room.items.filter((item) => item.kind === kind).map((item) => stepsApart(at, item.at)));
    return paces <= reach ? paces : null;
  };
  return {
    hum: nearest('key', player.humReach),
    scent: nearest('chest', SCENT_REACH),
    draught: draughtAt(at, room.exit),
  };
}
