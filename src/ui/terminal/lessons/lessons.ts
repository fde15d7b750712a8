import type { Lesson } from '../../../engine/lessons/lesson';
import { gameOf } from '../../../games/catalogue';
import { attemptAt, loadLessons } from '../../../storage/lessons';
import { remember } from '../../../storage/profile';
import { AFTER_LESSONS, lessonTitle } from '../../lesson-words';
import { choose, Selection } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import { span } from '../kit/text';
import { act } from '../play/play';
import type { ExitMessage } from '../play-runs';
import { LessonSession, type Next } from './lesson-session';

async function tryOnce(terminal: Terminal, lessons: Lesson[], lesson: Lesson): Promise<Next | 'quit'> {
  const attempt = attemptAt(lesson);
  const session = new LessonSession(terminal, attempt, lessonTitle(lessons, lesson));
  for (;;) {
    const key = await session.key();
    if (session.isQuitting) return 'quit';
    const next = session.nextFor(key);
    if (next) return next;
    if (attempt.verdict) continue;
    await act(session, key);
    // A second Enter, after an aim, must not pass the verdict by unread.
    if (attempt.verdict) await terminal.discardTypeAhead();
  }
}

function pickLesson(terminal: Terminal, lessons: Lesson[], current: number): Promise<number | undefined> {
  const options = lessons.map(({ name, idea, game }, index) => ({
    label: `${index + 1}. ${name}`,
    detail: [span(gameOf(game).title, 'title'), '', idea],
    value: index,
  }));
  return choose(terminal, 'Lessons', new Selection(options, current));
}

/** Plays the lessons in order from one of them. There is an exit message only for a player who gets to the end. */
export async function learn(
  terminal: Terminal,
  lessons: Lesson[] = loadLessons(),
  first = 0,
): Promise<ExitMessage | undefined> {
  remember({ knowsOfLessons: true });
  for (let at: number | undefined = first; at !== undefined; ) {
    const lesson = lessons[at];
    if (!lesson) return { lines: [AFTER_LESSONS] };
    const next = await tryOnce(terminal, lessons, lesson);
    if (next === 'quit') break;
    if (next === 'on') at++;
    if (next === 'list') at = await pickLesson(terminal, lessons, at);
  }
  return undefined;
}
