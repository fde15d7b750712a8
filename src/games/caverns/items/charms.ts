export const BLOOD_PRICE = 3;
export const OIL_PRICE = 10;
export const CLAMOUR = 6;

const FALL =
  'A fall kills anything small. It takes a third of the Dragon, and two thirds of a guard without the Chainmail.';

/** The active powers, and how inspecting says what each does. Their effects are in rules/abilities.ts. */
export const ABILITY_TEXTS = {
  rockfall:
    'Drops rock on a square within 5 paces and those beside it: a third of the health of all beneath, bar a guard in the Chainmail. It dazes nobody.',
  mire: 'Turns the bare floor on and beside a square within 5 paces to mud: -2 attack for whoever stands in it.',
  rise: 'Raises a ledge under your feet: +2 attack against anyone below.',
  swap: 'You change places with anyone but the Keeper within 6 paces, who meets whatever you stood on.',
  lull: "Sends anyone within 5 paces who isn't alert to sleep. A sleeper joins no fight.",
  gust: `Blows anyone within 4 paces 3 squares back: dazed against rock, or into a chasm. ${FALL}`,
  weave:
    'Spins webs over the bare floor on and beside a square within 5 paces. They snare whoever is there, and pen in the rest.',
  fumes: 'Fills the bare floor on and beside a square within 5 paces with gas. It needs a flame brought to it.',
  pit: `Opens a chasm in open floor within 4 paces, for an Ogre to charge into. ${FALL}`,
  flash: 'Dazzles all within 2 paces of a square within 5: -2 attack, and they join no fight.',
  blink: "Takes you to a square within 6 paces, without a sound. It fails in the Keeper's cave.",
  beckon: "Draws anyone within 8 paces who isn't alert to where you stand now. Only the loyal follow.",
  kindle: 'Lights a fire on a square within 5 paces. Whoever is there burns.',
  sprout: 'Grows tall fungus on and beside your square, to hide in or to burn.',
} as const;

/** What a charm takes at each use. */
export const DRAWBACK_TEXTS = {
  bleeding: `Each use costs ${BLOOD_PRICE} health.`,
  thirsty: `Each use burns ${OIL_PRICE} oil.`,
  dizzying: 'Each use dazes you for 3 moves: -2 attack.',
  binding: 'Each use roots you for 3 moves: -2 attack, and no step.',
  clamorous: `Each use brings all within ${CLAMOUR} paces to look for you.`,
  withering: 'Each use takes 1 from your full health, for good.',
} as const;

export type AbilityName = keyof typeof ABILITY_TEXTS;
export type Drawback = keyof typeof DRAWBACK_TEXTS;

export const isAbility = (power: string): power is AbilityName => power in ABILITY_TEXTS;
export const isDrawback = (power: string): power is Drawback => power in DRAWBACK_TEXTS;

/** A charm is had only from a shrine or a guard. Anything else with an active power is a tool. */
export const isCharm = ({ powers, found, shop }: { powers: string[]; found: number; shop: string | null }): boolean =>
  powers.some(isAbility) && found === 0 && !shop;
