import * as v from 'valibot';
import { GAME_IDS, type Setup, SKILLS, VOW_NAMES } from '../game';
import { isPrintable } from '../words';
import type { Mark } from './move';

export const NAME_LIMIT = 24;
const SEED_LIMIT = 200;
export const DEFAULT_NAME = 'Stranger';

function problemWith(what: string, text: string, limit: number): string | null {
  if (text.trim() === '') return `A ${what} can't be empty.`;
  if ([...text].length > limit) return `A ${what} can have at most ${limit} characters.`;
  return isPrintable(text) ? null : `A ${what} can't hold control characters.`;
}

/** What is wrong with it, as a sentence, or null. */
export const nameProblem = (name: string): string | null => problemWith('name', name, NAME_LIMIT);
export const seedProblem = (seed: string): string | null => problemWith('seed', seed, SEED_LIMIT);

/** One seed for everyone, by the UTC date. */
export const dailySeed = (now: { toISOString(): string }): string => `daily-${now.toISOString().slice(0, 10)}`;
export const isDaily = (seed: string): boolean => /^daily-\d{4}-\d\d-\d\d$/.test(seed);

/** A hint costs a daily run its rank, but it is still the daily run. */
export const isTheDaily = (seed: string, marks: readonly Mark[]): boolean =>
  isDaily(seed) && marks.every((mark) => mark === 'helped');

const line = v.pipe(v.string(), v.check(isPrintable));

/** The content is checked apart, by its game, since watching a run needs none. So is the hero. */
export const SETUP = v.object({
  game: v.picklist(GAME_IDS),
  seed: line,
  skill: v.picklist(SKILLS),
  name: line,
  quick: v.boolean(),
  map: v.optional(line),
  rival: v.optional(line),
  vows: v.optional(v.array(v.picklist(VOW_NAMES))),
  content: v.unknown(),
} satisfies Record<Exclude<keyof Setup, 'hero'>, unknown>);
