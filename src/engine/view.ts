import type { Area } from './area';
import { type Square, Terrain, xOf, yOf } from './grid';

/** `danger` marks something new and threatening: it stops walks and held keys. */
export type Tone = 'plain' | 'quiet' | 'place' | 'good' | 'bad' | 'cue' | 'danger';

export interface Line {
  text: string;
  tone: Tone;
}

export type Mood = 'asleep' | 'watching' | 'alert';

/** Something that the player sees, hears or remembers on the grid. */
export interface Figure {
  at: Square;
  kind: 'monster' | 'hunter' | 'item' | 'treasure' | 'exit' | 'clue';
  /** One ASCII character. */
  glyph: string;
  name: string;
  /** Its full description, for looking at it. */
  about: string;
  mood?: Mood;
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

export interface PackEntry {
  name: string;
  about: string;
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
  /** 20 rows of 20 terrain characters, blank where unknown. */
  ground: string[];
  sight: Area;
  /** The radius of the player's light. */
  light: number;
  /** Squares known to be under a monster's eye or within its reach. */
  watched: Area;
  player: Square;
  figures: Figure[];
  /** At most two, health first. */
  meters: Meter[];
  stats: Stat[];
  /** `limit` is null for a pack that never fills. */
  pack: { entries: PackEntry[]; limit: number | null };
  chart: Chart;
  /** What holds now and bears on the next move, such as the odds of a fight. The most pressing comes first. */
  notices: Line[];
  /** While a question stands, the only offers are `yes` and `no`. */
  question: string | null;
  counter: Counter | null;
  offers: Offer[];
}

export const terrainAt = ({ ground }: View, square: Square): string =>
  ground[yOf(square)]?.[xOf(square)] ?? Terrain.unknown;

export const scoreOf = (ending: Ending): number => ending.score.reduce((sum, part) => sum + part.points, 0);
