import { type Advice, type Game, isRefusal, type Refusal, type Setup } from '../game';
import type { NarratedEvent } from '../run/move';
import { Run } from '../run/run';
import { type Fact, factsOfMove, factsOfView, isMet } from './facts';
import type { Lesson, LessonMessage } from './lesson';

const ENDED: LessonMessage = { when: '', say: 'That would have been the end of the run.' };
const LEFT: LessonMessage = { when: '', say: 'You have left the lesson behind. It is all in the one cave.' };

/** One go at a lesson: a run by the real rules that nothing saves, and a coach who watches it. */
export class Attempt {
  readonly run: Run;
  readonly race = null;
  readonly notice = null;
  verdict: 'passed' | 'slipped' | null = null;
  /** What the coach says now. */
  message: LessonMessage;
  private readonly history: Fact[] = [];
  private isOnTheWay = true;

  constructor(
    readonly lesson: Lesson,
    game: Game,
    setup: Setup,
  ) {
    this.run = Run.start({ ...game, start: () => game.stage(setup, lesson.stage) }, setup);
    // It has no rank to lose, so a hint needs no warning.
    this.run.marks.add('helped');
    [this.message] = lesson.coaching;
  }

  play(command: string): NarratedEvent[] | Refusal {
    if (this.verdict) return { refused: 'The lesson stops here.' };
    const { run, lesson } = this;
    const before = run.view;
    const result = run.play(command);
    if (isRefusal(result)) return result;
    this.isOnTheWay &&= command === lesson.way[run.moves - 1];
    this.history.push(...factsOfMove(result, before));
    this.judge();
    return result;
  }

  hint(): Advice {
    const command = this.isOnTheWay && this.lesson.way[this.run.moves];
    if (command) return { command, reason: this.lesson.idea };
    return { command: 'again', reason: 'From the start, hints can lead you all the way through.' };
  }

  save(): string {
    return 'Lessons are never saved.';
  }

  private judge(): void {
    const { run, lesson, history } = this;
    const facts = [...history, ...factsOfView(run.view)];
    const holds = ({ when }: LessonMessage): boolean => isMet(when, facts);
    const hasLeft = lesson.stage.plan !== undefined && isMet('place', history);
    const slip = hasLeft ? LEFT : (lesson.slips.find(holds) ?? (run.isOver && ENDED));
    // Passing comes first, so that a fight begun in the right way passes however its dice fall.
    if (holds(lesson.pass)) [this.verdict, this.message] = ['passed', lesson.pass];
    // A question is no slip yet, since the answer may be no.
    else if (slip && run.view.question === null) [this.verdict, this.message] = ['slipped', slip];
    else this.message = lesson.coaching.findLast(holds) ?? this.message;
  }
}
