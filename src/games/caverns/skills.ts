import type { Range } from '../../engine/dice';
import type { Skill } from '../../engine/game';

export interface Tuning {
  oil: Range;
  purse: Range;
  /** The least chance of each fight on some winning route: with a plan, and head-on with no helper near. */
  floor: number;
  plainFloor: number;
  /** The most chance against the Dragon from a bare ambush, so that it always takes a plan. */
  ceiling: number;
  /** Beginner's luck: an edge in attack, in every fight. */
  favour: number;
  /** The least chance of any fight that the solver takes. */
  solved: number;
  /** What each level of Doom adds to a guard's wounds, as a share of the player's starting health above 10. */
  doom: number;
  /** How many of the latest camps' tricks the others have heard of, even with no runner to tell them. */
  memory: number;
  /** Whether guards are dealt two of each kind, and rage, howl, bear grudges, take up shields and use their prizes. */
  isCunning: boolean;
  /** The longest such route in this many deals of the caves is kept. */
  deals: number;
  guards: number;
  wanderers: number;
  /** Items lying about from the start. */
  litter: number;
  hunters: Range;
  /** The percentage of small guards found asleep. */
  asleep: number;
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
    floor: 0.98,
    plainFloor: 0.7,
    ceiling: 1,
    favour: 2,
    solved: 0.95,
    doom: 0,
    memory: 0,
    isCunning: false,
    deals: 1,
    guards: 2,
    wanderers: 1,
    litter: 7,
    hunters: [2, 2],
    asleep: 85,
    lair: [28, 36],
    prowl: [4, 6],
    bonus: 0,
  },
  adventurer: {
    oil: [175, 185],
    purse: [40, 48],
    floor: 0.975,
    plainFloor: 0,
    ceiling: 0.75,
    favour: 0,
    solved: 0.95,
    doom: 1 / 16,
    memory: 1,
    isCunning: true,
    deals: 50,
    guards: 2,
    wanderers: 3,
    litter: 4,
    hunters: [2, 3],
    asleep: 55,
    lair: [4, 8],
    prowl: [3, 4],
    bonus: 50,
  },
  master: {
    oil: [175, 175],
    purse: [34, 40],
    floor: 0.95,
    plainFloor: 0,
    ceiling: 0.55,
    favour: 0,
    solved: 0.9,
    doom: 1 / 14,
    memory: 2,
    isCunning: true,
    deals: 150,
    guards: 3,
    wanderers: 4,
    litter: 2,
    hunters: [3, 3],
    asleep: 35,
    lair: [3, 6],
    prowl: [2, 3],
    bonus: 100,
  },
};
