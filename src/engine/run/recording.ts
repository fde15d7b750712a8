import type { Setup } from '../game';
import type { View } from '../view';
import { changed } from './changes';
import type { Mark, NarratedEvent, RecordedMove } from './move';
import { addNewParts, checkView } from './view-schema';

const KEYFRAME_GAP = 64;

const NO_OFFERS: View['offers'] = [];

/** What is recorded of a view. A watcher can take up no offer, and their aims would be most of each move's change. */
export const asRecorded = (view: View): View => ({ ...view, offers: NO_OFFERS });

/** A run as it stands, whether in play or recorded. */
export interface Played {
  setup: Setup;
  /** The version under which it began. */
  rules: number;
  view: View;
  moves: number;
  marks: Iterable<Mark>;
}

/** A recording of what the player saw. It needs no rules. Moves are numbered from 1; 0 is the opening. */
export class Recording {
  /** The number of the last move. */
  readonly length: number;
  private readonly keyframes: View[] = [];

  /** Throws if the moves don't add up to views. `rules` is the version under which the run began. */
  constructor(
    readonly setup: Setup,
    readonly rules: number,
    readonly marks: readonly Mark[],
    private readonly moves: readonly RecordedMove[],
    readonly isUpgraded = false,
  ) {
    this.length = moves.length - 1;
    let view: View | undefined;
    moves.forEach(([, , change], move) => {
      if (Array.isArray(change)) addNewParts(change[0]);
      view = checkView(changed(view, change), view);
      if (move % KEYFRAME_GAP === 0) this.keyframes.push(view);
    });
  }

  get last(): Played {
    const { setup, rules, length, marks } = this;
    return { setup, rules, view: this.viewAt(length), moves: length, marks };
  }

  commandAt(move: number): string {
    return this.moves[move]?.[0] ?? '';
  }

  eventsAt(move: number): NarratedEvent[] {
    return this.moves[move]?.[1] ?? [];
  }

  viewAt(move: number): View {
    const keyframe = Math.floor(move / KEYFRAME_GAP);
    const since = this.moves.slice(keyframe * KEYFRAME_GAP + 1, move + 1);
    return since.reduce((view, [, , change]) => changed(view, change) as View, this.keyframes[keyframe] as View);
  }

  /** Every view from that move on, with its move's number. */
  *views(from = 0): Generator<[move: number, view: View]> {
    let view = this.viewAt(from);
    yield [from, view];
    for (let move = from + 1; move <= this.length; move++) {
      view = changed(view, (this.moves[move] as RecordedMove)[2]) as View;
      yield [move, view];
    }
  }

  /** The last lines of the log as it stood after that move, oldest first. */
  logAt(move: number, lines: number): NarratedEvent[] {
    const log: NarratedEvent[] = [];
    for (let at = move; at >= 0 && log.length < lines; at--) {
      for (const event of this.eventsAt(at).toReversed()) if (event.text) log.push(event);
    }
    return log.slice(0, lines).reverse();
  }

  /** The nearest move after this one (or before, with a step of -1) that holds such an event. */
  find(type: 'fight' | 'place', from: number, step: 1 | -1): number | null {
    for (let move = from + step; move >= 0 && move <= this.length; move += step) {
      if (this.eventsAt(move).some((event) => event.type === type)) return move;
    }
    return null;
  }

  /** Every move after the opening that holds such an event. */
  movesWith(type: 'fight' | 'place'): number[] {
    const moves: number[] = [];
    for (let move = this.find(type, 0, 1); move !== null; move = this.find(type, move, 1)) moves.push(move);
    return moves;
  }

  /** Each meter at evenly spaced moves from the first to the last: at most `points` of them. */
  meterHistory(points: number): { label: string; max: number; values: number[] }[] {
    const count = Math.min(points, this.length + 1);
    const samples = Array.from(
      { length: count },
      (_, point) => this.viewAt(Math.round((point * this.length) / Math.max(1, count - 1))).meters,
    );
    return this.viewAt(this.length).meters.map(({ label }, index) => ({
      label,
      max: Math.max(...samples.map((meters) => meters[index]?.max ?? 0)),
      values: samples.map((meters) => meters[index]?.value ?? 0),
    }));
  }
}
