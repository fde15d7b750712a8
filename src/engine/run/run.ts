import { type Advice, type Bot, type Game, type GameEvent, isRefusal, type Refusal, type Setup } from '../game';
import { memoized } from '../memo';
import { copyOf } from '../plain-data';
import type { Choice, Preview, Vantage, View } from '../view';
import { printable } from '../words';
import { type Change, changeBetween, changed } from './changes';
import type { Mark, NarratedEvent, RecordedMove } from './move';
import { asRecorded, Recording } from './recording';

const LOG_LINES = 500;

export const normalised = memoized(64, (command) => printable(command.trim().replace(/\s+/g, ' ').toLowerCase()));

/** A game being played. It holds only the moves that are not yet recorded, so its memory stays flat. */
export class Run {
  /** The latest lines, oldest first: at least the last 500. */
  readonly log: NarratedEvent[] = [];
  readonly marks = new Set<Mark>();
  view: View;
  /** What the latest move, or the opening, brought. */
  events: NarratedEvent[] = [];
  moves = 0;

  private unrecorded: { command: string; events: NarratedEvent[]; view: View }[] = [];
  private commandsSinceState: string[] = [];
  private recordedView: View | undefined;
  private recordedState: unknown;
  private adviser: Bot<unknown> | undefined;

  private constructor(
    readonly game: Game,
    readonly setup: Setup,
    private state: unknown,
    /** The version under which it began. */
    readonly rules = game.rules,
  ) {
    this.view = game.view(setup, state);
  }

  static start(game: Game, setup: Setup): Run {
    const { state, events } = game.start(setup);
    const run = new Run(game, setup, state);
    run.addMove('', events);
    return run;
  }

  /** Goes on from a saved state. No move is played again, and the next view is recorded whole, so the rules may differ. */
  static resume(game: Game, setup: Setup, state: unknown, recording: Recording): Run {
    const run = new Run(game, setup, copyOf(state), recording.rules);
    run.moves = recording.length;
    run.log.push(...recording.logAt(recording.length, LOG_LINES));
    run.recordedState = state;
    for (const mark of recording.marks) run.marks.add(mark);
    return run;
  }

  get isOver(): boolean {
    return this.view.ending !== null;
  }

  play(text: string): NarratedEvent[] | Refusal {
    if (this.isOver) return { refused: 'The run is over.' };
    const command = normalised(text);
    try {
      const result = this.game.step(this.setup, this.state, command);
      if (isRefusal(result)) return result;
      this.view = this.game.view(this.setup, this.state);
      this.addMove(command, result);
    } catch (error) {
      this.rewind();
      throw error;
    }
    this.commandsSinceState.push(command);
    this.moves++;
    return this.events;
  }

  /** The careful bot's next move. Asking marks the run as helped. */
  hint(): Advice {
    this.marks.add('helped');
    this.adviser ??= this.game.bot('careful');
    return this.adviser.advise(this.game.known(this.setup, this.state));
  }

  choices(verb: string): Choice[] {
    return this.game.choices(this.setup, this.state, verb);
  }

  get vantages(): Vantage[] {
    return this.game.vantages?.(this.view) ?? [];
  }

  preview(command: string): Preview | Refusal {
    return this.game.preview(this.setup, this.state, normalised(command));
  }

  /** A copy to try steps on, unless they could show what is hidden. */
  rehearsal(): Run | undefined {
    return this.game.showsWholePlace ? new Run(this.game, this.setup, copyOf(this.state)) : undefined;
  }

  /** The view with nothing hidden. Before the end, looking marks the run as helped. */
  reveal(): View {
    if (!this.isOver) this.marks.add('helped');
    return this.game.reveal(this.setup, this.state);
  }

  /** The moves that have not yet been handed over. Comparing views waits until now to keep keys quick. */
  recordMoves(): RecordedMove[] {
    return this.unrecorded.splice(0).map(({ command, events, view }): RecordedMove => {
      const change = changeBetween(this.recordedView, view) ?? {};
      this.recordedView = view;
      return [command, events, change];
    });
  }

  /** The same, and how the state has changed since the last call. */
  record(): { moves: RecordedMove[]; state: Change } {
    // Only the change is copied. A copy of the whole would outlive collections at every save, and V8 would grow its heap.
    const state = copyOf(changeBetween(this.recordedState, this.state) ?? {});
    this.recordedState = changed(this.recordedState, state);
    this.commandsSinceState = [];
    return { moves: this.recordMoves(), state };
  }

  /** The whole of a run that has never been saved, to watch. */
  toRecording(): Recording {
    return new Recording(this.setup, this.rules, [...this.marks], this.record().moves);
  }

  private addMove(command: string, events: GameEvent[]): void {
    this.events = events.map((event) => Object.assign({}, event, this.game.narrate(this.setup, event)));
    this.unrecorded.push({ command, events: this.events, view: asRecorded(this.view) });
    this.log.push(...this.events.filter((event) => event.text));
    if (this.log.length > 2 * LOG_LINES) this.log.splice(0, this.log.length - LOG_LINES);
  }

  /** A step that crashed has left the state half changed, and that must never be saved. */
  private rewind(): void {
    this.state = this.recordedState === undefined ? this.game.start(this.setup).state : copyOf(this.recordedState);
    for (const command of this.commandsSinceState) this.game.step(this.setup, this.state, command);
    this.view = this.game.view(this.setup, this.state);
  }
}
