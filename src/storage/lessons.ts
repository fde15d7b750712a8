import { parse, TomlError } from 'smol-toml';
import * as v from 'valibot';
import { FileFault } from '../engine/faults';
import { GAME_IDS, type GameId } from '../engine/game';
import { Attempt } from '../engine/lessons/attempt';
import { LESSON, type Lesson } from '../engine/lessons/lesson';
import { DEFAULT_NAME } from '../engine/run/setup';
import { printable } from '../engine/words';
import { gameOf } from '../games/catalogue';
import { newSetup } from './new-setup';
import { assetPath } from './paths';
import { loadProfile } from './profile';
import { readText } from './text-file';

const FILE = v.strictObject({ lesson: v.array(LESSON) });

export function readLessons(path: string, game: GameId): Lesson[] {
  try {
    return v.parse(FILE, parse(readText(path))).lesson.map((lesson) => ({ ...lesson, game }));
  } catch (error) {
    if (error instanceof TomlError) throw new FileFault(path, 'not valid TOML', error.line);
    if (v.isValiError(error))
      throw new FileFault(path, printable(`${v.getDotPath(error.issues[0])}: ${error.message}`));
    throw error;
  }
}

export const loadLessons = (): Lesson[] =>
  GAME_IDS.flatMap((game) => readLessons(assetPath(game, 'lessons.toml'), game));

/** The seed is fixed, so the same moves always come to the same. */
export function attemptAt(lesson: Lesson): Attempt {
  const { game } = lesson;
  const name = loadProfile().name ?? DEFAULT_NAME;
  const map = game === 'caverns' ? 'temple' : undefined;
  return new Attempt(lesson, gameOf(game), newSetup({ game, seed: 'lesson', name, map }));
}
