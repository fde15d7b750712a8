/** How far a sense reaches, in paces. A creature has the best of those that its row lists. */
export interface Senses {
  /** Its gaze, at somebody who is lit and at somebody in the dark. */
  lit: number;
  dark: number;
  /** Added to the reach of every noise; null for the deaf. */
  keenness: number | null;
  /** Any step this near rouses it. */
  footsteps: number;
}

export const SENSES = {
  eyes: { about: 'Sees 7 paces by light, 3 in the dark.', lit: 7, dark: 3 },
  'night-eyes': { about: 'Sees 7 paces by light, 4 in the dark.', lit: 7, dark: 4 },
  'dim-eyes': { about: 'Nearly blind: sees 2 paces by light, 1 in the dark.', lit: 2, dark: 1 },
  ears: { about: '', keenness: 0 },
  'keen-ears': {
    about: 'Hunts by ear: goes to every noise, and any step within 2 paces rouses it.',
    keenness: 2,
    footsteps: 2,
  },
  whiskers: { about: 'Feels any step beside it.', footsteps: 1 },
} satisfies Record<string, Partial<Senses> & { about: string }>;

/** What each habit does is in encounter/habits.ts. */
export const HABITS = {
  lookout: 'On seeing you, it runs for a gong or its master.',
  greedy: 'Goes for thrown gold.',
  hungry: 'Goes for thrown food.',
  loyal: 'Keeps near its master.',
  shrewd: 'Goes to look at one noise, and never another.',
  torch: 'Carries a torch.',
  slight: 'A stone dazes it.',
  learns:
    'Above Rookie, hears how the last guards fell, and grows vengeful if it loses you while it guards an artefact.',
  wields: 'Above Rookie, fights with the artefact that it guards, if that is a weapon.',
  wears: 'Above Rookie, makes use of the artefact that it guards, unless that is a weapon.',
  parries: 'Above Rookie, takes up a shield once the Axe is lifted. Sleep lowers that, and burning or a blast ends it.',
  rages: 'Alert, it has 2 more attack, unless it is dazed or dazzled.',
  hardy: 'An ambush takes at most half the health it has left; with a stabbing weapon, two thirds.',
  heals: 'Until it is burnt, it heals 1 a move while it can act, and wholly if you leave.',
  'fears-fire': "Won't go beside a flame.",
  'light-shy':
    'In the dark, a lantern lit within 2 paces dazzles it from any side, without rousing it, unless it stands in light.',
  fireproof: "Doesn't burn.",
  rekindles: 'Above Rookie, its fire comes back 10 moves after it has breathed.',
  follows: 'Follows you through a tunnel, if it is close behind.',
  hunts: 'In time it leaves its lair to hunt you.',
  intercepts: 'Flies to head you off from the next artefact, and rests a turn less for each that is lifted.',
  scorches: 'While it hunts, each cave that it leaves burns for a few turns.',
  bars: "Fills the tunnel home, and leaves it only to chase you. Water, mud and oil halve its pace, though the Boots don't. Its blow hurls you, or kills.",
  ambushes: 'Once bold, gets ahead of you and lies in wait, with snares.',
  trespasses: 'Led within 2 paces of a big monster that is awake, comes to blows with it.',
  tumbles: 'Springs away in smoke after a theft, and runs as fast as you.',
  stalks: 'Mostly keeps away until you carry three artefacts, or there is a bounty on you.',
  ruthless: 'Fights harder for each artefact that has been lifted.',
  steals: 'Runs for a tunnel with whatever is stolen.',
  trades: 'Trades, and tells one true rumour at each meeting.',
  roosts: 'Startled, they burst out: all within 2 paces are dazed, and every flame there dies.',
  shrieks: 'Startled or struck, it shrieks, and everyone in the cave comes to look.',
  preys: 'Bites the first who is snared within 6 paces, for a third of their health.',
  kindles: 'Glows, and crawls towards noises. Struck, it bursts into flame.',
  stampedes: 'Startled, it charges straight away from the noise, through whoever is there, and is gone.',
} as const;

/** What an artefact does for the guard that bears it. Each spoils a different kind of plan. */
export const BOONS = {
  armed: { label: 'Wields its prize', about: 'wields its prize: 2 more attack' },
  mailed: { label: 'Mailed', about: 'wears its prize: nothing but a fight wounds it' },
  nimble: { label: 'Nimble', about: 'wears its prize: no bad ground, web or snare hinders it' },
  aglow: { label: 'Aglow', about: 'glows with its prize: that lights you up, and no lantern dazzles it' },
} as const;

export type Boon = keyof typeof BOONS;
export const BOON_NAMES = Object.keys(BOONS) as Boon[];
export const ARMED_ATTACK = 2;

/** What each move does is in encounter/moves.ts. */
export const MOVES = {
  javelin: 'Throws one javelin a meeting, down a marked line.',
  charge: 'Charges down a marked line, and is dazed if it hits rock. Then it is blown for 6 moves.',
  breath: 'Breathes fire in a marked cone: at you, or, if it has not seen you, at a noise in front of it.',
  quake: 'From 3 paces or more, stops to bring the roof down on your next step home. That pins you for 2 moves.',
  snatch: "Snatches an artefact that you aren't using, or else oil.",
} as const;

export type Sense = keyof typeof SENSES;
export type Habit = keyof typeof HABITS;
export type Move = keyof typeof MOVES;

export const SENSE_NAMES = Object.keys(SENSES) as Sense[];
export const HABIT_NAMES = Object.keys(HABITS) as Habit[];
export const MOVE_NAMES = Object.keys(MOVES) as Move[];

export function sensesOf(names: readonly Sense[]): Senses {
  const each: Partial<Senses>[] = names.map((name) => SENSES[name]);
  const best = (of: keyof Senses): number => Math.max(0, ...each.map((sense) => sense[of] ?? 0));
  const hears = each.some(({ keenness }) => keenness !== undefined);
  return {
    lit: best('lit'),
    dark: best('dark'),
    keenness: hears ? best('keenness') : null,
    footsteps: best('footsteps'),
  };
}

/** These give a boon or nothing, so a description tells of the boon instead. */
export const BOON_HABITS: readonly Habit[] = ['wields', 'wears'];
