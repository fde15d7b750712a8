import type { Range } from '../../engine/dice';
import type { Skill } from '../../engine/game';

export interface Tuning {
  oil: Range;
  purse: Range;
  /** The least chance, from ambush, of each fight on some winning route. */
  floor: number;
  guards: number;
  wanderers: number;
  /** Items lying about from the start. */
  litter: number;
  hunters: Range;
  /** The percentage of guards found asleep. */
  asleep: number;
  /** The suspicion that rouses a monster, rolled in secret for each visit. */
  nerve: Range;
  /** Turns before the Dragon first leaves its lair, and between its moves after that. */
  lair: Range;
  prowl: Range;
  /** The percentage added to the score. */
  bonus: number;
}

export const TUNING: Record<Skill, Tuning> = {
  rookie: {
    oil: [230, 260],
    purse: [55, 70],
    floor: 0.8,
    guards: 2,
    wanderers: 1,
    litter: 7,
    hunters: [2, 2],
    asleep: 85,
    nerve: [5, 16],
    lair: [28, 36],
    prowl: [4, 6],
    bonus: 0,
  },
  adventurer: {
    oil: [185, 205],
    purse: [45, 60],
    floor: 0.65,
    guards: 3,
    wanderers: 2,
    litter: 5,
    hunters: [2, 3],
    asleep: 65,
    nerve: [3, 12],
    lair: [16, 24],
    prowl: [3, 5],
    bonus: 50,
  },
  master: {
    oil: [175, 180],
    purse: [40, 50],
    floor: 0.45,
    guards: 3,
    wanderers: 3,
    litter: 3,
    hunters: [3, 3],
    asleep: 45,
    nerve: [2, 9],
    lair: [10, 16],
    prowl: [2, 4],
    bonus: 100,
  },
};
