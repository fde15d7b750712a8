import type { Area } from '../../engine/area';
import type { Fighter } from '../../engine/duel';
import type { Setup } from '../../engine/game';
import type { Direction, Grid, Square } from '../../engine/grid';
import type { Mood } from '../../engine/view';
import type { Content, HunterType, ItemType, MonsterType } from './content';
import type { Doubt, Fate } from './events';
import type { CaveId } from './map/cave-map';

export type CavernsSetup = Setup<Content>;

export interface ItemData {
  type: ItemType;
  /** Null for an item that never wears out, and for a single meal or draught. */
  uses: number | null;
  worn: boolean;
}

export interface FloorItem {
  item: ItemData;
  /** Null until the cave is first entered. */
  at: Square | null;
}

export interface Ware {
  item: ItemData;
  price: number;
}

export interface PlayerData {
  health: number;
  maxHealth: number;
  attack: number;
  defence: number;
  luck: number;
  /** A hero's bonus to damage. */
  might: number;
  gold: number;
  gems: number;
  oil: number;
  /** The most oil that the lantern has held, for its gauge. */
  fullOil: number;
  lit: boolean;
  at: Square;
  pack: ItemData[];
  /** The names of the potions whose looks are known. */
  tasted: string[];
}

export interface CreatureData extends Fighter {
  id: number;
  type: MonsterType | HunterType;
  fire: number;
  cave: CaveId;
  roams: boolean;
  carries: ItemData[];
  mood: Mood;
  /** Whether the map shows it, though it roams. */
  spotted: boolean;
  /** Turns before it moves to another cave. */
  rest: number;
  /** Where the Dragon has been heard to be going. */
  heading: CaveId | null;
  /** The Dragon has left its lair. */
  hunting: boolean;
  /** The thief has stolen. */
  laden: boolean;
  /** The rest matter only while the player shares its cave. */
  at: Square;
  facing: Direction;
  wait: number;
  suspicion: number;
  nerve: number;
  breathed: boolean;
  /** The player has agreed to attack it as it stands, so a walk that was stopped doesn't ask again. */
  dared: boolean;
  gossiped: boolean;
}

export interface Layout {
  grid: Grid;
  mouths: Partial<Record<Direction, Square>>;
  /** Floor squares far from the mouths, where things are put. */
  nooks: Square[];
  seen: Area;
}

/** How much the player knows of a cave. Guards and loose items stay put, so a level of knowledge is all it takes. */
export const Known = { nothing: 0, heard: 1, scouted: 2, visited: 3 } as const;

export interface CaveData {
  /** Null until first entered. */
  layout: Layout | null;
  items: FloorItem[];
  searches: number;
  known: number;
}

export interface State {
  player: PlayerData;
  creatures: CreatureData[];
  caves: Record<CaveId, CaveData>;
  cave: CaveId;
  /** The side that the player came in by. */
  back: Direction;
  /** Each potion's look in this run, by its name. */
  looks: Record<string, string>;
  shop: Ware[];
  /** What the trader has for sale. */
  pedlary: Ware[];
  counter: 'shop' | 'trader' | null;
  /** Tunnels taken and searches made. */
  turn: number;
  /** Steps taken with others about. */
  steps: number;
  /** Commands that did more than move someone. Most of the view stands still between them. */
  deeds: number;
  challenger: number | null;
  question: { command: string; doubt: Doubt } | null;
  fate: Fate | null;
}
