import type { Skill } from '../../engine/game';

/** Distances are in paces: squares across plus squares down, whatever stands between. Speeds are ticks to a square. */
export interface Difficulty {
  light: number;
  health: number;
  /** How far the key's hum carries. */
  hum: number;
  /** How far the first step after a pause carries. */
  tiptoe: number;
  /** The monsters' skills in the first room, weakest first. */
  ladder: readonly [number, number, number, number, number];
  /** Paces from the sleeper's bed to the key. */
  bed: number;
  sleeperPace: number;
  listenerPace: number;
  /** The follower's pace before it begins to quicken. */
  followerPace: number;
}

export const DIFFICULTIES: Record<Skill, Difficulty> = {
  rookie: {
    light: 3,
    health: 24,
    hum: 14,
    tiptoe: 1,
    ladder: [2, 3, 4, 5, 6],
    bed: 2,
    sleeperPace: 12,
    listenerPace: 8,
    followerPace: 30,
  },
  adventurer: {
    light: 2,
    health: 24,
    hum: 12,
    tiptoe: 2,
    ladder: [2, 3, 4, 5, 7],
    bed: 2,
    sleeperPace: 12,
    listenerPace: 8,
    followerPace: 24,
  },
  master: {
    light: 0,
    health: 24,
    hum: 10,
    tiptoe: 2,
    ladder: [2, 3, 5, 6, 7],
    bed: 2,
    sleeperPace: 12,
    listenerPace: 8,
    followerPace: 24,
  },
};
