import type { Range } from '../../engine/dice';
import type { Skill } from '../../engine/game';

export interface Tuning {
  oil: Range;
  purse: Range;
  /** The least chance, from ambush, of each fight on some winning route. */
  floor: number;
  /** The most chance against the Dragon head-on, so that it is always worth an ambush. */
  ceiling: number;
  /** The longest such route in this many deals of the caves is kept. */
  deals: number;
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
    oil: [210, 230],
    purse: [55, 70],
    floor: 0.85,
    ceiling: 0.95,
    deals: 1,
    guards: 2,
    wanderers: 1,
    litter: 7,
    hunters: [2, 2],
    asleep: 85,
    nerve: [3, 14],
    lair: [28, 36],
    prowl: [4, 6],
    bonus: 0,
  },
  adventurer: {
    oil: [175, 180],
    purse: [40, 48],
    floor: 0.7,
    ceiling: 0.85,
    deals: 50,
    guards: 2,
    wanderers: 3,
    litter: 4,
    hunters: [2, 3],
    asleep: 55,
    nerve: [2, 5],
    lair: [12, 20],
    prowl: [3, 4],
    bonus: 50,
  },
  master: {
    oil: [175, 175],
    purse: [34, 40],
    floor: 0.35,
    ceiling: 0.7,
    deals: 150,
    guards: 3,
    wanderers: 4,
    litter: 2,
    hunters: [3, 3],
    asleep: 35,
    nerve: [1, 4],
    lair: [6, 12],
    prowl: [2, 3],
    bonus: 100,
  },
};
