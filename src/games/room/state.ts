import type { Area } from '../../engine/area';
import type { Setup } from '../../engine/game';
import type { Direction, Grid, Square } from '../../engine/grid';
import type { Actor } from '../../engine/schedule';
import type { Breed, Content } from './content';

export type RoomSetup = Setup<Content>;

export interface ItemData {
  kind: 'key' | 'chest';
  name: string;
  points: number;
}

export interface LyingItem extends ItemData {
  at: Square;
}

export interface PlayerData {
  name: string;
  at: Square;
  skill: number;
  health: number;
  maxHealth: number;
  /** Steps since the last pause; each is louder than the one before. */
  stride: number;
  pack: ItemData[];
}

export interface MonsterData extends Breed, Actor {
  skill: number;
  health: number;
  at: Square;
  heading: Direction;
  /** The noise that a listener is running to. */
  mark: Square | null;
  /** Squares that a sleeper will run before it lies down again. */
  rage: number;
  /** How far a flitter has come through the room's darts. */
  dart: number;
}

export interface RoomData {
  /** 1 for the first room. */
  depth: number;
  grid: Grid;
  entrance: Square;
  exit: Square;
  items: LyingItem[];
  /** The flitter's turns, rolled with the room so that nothing the player does can change them. */
  darts: Direction[];
  par: number;
}

/** A monster as the player last knew it. Unless it was `placed`, its square is a guess and its heading unknown. */
export interface Trace {
  monster: MonsterData;
  move: number;
  paces: number;
  placed: boolean;
  /** A patroller's line, once it has been placed. */
  beat: Area | null;
}

/** What the player has found out about this room. Areas are replaced, never changed, so views can share them. */
export interface Memory {
  known: Area;
  sight: Area;
  /** Where the key and the exit could be, by every clue so far. */
  key: Area;
  exit: Area;
  /** The squares where a chest's smell has not ruled one out. */
  chests: Area;
  traces: Trace[];
}

/** Points by what earned them, over all rooms so far. */
export interface Tally {
  chests: number;
  monsters: number;
  escapes: number;
  pace: number;
  unseen: number;
  cleared: number;
}

export interface State {
  player: PlayerData;
  room: RoomData;
  monsters: MonsterData[];
  memory: Memory;
  /** Steps and waits in this room. */
  moves: number;
  /** Whether a monster has struck first in this room. */
  caught: boolean;
  tally: Tally;
  /** A risk's way is null for a wait. */
  question: { kind: 'risk'; way: Direction | null } | { kind: 'deeper' } | null;
  end: { kind: 'escaped' } | { kind: 'slain'; by: string } | null;
}

// Searches copy these by the million, and naming the fields is several times quicker than a spread.
export function copyMonster(monster: MonsterData): MonsterData {
  const { name, gait, sound, skill, health, at, heading, wait, mark, rage, dart } = monster;
  return { name, gait, sound, skill, health, at, heading, wait, mark, rage, dart };
}

export function copyPlayer({ name, at, skill, health, maxHealth, stride, pack }: PlayerData): PlayerData {
  return { name, at, skill, health, maxHealth, stride, pack };
}
