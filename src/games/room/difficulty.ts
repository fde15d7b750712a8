import type { Skill } from '../../engine/game';

/** The monsters' skills in a first room, the keeper's last. */
type Ladder = readonly [number, number, number, number, number];

/** Distances are in paces: squares across plus squares down, whatever stands between. */
export interface Difficulty {
  light: number;
  hearing: number;
  health: number;
  pebbles: number;
  /** Whether the squares that the clues leave are marked. */
  marksCandidates: boolean;
  /** One that can be climbed, and one with a rung missing. */
  ladders: { whole: Ladder; broken: Ladder };
  /** The least that a soft key rings, and a loud one. */
  rings: { soft: number; loud: number };
}

export const DIFFICULTIES: Record<Skill, Difficulty> = {
  rookie: {
    light: 3,
    hearing: 9,
    health: 20,
    pebbles: 5,
    marksCandidates: true,
    ladders: { whole: [2, 3, 4, 5, 6], broken: [2, 3, 5, 6, 8] },
    rings: { soft: 3, loud: 6 },
  },
  adventurer: {
    light: 2,
    hearing: 8,
    health: 16,
    pebbles: 3,
    marksCandidates: false,
    ladders: { whole: [2, 3, 4, 5, 6], broken: [2, 4, 6, 7, 9] },
    rings: { soft: 4, loud: 7 },
  },
  master: {
    light: 1,
    hearing: 7,
    health: 12,
    pebbles: 2,
    marksCandidates: false,
    ladders: { whole: [2, 3, 4, 5, 7], broken: [3, 5, 6, 8, 10] },
    rings: { soft: 4, loud: 8 },
  },
};
