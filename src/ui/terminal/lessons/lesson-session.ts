import type { Attempt } from '../../../engine/lessons/attempt';
import type { Key } from '../kit/keyboard';
import type { Terminal } from '../kit/terminal';
import { flow, type Hint, hintRow, type Row, span } from '../kit/text';
import { PlaySession } from '../play/play-session';
import { type ScreenState, saying } from '../run-screen/screen-state';

export type Next = 'again' | 'on' | 'list';

const VERDICTS = {
  passed: { lead: 'Passed.', ink: 'good', next: 'on', does: 'go on' },
  slipped: { lead: 'A slip.', ink: 'bad', next: 'again', does: 'try again' },
} as const;

const KEYS: [label: string, does: string, key: Key, next: Next][] = [
  ['Backspace', 'again', 'backspace', 'again'],
  ['Tab', 'skip', 'tab', 'on'],
  ['Esc', 'list', 'escape', 'list'],
];

/** Play as it always is, with the coach beside the cave. */
export class LessonSession extends PlaySession {
  constructor(
    terminal: Terminal,
    private readonly attempt: Attempt,
    private readonly title: string,
  ) {
    super(terminal, attempt, false);
  }

  /** A key that the player has bound to something keeps that meaning. */
  private get lessonKeys(): typeof KEYS {
    return KEYS.filter(([, , key]) => !this.keys.actionOf(key));
  }

  override get state(): ScreenState {
    const state = super.state;
    const { message, verdict } = this.attempt;
    const said = this.keys.filledIn(message.say);
    const hints = this.lessonKeys.map(([label, does, key]): Hint => [label, does, key]);
    if (!verdict) {
      const rows = (width: number): Row[] => [
        span(said, 'key'),
        ...flow(
          hints.map((hint) => hintRow([hint])),
          width,
        ),
      ];
      return { ...state, aside: state.aside ?? saying(this.title, rows) };
    }
    const { lead, ink, does } = VERDICTS[verdict];
    return {
      ...state,
      aside: saying(this.title, () => [span(`${lead} ${said}`, ink)]),
      lastLine: () => hintRow([['Enter', does, 'enter'], ...hints]),
    };
  }

  /** Aiming takes the coach's pane. */
  override get aimingTip(): string {
    return this.keys.filledIn(this.attempt.message.say);
  }

  /** Where a key leads, if it leaves this attempt. */
  nextFor(key: Key): Next | undefined {
    const { verdict } = this.attempt;
    if (key === 'escape' && !verdict && this.view.question !== null) return undefined;
    return verdict && key === 'enter' ? VERDICTS[verdict].next : this.lessonKeys.find((each) => each[2] === key)?.[3];
  }
}
