import type { Attempt } from '../../engine/lessons/attempt';
import type { Lesson } from '../../engine/lessons/lesson';
import { normalised } from '../../engine/run/run';
import { attemptAt } from '../../storage/lessons';
import { remember } from '../../storage/profile';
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

export async function learnByLines(lessons: Lesson[], first: number): Promise<void> {
  remember({ knowsOfLessons: true });
  const input = new Input();
  await print([WELCOME]);
  for (const lesson of lessons.slice(first)) {
    let next = 'again';
    while (next === 'again') {
      await print(['', lessonTitle(lessons, lesson)]);
      next = await tryOnce(attemptAt(lesson), input);
    }
    if (next === 'quit') return input.close();
  }
  input.close();
  await print(['', AFTER_LESSONS]);
}
