import type { Fighter } from '../../../engine/duel';
import { STEP_TICKS } from '../../../engine/schedule';
import type { CreatureData, ItemData } from '../state';

/** A creature with nothing on its mind, as it is whenever the player comes in. */
export const AT_EASE = {
  goal: null,
  linger: 0,
  leg: 0,
  wait: STEP_TICKS,
  intent: null,
  dazed: 0,
  dazzled: 0,
  snared: 0,
  burning: 0,
  recovering: 0,
  doused: false,
  spent: false,
} satisfies Partial<CreatureData>;

const BLANK: CreatureData = {
  ...AT_EASE,
  health: 0,
  attack: 0,
  defence: 0,
  damage: 0,
  fire: 0,
  id: 0,
  type: '',
  maxHealth: 0,
  carries: [],
  boon: null,
  master: null,
  cave: '',
  roams: false,
  home: null,
  post: null,
  spotted: false,
  rest: 0,
  heading: null,
  hunting: false,
  laden: false,
  bolthole: null,
  wary: false,
  fooled: false,
  burnt: false,
  grudge: 0,
  tricks: [],
  at: 0,
  facing: 'north',
  mood: 'watching',
};

/** Its number and its cave come later. */
export const newCreature = (type: string, stats: Fighter & { fire: number }, carries: ItemData[]): CreatureData =>
  Object.assign(copyCreature(BLANK), stats, { type, maxHealth: stats.health, carries });

/** Searches copy these by the million, and naming the fields is several times quicker than a spread. */
export function copyCreature(one: CreatureData): CreatureData {
  const { id, type, health, maxHealth, attack, defence, damage, fire, carries, master, cave, roams, home, post } = one;
  const { spotted, rest, heading, hunting, laden, wary, fooled, burnt, grudge, at, facing, mood, goal, linger } = one;
  const { leg, wait, intent, dazed, dazzled, snared, burning, recovering, doused, spent, tricks, boon, bolthole } = one;
  // biome-ignore format: a line for each field would hide that this is only a copy
  return {
    id, type, health, maxHealth, attack, defence, damage, fire, carries, master, cave, roams, home, post,
    spotted, rest, heading, hunting, laden, wary, fooled, burnt, grudge, at, facing, mood, goal, linger,
    leg, wait, intent, dazed, dazzled, snared, burning, recovering, doused, spent, tricks, boon, bolthole,
  };
}
