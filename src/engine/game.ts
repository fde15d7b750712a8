import type { GenericSchema } from 'valibot';
import type { Control } from './controls';
import type { Hero } from './hero';
import type { Stage } from './lessons/stage';
import type { Choice, Line, Preview, Vantage, View } from './view';

export const GAME_IDS = ['caverns', 'room'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const SKILLS = ['rookie', 'adventurer', 'master'] as const;
export type Skill = (typeof SKILLS)[number];

export const VOW_NAMES = [
  'honour',
  'frailty',
  'stoneless',
  'poverty',
  'beacon',
  'doom',
  'fasting',
  'thrift',
  'hood',
  'hush',
] as const;
export type VowName = (typeof VOW_NAMES)[number];

/** Everything that a run starts from. It holds its own content, so editing an asset never breaks a save. */
export interface Setup<Content = unknown> {
  game: GameId;
  seed: string;
  skill: Skill;
  name: string;
  hero: Hero | null;
  /** Skips whatever comes before the first step, taking the suggested choices. */
  quick: boolean;
  /** The name of the map or its file, if the player chose one, so that a friend can ask for the same. */
  map?: string;
  /** The id of the stored run that this one is played against. No rule reads it. */
  rival?: string;
  /** Left out if there are none. */
  vows?: VowName[];
  content: Content;
}

/** A result, as plain data. Front ends know three types: `place` (a new cave or room), `fight` and `blow`. */
export interface GameEvent {
  type: string;
}

/** A command that wasn't accepted. It costs nothing, changes nothing and isn't recorded. */
export interface Refusal {
  refused: string;
}

export const isRefusal = (result: object): result is Refusal => 'refused' in result;

export interface Advice {
  command: string;
  reason: string;
}

/** A way to come at one foe, ending in the fight unless a trap does the work. */
export interface Approach {
  /** Without the answers to any questions that they raise. */
  commands: string[];
  /** What matters among them, a few words each, such as "douse the lantern". */
  deeds: string[];
  chance: number;
}

export const BOTS = ['careful', 'clumsy', 'recipe', 'reckless'] as const;
export type BotName = (typeof BOTS)[number];

/** A bot may keep a plan while that holds, but can take over at any move. */
export interface Bot<Known> {
  advise(known: Known): Advice;
}

/** Turns what one version of the rules stored into what the next would. It gets plain data that nothing has checked. */
export interface Upgrade {
  content(old: unknown): unknown;
  state(old: unknown, setup: Setup): unknown;
}

export interface Game<State = unknown, Content = unknown, Known = unknown, Event extends GameEvent = GameEvent> {
  readonly id: GameId;
  readonly title: string;
  /** Goes up whenever the same setup and commands would play differently. */
  readonly rules: number;
  /** By the version that each starts from. `state` is given the setup with its content already upgraded and parsed. */
  readonly upgrades: Record<number, Upgrade>;
  /** These check a run file that somebody else wrote. */
  readonly contentSchema: GenericSchema<unknown, Content>;
  readonly stateSchema: GenericSchema<unknown, State>;
  /** In the order that the help and the last line give them. */
  readonly controls: readonly Control[];
  /** What a review says of a run that ended badly outside any fight, by the ending's kind. */
  readonly morals: Record<string, string>;
  /** Whether the player knows all of the place that they are in, so that trying steps on a copy gives nothing away. */
  readonly showsWholePlace?: boolean;

  /** State is plain data that survives JSON. */
  start(setup: Setup<Content>): { state: State; events: Event[] };
  /** As `start`, but in a drawn scene, for a lesson. */
  stage(setup: Setup<Content>, stage: Stage): { state: State; events: Event[] };
  /** Changes the state in place. The command is trimmed, in lower case, with single spaces. */
  step(setup: Setup<Content>, state: State, command: string): Event[] | Refusal;
  isOver(state: State): boolean;
  /** For `results`, it may leave empty any part that is not among the `RESULT_PARTS`. */
  view(setup: Setup<Content>, state: State, kind?: 'results'): View;
  /** What a verb's list shows. It changes nothing. */
  choices(setup: Setup<Content>, state: State, verb: string): Choice[];
  /** Those in a view, for looking at. */
  vantages?(view: View): Vantage[];
  /** For an aimed command. It changes nothing. */
  preview(setup: Setup<Content>, state: State, command: string): Preview | Refusal;
  narrate(setup: Setup<Content>, event: Event): Line;

  /** The view with nothing hidden. */
  reveal(setup: Setup<Content>, state: State): View;
  /** What a seed holds, as JSON fields and as prose. */
  survey(setup: Setup<Content>): { fields: object; lines: string[] };
  /** Commands that win from a quick start, found with everything in sight; null if none was found. */
  solve(setup: Setup<Content>): string[] | null;
  /**
   * The best way found to beat a foe of this cave or room, named as a `fight` event names it, with no other fight first.
   * It goes by the odds, never by the dice, and changes nothing. It yields often, so that keys can be answered.
   */
  bestLine(setup: Setup<Content>, state: State, foe: string): Generator<void, Approach | null>;
  /** All that the views have shown so far and no more, in a shape that the rules can run on. Bots get only this. */
  known(setup: Setup<Content>, state: State): Known;
  /** The clumsy bot is the careful one with a slip now and then, which is the same in any game. */
  bot(name: Exclude<BotName, 'clumsy'>): Bot<Known>;
}
