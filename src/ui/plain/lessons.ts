import type { Attempt } from '../../engine/lessons/attempt';
import type { Lesson } from '../../engine/lessons/lesson';
import { normalised } from '../../engine/run/run';
import { attemptAt, loadLessons } from '../../storage/lessons';
import { remember } from '../../storage/profile';
import { claimLessonOffer, LESSON_OFFER } from '../lesson-offer';
import { AFTER_LESSONS, lessonTitle } from '../lesson-words';
import { isQuit } from './free-commands';
import { Input } from './input';
import { print } from './output';
import { replyTo } from './prose';
import { report } from './report';

const WELCOME = 'Type one command a line. "again" restarts a lesson, "skip" passes it by, "help" and "quit" work too.';
const LEADS = { passed: 'Passed', slipped: 'A slip', coaching: 'Coach' };

function coachLine({ message: { say, plain = say }, verdict }: Attempt): string {
  const text = plain.replace(/\{([a-z-]+)\}/g, (_, control: string) => `"${control.replace('-', ' ')}"`);
  return `${LEADS[verdict ?? 'coaching']}: ${text}`;
}

async function tryOnce(attempt: Attempt, input: Input): Promise<'again' | 'on' | 'quit'> {
  await print([...report(attempt.run.events, attempt.run.view), coachLine(attempt)]);
  while (!attempt.verdict) {
    const line = normalised((await input.next('> ')) ?? 'quit');
    if (isQuit(line)) return 'quit';
    if (line === 'again') return 'again';
    if (line === 'skip') return 'on';
    const { message } = attempt;
    const reply = replyTo(attempt, line);
    await print(attempt.message === message && line !== 'look' ? reply : [...reply, coachLine(attempt)]);
  }
  return attempt.verdict === 'passed' ? 'on' : 'again';
}

/** False if the player quits. */
async function teach(lessons: Lesson[], first: number, input: Input): Promise<boolean> {
  await print([WELCOME]);
  for (const lesson of lessons.slice(first)) {
    let next = 'again';
    while (next === 'again') {
      await print(['', lessonTitle(lessons, lesson)]);
      next = await tryOnce(attemptAt(lesson), input);
    }
    if (next === 'quit') return false;
  }
  return true;
}

export async function learnByLines(lessons: Lesson[], first: number): Promise<void> {
  remember({ knowsOfLessons: true });
  const input = new Input();
  const hasFinished = await teach(lessons, first, input);
  input.close();
  if (hasFinished) await print(['', AFTER_LESSONS]);
}

/** For before a run. A script is never asked. False if the player quits, and so wants no run. */
export async function offerLessons(input: Input): Promise<boolean> {
  if (!input.isTyped || !claimLessonOffer()) return true;
  await print([`${LESSON_OFFER} Answer yes or no.`]);
  const answer = normalised((await input.next('> ')) ?? 'quit');
  if (isQuit(answer)) return false;
  const isWanted = /^y(es)?$/.test(answer);
  if (isWanted && !(await teach(loadLessons(), 0, input))) return false;
  await print(isWanted ? ['', 'That was the last lesson. Now for your run.', ''] : ['"caverns learn" has them.', '']);
  return true;
}
