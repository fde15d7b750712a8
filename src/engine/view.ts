import type { Area } from './area';
import { type Direction, type Square, xOf, yOf } from './grid';
import { GROUND, type GroundKind, kindOf } from './ground';
import type { Light } from './light';

/** `danger` marks something new and threatening: it stops walks and held keys. */
export type Tone = 'plain' | 'quiet' | 'place' | 'good' | 'bad' | 'cue' | 'danger';

export interface Line {
  text: string;
  tone: Tone;
}

/** One who is `searching` has gone to look into something. Only the `alert` know where the player is. */
export const MOODS = ['asleep', 'watching', 'searching', 'alert'] as const;
export type Mood = (typeof MOODS)[number];

/** A `beast` is nobody's ally. */
export const FIGURE_KINDS = ['monster', 'hunter', 'beast', 'item', 'treasure', 'exit', 'clue'] as const;

/** The condition of one who has goods that will leave with it. */
export const LADEN = 'laden';
/** The condition of one who means no harm, but only to get away. */
export const FLEEING = 'fleeing';

/** Something that the player sees, hears or remembers on the grid. */
export interface Figure {
  at: Square;
  kind: (typeof FIGURE_KINDS)[number];
  /** One ASCII character. */
  glyph: string;
  name: string;
  /** Its full description, for looking at it. */
  about: string;
  /** What matters most of a long description, for a legend. */
  brief?: string;
  mood?: Mood;
  facing?: Direction;
  /** What ails it, a word each, such as "dazed" or "burning". */
  conditions?: string[];
}

/**
 * What will happen on a square during the next move. `step`: a creature moves there, heading `way`. `blow`: whoever
 * ends the move there is struck. `noise`: a step there would be heard, and looked into. `goal`: a creature is making for it.
 * `route`: it is on the player's way out, and is entered heading `way`. These come in order, the next step first.
 */
export const PORTENTS = ['step', 'blow', 'noise', 'goal', 'route'] as const;

export interface Portent {
  at: Square;
  kind: (typeof PORTENTS)[number];
  /** The creature's name, or that of whatever else is the cause. */
  by: string;
  way?: Direction;
}

/** The fight that would be fought now. */
export interface Forecast {
  foe: string;
  /** From 0 to 1. */
  chance: number;
  /** The health that a win costs on average, and at most in 19 wins of 20. */
  cost: number;
  worst: number;
  /** A label and its effect fit in 36 columns together. */
  edges: { name: string; label: string; side: 'player' | 'foe'; effect: string }[];
}

/** What an aimed command would do, as far as the player can know. */
export interface Preview {
  /** The squares that it passes over. */
  path: Square[];
  /** The squares that it changes or strikes, with the one where it lands. */
  struck: Area;
  earshot: Area;
  /** The squares of those who would hear it or be moved by it. */
  hearers: Square[];
  /** Where those whom it moves, or sends somewhere, would end. */
  ends: Square[];
  /** A short sentence each, such as "The Goblin goes to look." */
  lines: Line[];
  /** How many ills it would bring on the player: wounds, afflictions, and covering their square. */
  harms: number;
  /** The square of the foe that the odds are about, if this is a thing to use on a foe, and would reach that one. */
  foe?: Square;
}

export interface Meter {
  label: string;
  value: number;
  max: number;
  /** What stands beside the bar, such as "17/21". */
  text: string;
}

export interface Stat {
  label: string;
  value: string;
}

/** Like things share an entry, whose name says how many, as in "Stone x3". */
export interface PackEntry {
  name: string;
  about: string;
  /** What it does, without the rest of its description. */
  brief?: string;
  inUse: boolean;
}

/** A lettered place on the chart. */
export interface Landmark {
  mark: string;
  name: string;
  /** Its tunnels in words, for those who can't see the picture. */
  ways: string;
  /** What the player knows to be there; may be empty. */
  note: string;
  status: 'here' | 'visited' | 'unvisited' | 'threat';
}

/** The ASCII map, with the player drawn as `@`. */
export interface Chart {
  /** For the map pane: at most 37 columns by 10 rows. */
  small: string[];
  /** For the full map: at most 76 columns, and 21 rows less half the landmarks. */
  large: string[];
  landmarks: Landmark[];
  /** Any text that is set within the picture, for those who can't see it. */
  legend?: string[];
  /** One short line, such as the oil needed to get home. */
  caption: string;
}

/** A command that would be accepted now. Those that share a first word share a key. */
export interface Offer {
  command: string;
  /** How it reads in a list of choices. */
  label?: string;
  /** What choosing it would do. */
  detail?: string;
  /** The squares that it can be aimed at. It is then sent with a bearing: see `aimed`. */
  aim?: Area;
  /** `named`: shown before it is done, even with no other choice. `grave`: that, and never a list's default. */
  care?: 'named' | 'grave';
}

/** An entry in a verb's list: an offer, or else one that keeps its place while it is `refused`, for that reason. */
export interface Choice extends Offer {
  refused?: string;
}

/** A square that matters for its shape rather than for its ground or what is on it. */
export interface Vantage {
  at: Square;
  name: string;
  about: string;
}

/** A shop or a trader: front ends list every labelled offer under it. */
export interface Counter {
  title: string;
  lines: string[];
  /** All that is for sale, whether or not it can be afforded. */
  wares: Offer[];
}

export type Outcome = 'playing' | 'won' | 'lost';

export interface Ending {
  /** A word that sorts endings into kinds, such as `oil`. */
  kind: string;
  /** One line, such as "Slain by a Troll in the Echo Gallery". */
  cause: string;
  /** The closing scene. */
  story: string;
  /** The score is the sum of its parts. */
  score: { label: string; points: number }[];
}

/**
 * What the player knows, and no more. Views are stored in run files, so they are plain data, and nobody changes one:
 * parts that didn't change may be shared with the view before.
 */
export interface View {
  outcome: Outcome;
  /** Set once the run is over. A room can be won and still go on. */
  ending: Ending | null;
  place: { name: string; description: string };
  /** 20 rows of 20 marks of ground, blank where unknown. */
  ground: string[];
  /** The squares that the player sees now, by any light. The rest of the known ground is drawn dim. */
  sight: Area;
  /** The radius of the player's light. */
  light: number;
  /** Every light that the player knows of, their own too. `poolOf` gives the squares that each falls on. */
  lights: Light[];
  /** The squares where ending the next move would rouse a monster, or come within its reach. */
  watched: Area;
  portents: Portent[];
  /** Null with no foe near. */
  odds: Forecast | null;
  /** What a race goes by: the game's clock, which never goes back, and how many of its prize ("chest") are held. */
  progress: { turn: number; prize: string; prizes: number } | null;
  player: Square;
  figures: Figure[];
  /** At most two, health first. */
  meters: Meter[];
  stats: Stat[];
  /** `limit` is null for a pack that never fills. `used` is the places taken, where that isn't one to an entry. */
  pack: { entries: PackEntry[]; limit: number | null; used?: number };
  chart: Chart;
  /** What holds now and bears on the next move, in 37 columns each. The most pressing comes first. */
  notices: Line[];
  /** While a question stands, the only offers are `yes` and `no`. */
  question: string | null;
  counter: Counter | null;
  /** They are not recorded. */
  offers: Offer[];
}

export const markAt = ({ ground }: View, square: Square): string =>
  ground[yOf(square)]?.[xOf(square)] ?? GROUND.unknown.mark;

export const kindSeenAt = (view: View, square: Square): GroundKind => kindOf(markAt(view, square));

export const scoreOf = ({ score }: Pick<Ending, 'score'>): number => score.reduce((sum, part) => sum + part.points, 0);

export const isCreature = ({ kind }: Figure): boolean => kind === 'monster' || kind === 'hunter' || kind === 'beast';
