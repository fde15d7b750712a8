import { FileFault } from '../../../engine/faults';
import type { Recording } from '../../../engine/run/recording';
import { revealer, whyNoRerun } from '../../../engine/run/rerun';
import type { View } from '../../../engine/view';
import { gameOf } from '../../../games/catalogue';
import { markHelped } from '../../../storage/runs/stored-run';
import { type Box, type Canvas, span } from '../kit/canvas';
import { type Hint, hints } from '../kit/frame';
import { clamp } from '../kit/list';
import type { Paint } from '../kit/terminal';
import { noticesOf, paintScene, type Scene } from '../panes/scene';
import { landmarksOf, paintTimeline, type Timeline } from './timeline';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
const LOG_LINES = 100;
/** Milliseconds on a move at normal speed: a base, and more for each line to read. */
const DWELL = { move: 160, line: 450, most: 2000 };

const HINTS: Hint[] = [
  ['←→', 'step', 'right'],
  ['↑↓', 'speed', 'up'],
  ['[]', 'fight', ']'],
  ['R', 'reveal', 'r'],
  ['T', 'take over', 't'],
  ['H', 'help', 'h'],
  ['Q', 'quit', 'q'],
];

/** A recording, the move that it stands at, and how it is being shown. */
export class Projector {
  move = 0;
  isPlaying = false;
  /** Something to tell the viewer, until the next key. */
  remark: string | null = null;
  private gear = SPEEDS.indexOf(1);
  private revealed: ((move: number) => View) | null = null;
  private readonly marks: Timeline['marks'];

  /** `path` is the file to mark as helped, should an unfinished run be revealed. */
  constructor(
    readonly recording: Recording,
    private readonly path: string | null,
  ) {
    this.marks = landmarksOf(recording);
  }

  get speed(): number {
    return SPEEDS[this.gear] ?? 1;
  }

  get dwell(): number {
    return Math.min(DWELL.most, DWELL.move + DWELL.line * this.fresh) / this.speed;
  }

  get view(): View {
    return this.revealed ? this.revealed(this.move) : this.recording.viewAt(this.move);
  }

  get scene(): Scene {
    const { recording, move, view, remark } = this;
    const log = recording.logAt(move, LOG_LINES);
    const counter = view.counter ? [span(view.counter.title, 'title'), ...view.counter.lines] : [];
    return {
      setup: recording.setup,
      view,
      log,
      fresh: Math.min(this.fresh, log.length),
      notices: remark ? [span(remark, 'key')] : [...counter, ...noticesOf(view)],
      descriptionRows: 1,
      focus: view.player,
      keys: { inspect: 'I', history: 'J' },
    };
  }

  /** Whether revealing would cost the run its rank. */
  get wouldSpoil(): boolean {
    const { recording } = this;
    return (
      !this.revealed && this.path !== null && !recording.viewAt(recording.length).ending && recording.marks.length === 0
    );
  }

  private get fresh(): number {
    return this.recording.eventsAt(this.move).filter(({ text }) => text).length;
  }

  readonly paint: Paint = (canvas: Canvas): void => this.paintControls(canvas, paintScene(canvas, this.scene));

  readonly paintControls = (canvas: Canvas, line: Box): void => {
    const { move, marks, isPlaying, speed } = this;
    const pace = `${isPlaying ? '▶' : '■'} ${speed}×`;
    paintTimeline(canvas, { ...line, y: line.y - 1 }, { move, length: this.recording.length, marks, pace });
    hints(canvas, line.x + 1, line.y, [['Space', isPlaying ? 'stop' : 'play', ' '], ...HINTS]);
  };

  seek(move: number): void {
    this.move = clamp(move, 0, this.recording.length);
    this.isPlaying = false;
  }

  jump(type: 'fight' | 'place', step: 1 | -1): void {
    const found = this.recording.find(type, this.move, step);
    if (found !== null) this.seek(found);
    else this.remark = `There is no ${step > 0 ? 'later' : 'earlier'} ${type}.`;
  }

  shift(gears: number): void {
    this.gear = clamp(this.gear + gears, 0, SPEEDS.length - 1);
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
