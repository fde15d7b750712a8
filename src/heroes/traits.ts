import type { Hero, Trait } from '../engine/hero';

/** The figure in each trait that has one. It is the same in both games. */
const TRAIT_AMOUNTS = {
  'stone-sense': 4,
  'keen-ears': 3,
  resolve: 1,
  scales: 1,
  'long-arm': 2,
  savage: 2,
  'night-eyes': 2,
};

/** 0 for a hero without that trait. */
export const traitAmount = (hero: Pick<Hero, 'trait'> | null, trait: keyof typeof TRAIT_AMOUNTS): number =>
  hero?.trait === trait ? TRAIT_AMOUNTS[trait] : 0;

const inBoth = (rule: string): { caverns: string; room: string } => ({ caverns: rule, room: rule });

export const TRAIT_RULES: Record<Trait, { caverns: string; room: string }> = {
  'stone-sense': {
    caverns: 'Rubble is silent under your feet, and falling rock misses you.',
    room: `You know the walls within ${TRAIT_AMOUNTS['stone-sense']} paces.`,
  },
  'keen-ears': {
    caverns: 'You know what guards each neighbouring cave.',
    room: `You hear ${TRAIT_AMOUNTS['keen-ears']} paces further.`,
  },
  'light-feet': {
    caverns: 'Keen ears and whiskers never notice your quiet steps.',
    room: 'Your steps leave no trail, and only loose boards sound.',
  },
  resolve: inBoth(`Your knack has ${TRAIT_AMOUNTS.resolve} more use.`),
  scales: inBoth(`Outside a fight, a wound is ${TRAIT_AMOUNTS.scales} less, but at least 1.`),
  tinker: {
    caverns: 'Snares and webs never hold you, and you start with a snare.',
    room: 'Each room starts with a squib.',
  },
  'long-arm': inBoth(`You throw ${TRAIT_AMOUNTS['long-arm']} paces further.`),
  savage: inBoth(`An ambush deals ${TRAIT_AMOUNTS.savage} more.`),
  'night-eyes': {
    caverns: 'You see in the dark, and relighting takes half the oil.',
    room: `You see ${TRAIT_AMOUNTS['night-eyes']} paces further.`,
  },
};
