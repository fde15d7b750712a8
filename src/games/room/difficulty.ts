import type { Skill } from '../../engine/game';

/** Distances are in paces: squares across plus squares down, whatever stands between. Speeds are ticks to a square. */
export interface Difficulty {
  light: number;
  health: number;
  /** How far the key's hum carries. */
  hum: number;
  /** The monsters' skills in the first room, weakest first. */
  ladder: readonly [number, number, number, number, number];
  /** The follower's pace before it begins to quicken. */
  followerPace: number;
}

export const DIFFICULTIES: Record<Skill, Difficulty> = {
  rookie: {
    light: 3,
    health: 20,
    hum: 14,
    ladder: [2, 3, 4, 5, 6],
    followerPace: 54,
  },
  adventurer: {
    light: 2,
    health: 19,
    hum: 12,
    ladder: [2, 3, 4, 6, 7],
    followerPace: 42,
  },
  master: {
    light: 0,
    health: 15,
    hum: 10,
    ladder: [2, 3, 5, 6, 7],
    followerPace: 42,
  },
};
