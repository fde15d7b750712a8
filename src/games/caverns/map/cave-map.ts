import type { Direction } from '../../../engine/grid';

export const FEATURES = ['pillars', 'pool', 'stream', 'rubble', 'fungus', 'narrow', 'vast'] as const;
export type Feature = (typeof FEATURES)[number];

/** A cave's letter on the map, from A to T. */
export type CaveId = string;

export interface Cave {
  id: CaveId;
  /** Without "the", and at most 18 characters. */
  name: string;
  description: string;
  /** What its grid is shaped with, to match the description. */
  features: Feature[];
  /** The three tunnels. The entrance's way out isn't listed: it is the side left over. */
  exits: Partial<Record<Direction, CaveId>>;
}

export interface CaveMap {
  name: string;
  entrance: CaveId;
  /** The caves' letters and the tunnels between them, within 37 columns by 7 rows. */
  picture: string[];
  /** In the order of their letters. */
  caves: Cave[];
}

/** What is wrong with a map, and the keys that lead to the part at fault, such as `['caves', 2, 'exits']`. */
export interface Flaw {
  at: [string, ...(string | number)[]];
  problem: string;
}
