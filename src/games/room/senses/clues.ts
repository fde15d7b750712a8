import { type Area, around } from '../../../engine/area';
import { type Square, squareAt, stepsApart, xOf, yOf } from '../../../engine/grid';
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

/** What the hum would read from a key on a square. */
const humFrom = ({ player: { at }, twist }: Scene, key: Square): number =>
  Math.abs(xOf(key) + twist.drift - xOf(at)) + Math.abs(yOf(key) - yOf(at));

/** The squares from which it would read so many paces or fewer. Their centre may lie west of the grid. */
export function humsWithin({ player: { at }, twist }: Scene, paces: number): Area {
  const x = xOf(at) - twist.drift;
  return around(squareAt(Math.max(0, x), yOf(at)), paces + Math.min(0, x));
}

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
  const hums = isHumming(scene);
  let hum = Infinity;
  let scent: Clues['scent'] = null;
  for (const { kind, at, tool } of items) {
    if (kind === 'key' || twist.chestsHum) hum = hums ? Math.min(hum, humFrom(scene, at)) : hum;
    else {
      const paces = stepsApart(player.at, at);
      if (paces < (scent?.paces ?? SCENT_REACH + 1)) scent = { paces, tool };
    }
  }
  return {
    hum: hum <= humReach(scene) ? hum : null,
    scent,
    draught: draughtAt(player.at, exit),
  };
}
