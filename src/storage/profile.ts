import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { GAME_IDS, SKILLS } from '../engine/game';
import { nameProblem } from '../engine/run/setup';
import { dataPath } from './paths';
import { THEME_NAMES } from './theme-names';
import { writeWhole } from './write-whole';

const PROFILE = v.object({
  name: v.optional(
    v.pipe(
      v.string(),
      v.check((name) => nameProblem(name) === null),
    ),
  ),
  skill: v.optional(v.picklist(SKILLS)),
  theme: v.optional(v.picklist(THEME_NAMES)),
  game: v.optional(v.picklist(GAME_IDS)),
  /** Whether the lessons have been offered or opened. */
  knowsOfLessons: v.optional(v.boolean()),
  /** Tips already shown, each as a game and a type of event. */
  tips: v.optional(v.array(v.string()), []),
});

/** What the screen remembers between launches. It is only a convenience, so failing to read or write it is no error. */
type Profile = v.InferOutput<typeof PROFILE>;

const path = (): string => dataPath('profile-1.json');

export function loadProfile(): Profile {
  try {
    return v.parse(PROFILE, JSON.parse(readFileSync(path(), 'utf8')));
  } catch {
    return { tips: [] };
  }
}

export function remember(changes: Partial<Profile>): void {
  try {
    writeWhole(path(), JSON.stringify({ ...loadProfile(), ...changes }));
  } catch {
    // Saving the run fails for the same cause, and tells the player.
  }
}
