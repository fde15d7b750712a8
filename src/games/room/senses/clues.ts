import { type Square, stepsApart, xOf, yOf } from '../../../engine/grid';
import type { ToolName } from '../content';
import type { Quarter } from '../events';
import type { Scene } from '../rules/scene';

const DRAUGHT_REACH = 14;
export const SCENT_REACH = 7;

const QUARTERS: Quarter[][] = [
  ['north-west', 'north', 'north-east'],
  ['west', 'north', 'east'],
  ['south-west', 'south', 'south-east'],
];

export const quarterOf = (from: Square, to: Square): Quarter =>
  QUARTERS[1 + Math.sign(yOf(to) - yOf(from))]?.[1 + Math.sign(xOf(to) - xOf(from))] as Quarter;

/** What reaches the player's square; null for what is out of reach. */
export interface Clues {
  hum: number | null;
  /** The nearest chest, and the tool that it smells of. */
  scent: { paces: number; tool: ToolName | null } | null;
  /** Where the exit lies. */
  draught: Quarter | null;
}

export const humReach = ({ board, player }: Scene): number => board.room.hum + player.talents.lore;

export const draughtAt = (square: Square, exit: Square): Quarter | null =>
  stepsApart(square, exit) <= DRAUGHT_REACH ? quarterOf(square, exit) : null;

export const hasClapped = ({ events }: Scene): boolean => events.some(({ type }) => type === 'clap');

/** Whether the key is humming, in earshot or not. */
export function isHumming(scene: Scene): boolean {
  const { player, twist } = scene;
  return !player.hasKey && (!twist.isMute || (twist.humsAtRest ? player.data.heading === null : hasClapped(scene)));
}

export function cluesIn(scene: Scene): Clues {
  const { player, twist, board } = scene;
  const { items, exit } = board.room;
  const humming = isHumming(scene) ? items.filter(({ kind }) => kind === 'key' || twist.chestsHum) : [];
  const hum = Math.min(...humming.map(({ at }) => twist.hum(player.at, at)));
  let scent: Clues['scent'] = null;
  for (const { kind, at, tool } of twist.chestsHum ? [] : items) {
    const paces = stepsApart(player.at, at);
    if (kind === 'chest' && paces < (scent?.paces ?? SCENT_REACH + 1)) scent = { paces, tool };
  }
  return {
    hum: hum <= humReach(scene) ? hum : null,
    scent,
    draught: draughtAt(player.at, exit),
  };
}
