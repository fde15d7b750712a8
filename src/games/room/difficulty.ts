import type { Skill } from '../../engine/game';

/** The monsters' skills in a first room, the keeper's last. */
type Ladder = readonly [number, number, number, number, number];

/** Distances are in paces: squares across plus squares down, whatever stands between. */
interface Difficulty {
  light: number;
  hearing: number;
  health: number;
  pebbles: number;
  /** The share of the floor that is loose boards, and the quiet that can be lost before an uproar. */
  boards: number;
  quiet: number;
  /** Whether the squares that the clues leave are marked. */
  marksCandidates: boolean;
  /** A move onto a marked square asks first if the blow would take this share of the player's health. */
  heavyBlow: number;
  /** Whether a board that would take the last of the quiet asks first. A chest always does. */
  warnsOfUproar: boolean;
  /** One that can be climbed, and one with a rung missing. */
  ladders: { whole: Ladder; broken: Ladder };
  /** The least that a soft key rings, and a loud one. */
  rings: { soft: number; loud: number };
}

export const DIFFICULTIES: Record<Skill, Difficulty> = {
  rookie: {
    light: 3,
    hearing: 9,
    health: 24,
    pebbles: 5,
    boards: 0.1,
    quiet: 12,
    marksCandidates: true,
    heavyBlow: 0.25,
    warnsOfUproar: true,
    ladders: { whole: [2, 3, 4, 5, 6], broken: [2, 5, 6, 8, 10] },
    rings: { soft: 3, loud: 7 },
  },
  adventurer: {
    light: 2,
    hearing: 8,
    health: 16,
    pebbles: 3,
    boards: 0.25,
    quiet: 5,
    marksCandidates: false,
    heavyBlow: 1,
    warnsOfUproar: true,
    ladders: { whole: [2, 3, 4, 5, 7], broken: [3, 6, 7, 8, 11] },
    rings: { soft: 4, loud: 7 },
  },
  master: {
    light: 1,
    hearing: 7,
    health: 12,
    pebbles: 2,
    boards: 0.35,
    quiet: 4,
    marksCandidates: false,
    heavyBlow: Number.POSITIVE_INFINITY,
    warnsOfUproar: false,
    ladders: { whole: [2, 3, 4, 5, 7], broken: [4, 7, 8, 9, 12] },
    rings: { soft: 4, loud: 8 },
  },
};
