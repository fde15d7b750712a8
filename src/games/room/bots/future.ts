import type { Direction } from '../../../engine/grid';
import type { Gait } from '../content';
import type { Player } from '../player';
import type { MonsterData } from '../state';

/** One way that the next few moves could go, if the monsters keep to their habits. */
export interface Future {
  /** Its first move; null for a wait. */
  first: Direction | null;
  player: Player;
  monsters: MonsterData[];
  beaten: Gait[];
  /** The chests still shut. */
  chests: number;
  /** Whether the errand has been run. */
  isDone: boolean;
  /** The chance of living through its fights. */
  alive: number;
  moves: number;
  /** How good its last position is, and that added to a fading share of each one before. */
  worth: number;
  rank: number;
}
