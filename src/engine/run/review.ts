import { type Approach, type Game, isRefusal, type Setup } from '../game';
import { copyOf } from '../plain-data';
import type { View } from '../view';
import { edgesIn, type Fight, fightAmong, fightsOf } from './fights';
import type { Recording } from './recording';
import { takeOver, whyNoRerun } from './rerun';
import { upgradedSetup } from './upgrade';

/** A line is worth showing only if it betters the odds by this much. */
const LEAST_GAIN = 0.01;

/** An approach that has been played. Its commands include their answers, and its view is the last before the fight. */
interface PlayedApproach extends Approach, Pick<Fight, 'view' | 'edges'> {
  /** False if a trap or another monster does the work. */
  isFought: boolean;
}

/** A better way into a fight. */
export interface BetterLine extends PlayedApproach {
  /** It is the player's own play up to this move. */
  from: number;
}

export interface ReviewedFight extends Fight {
  /** Never less than `chance`. Null until it has been looked for, and if it can't be. */
  best: number | null;
  /** Null if nothing better than the player's own was found. */
  line: BetterLine | null;
}

/** Each fight of a run beside the best that could have been made of it. The fights are there at once; the lines take `search`. */
export class Review {
  readonly fights: ReviewedFight[];
  /** Why no line can be looked for or played; null if they can. */
  readonly obstacle: string | null;

  constructor(
    readonly game: Game,
    readonly recording: Recording,
  ) {
    this.fights = fightsOf(recording).map((fight) => ({ ...fight, best: null, line: null }));
    this.obstacle = whyNoRerun(game, recording);
  }

  /** Whether reviewing would show a player something that could still be used. */
  get isHelp(): boolean {
    return !this.obstacle && this.fights.length > 0 && !this.recording.last.view.ending;
  }

  get isSearched(): boolean {
    return this.fights.every(({ best }) => best !== null);
  }

  /** Fills in every `best`, the worst odds first. It yields often, and goes by no clock, so its findings never vary. */
  *search(): Generator<void> {
    if (this.obstacle) return;
    const setup = upgradedSetup(this.game, this.game.rules, this.recording.setup);
    const starts = new Map(this.fights.map((fight) => [fight, this.startsOf(fight)]));
    const states = yield* this.statesAfter(setup, [...starts.values()].flat());
    for (const fight of this.fights.toSorted((a, b) => (a.chance ?? 0) - (b.chance ?? 0))) {
      let line: BetterLine | null = null;
      for (const from of starts.get(fight) ?? []) {
        const wanted: number = (line?.chance ?? fight.chance ?? 0) + LEAST_GAIN;
        if (wanted > 1) break;
        const approach = yield* this.game.bestLine(setup, states.get(from), fight.foe);
        const played = approach && (yield* this.played(setup, states.get(from), approach, fight.foe));
        if (played && played.chance >= wanted) line = { ...played, from };
      }
      Object.assign(fight, { line, best: line?.chance ?? fight.chance });
    }
  }

  /** The run as it would have gone by that line, up to the end of its fight. */
  recordingOf({ from, commands }: BetterLine): Recording {
    const run = takeOver(this.game, this.recording, from);
    for (const command of commands) run.play(command);
    return run.toRecording();
  }

  /** Where a line may part from the player's: at the entry, after the last fight there, and on first seeing the foe. */
  private startsOf({ move, foe, entry }: Fight): number[] {
    const settled = Math.max(entry, this.recording.find('fight', move, -1) ?? 0);
    for (const [sighted, { figures }] of this.recording.views(settled)) {
      if (sighted === move) break;
      if (figures.some(({ name }) => foe.endsWith(name))) return [...new Set([entry, settled, sighted])];
    }
    return [...new Set([entry, settled])];
  }

  private *statesAfter(setup: Setup, moves: number[]): Generator<void, Map<number, unknown>> {
    const { state } = this.game.start(setup);
    const states = new Map<number, unknown>();
    for (let [move, wanted] = [0, new Set(moves)]; states.size < wanted.size; move++) {
      if (move > 0) this.game.step(setup, state, this.recording.commandAt(move));
      if (wanted.has(move)) states.set(move, copyOf(state));
      yield;
    }
    return states;
  }

  /** Plays an approach by the real rules, and takes its chance from the fight that it comes to; null if it goes astray. */
  private *played(
    setup: Setup,
    start: unknown,
    approach: Approach,
    foe: string,
  ): Generator<void, PlayedApproach | null> {
    const { game } = this;
    const state = copyOf(start);
    const commands: string[] = [];
    const left = approach.commands.slice();
    let view: View = game.view(setup, state);
    while (left.length > 0 || view.question !== null) {
      const command = view.question === null ? (left.shift() as string) : commands.length > 0 ? 'yes' : 'no';
      const events = game.step(setup, state, command);
      if (isRefusal(events)) return null;
      commands.push(command);
      const begun = fightAmong(events);
      if (begun?.foe === foe)
        return { ...approach, commands, chance: begun.chance ?? 0, view, edges: edgesIn(view, begun), isFought: true };
      if (begun) return null;
      view = game.view(setup, state);
      yield;
    }
    return approach.chance === 1 ? { ...approach, commands, view, edges: [], isFought: false } : null;
  }
}
