import type { Range } from '../../../engine/dice';
import { ABILITY_TEXTS, DRAWBACK_TEXTS } from './charms';

export const MEAL: Range = [5, 10];
export const POTION_STRENGTH: Range = [2, 4];
export const PIERCED_DEFENCE = 2;
export const BONUS_LUCK = 4;
/** The paces that the Axe adds to the noise of a fight, and the Boots to that of loud ground. */
export const HOWL = 3;
export const STAMP = 2;

const span = ([least, most]: Range): string => `${least}-${most}`;

/** Everything that an item can do beyond its numbers, and how inspecting it says so. */
export const POWERS = {
  essential: "Can't be dropped.",
  food: `Each meal restores ${span(MEAL)} health. Thrown, it draws the hungry.`,
  snare: 'Thrown on bare floor, it holds whoever steps in it: -2 attack.',
  smoke: 'Thrown on bare floor, it blocks sight for a while.',
  oil: 'Goes straight into the lantern.',
  gold: 'Goes in the purse.',
  gems: 'Go in the purse, and sell in the village.',
  notes: 'Taken, they mark an artefact on the map or, if none is unknown, foretell Doom.',
  hooded: 'Relighting takes half the oil.',
  heavy: 'Heavy: even in the pack, your steps carry a pace further.',
  quiet: 'Your steps carry a pace less.',
  piercing: `Ignores ${PIERCED_DEFENCE} of a foe's defence.`,
  backstab: 'An ambush deals triple, up to two thirds of the health a guard has left.',
  lucky: `+${BONUS_LUCK} luck.`,
  'raise-attack': `Raises attack by ${span(POTION_STRENGTH)}.`,
  'raise-defence': `Raises defence by ${span(POTION_STRENGTH)}.`,
  'raise-health': `Raises health by ${span(POTION_STRENGTH)}.`,
  'raise-luck': `Raises luck by ${span(POTION_STRENGTH)}.`,
  'lower-attack': `Lowers attack by ${span(POTION_STRENGTH)}.`,
  'lower-defence': `Lowers defence by ${span(POTION_STRENGTH)}.`,
  'lower-health': `Lowers health by ${span(POTION_STRENGTH)}.`,
  'lower-luck': `Lowers luck by ${span(POTION_STRENGTH)}.`,
  teleport: 'Whisks you to another cave, even from a challenge.',
  dowsing: 'Marks every treasure and its guard on the map.',
  dragonbane: 'Needed against the Dragon.',
  sensing: 'Marks what guards each neighbouring cave on the map.',
  fireproof: 'Halves dragonfire.',
  swift: 'Whoever chases you loses one step in four.',
  deadly: 'Drinking it is death.',
  glowing: 'With the lantern doused, gives a light that only you can see.',
  hoarded: "The prize of the Dragon's hoard.",
  learned: 'Names every potion.',
  scrying: 'Shows all who roam the caverns on the map.',
  howling: `Its price: your fights are heard ${HOWL} paces further.`,
  stamping: `Their price: your steps on loud ground carry ${STAMP} paces further.`,
  shining: 'Its price: in the dark, you are seen a pace further.',
  whispering: 'Its price: all who roam the caverns are drawn to you.',
  ...ABILITY_TEXTS,
  ...DRAWBACK_TEXTS,
} as const;

export type Power = keyof typeof POWERS;
export const POWER_NAMES = Object.keys(POWERS) as Power[];
