import { FileFault } from '../../../engine/faults';
import type { NarratedEvent } from '../../../engine/run/move';
import type { Recording } from '../../../engine/run/recording';
import { revealer, whyNoRerun } from '../../../engine/run/rerun';
import type { View } from '../../../engine/view';
import { gameOf } from '../../../games/catalogue';
import { markHelped } from '../../../storage/runs/stored-run';
import { clamp } from '../kit/geometry';
import type { Surface } from '../kit/pane';
import { type Hint, hintRow, span } from '../kit/text';
import { logOf } from '../panes/log';
import { RunLayer } from '../run-screen/run-layer';
import { asideOf, type ScreenState, saying } from '../run-screen/screen-state';
import { type Timeline, timelineRow } from './timeline';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
const LOG_LINES = 100;
/** Milliseconds on a move at normal speed: a base, and more for each line to read. */
const DWELL = { move: 160, line: 450, most: 2000 };

const HINTS: Hint[] = [
  ['←→', 'step', 'right'],
  ['[]', 'fight', ']'],
  ['F', 'review', 'f'],
  ['R', 'reveal', 'r'],
];

/** A recording, the move that it stands at, and how it is being shown. */
export class Playback {
  readonly layer: RunLayer;
  move = 0;
  isPlaying = false;
  /** Something to tell the viewer, until the next key. */
  remark: string | null = null;
  private speedIndex = SPEEDS.indexOf(1);
  private revealed: ((move: number) => View) | null = null;
  private readonly marks: Timeline['marks'];

  /** `path` is the file to mark as helped, should an unfinished run be revealed. */
  constructor(
    surface: Surface,
    readonly recording: Recording,
    readonly path: string | null,
  ) {
    this.layer = new RunLayer(surface, () => this.state);
    this.marks = { fight: recording.movesWith('fight'), place: recording.movesWith('place') };
  }

  get speed(): number {
    return SPEEDS[this.speedIndex] ?? 1;
  }

  get dwell(): number {
    const { fresh } = logOf(this.linesOfMove, this.linesOfMove.length);
    return Math.min(DWELL.most, DWELL.move + DWELL.line * fresh.length) / this.speed;
  }

  get view(): View {
    return this.revealed ? this.revealed(this.move) : this.recording.viewAt(this.move);
  }

  get state(): ScreenState {
    const { recording, move, view, remark, marks, isPlaying, speed } = this;
    const pace = `${isPlaying ? '▶' : '■'} ${speed}×`;
    return {
      setup: recording.setup,
      view,
      log: logOf(recording.logAt(move, LOG_LINES), this.linesOfMove.length),
      aside: remark ? saying('Replay', () => [span(remark, 'key')]) : asideOf(view),
      keys: { inspect: 'I', history: 'J' },
      timeline: (width) => timelineRow({ move, length: recording.length, marks, pace }, width),
      lastLine: () => hintRow(this.hintsAt(view)),
    };
  }

  /** Whether revealing would cost the run its rank. */
  get wouldSpoil(): boolean {
    const { recording } = this;
    return (
      !this.revealed && this.path !== null && !recording.viewAt(recording.length).ending && recording.marks.length === 0
    );
  }

  /** Where there is nothing left to take over, it offers a race. */
  private hintsAt({ ending }: View): Hint[] {
    return [
      ['Space', this.isPlaying ? 'stop' : 'play', ' '],
      ...HINTS,
      ending && this.path !== null ? ['V', 'race it', 'v'] : ['T', 'take over', 't'],
      ['H', 'help', 'h'],
      ['Q', 'quit', 'q'],
    ];
  }

  private get linesOfMove(): NarratedEvent[] {
    return this.recording.eventsAt(this.move).filter(({ text }) => text);
  }

  seek(move: number): void {
    this.move = clamp(move, 0, this.recording.length);
    this.isPlaying = false;
  }

  jump(type: 'fight' | 'place', step: 1 | -1): void {
    const found = this.recording.find(type, this.move, step);
    if (found !== null) this.seek(found);
    else this.remark = `There is no ${step > 0 ? 'later' : 'earlier'} ${type}.`;
  }

  changeSpeed(steps: number): void {
    this.speedIndex = clamp(this.speedIndex + steps, 0, SPEEDS.length - 1);
  }

  togglePlaying(): void {
    if (this.move === this.recording.length) this.move = 0;
    this.isPlaying = !this.isPlaying;
  }

  toggleReveal(): void {
    const game = gameOf(this.recording.setup.game);
    try {
      this.remark = whyNoRerun(game, this.recording);
      if (this.remark) return;
      if (this.wouldSpoil && this.path) markHelped(this.path);
      this.revealed = this.revealed ? null : revealer(game, this.recording);
    } catch (error) {
      if (!(error instanceof FileFault)) throw error;
      this.remark = error.message;
    }
  }
}
