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
import { readToml } from './toml-file';

const FILE = v.strictObject({ lesson: v.array(LESSON) });

/** Such as "lesson 2, coaching 1, say". */
const placeOf = ({ path }: v.BaseIssue<unknown>): string =>
  (path ?? [])
    .map(({ key }) => (typeof key === 'number' ? ` ${key + 1}` : `, ${key}`))
    .join('')
    .slice(2);

function problemOf({ type, expected, received, message }: v.BaseIssue<unknown>): string {
  if (received === 'undefined') return 'is missing';
  if (type === 'non_empty') return 'must not be empty';
  if (expected === 'never') return 'there is no such field';
  return message.startsWith('Invalid') ? `must be ${expected}, not ${received}` : message;
}

export function readLessons(path: string, game: GameId): Lesson[] {
  const result = v.safeParse(FILE, readToml(path, 'name = "The hum"').data);
  if (result.success) return result.output.lesson.map((lesson) => ({ ...lesson, game }));
  throw new FileFault(path, printable(`${placeOf(result.issues[0])}: ${problemOf(result.issues[0])}`));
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
