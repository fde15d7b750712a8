import { realpathSync } from 'node:fs';
import * as v from 'valibot';
import { FileFault } from '../../engine/faults';
import { type Advice, type Game, isRefusal, type Refusal } from '../../engine/game';
import type { NarratedEvent } from '../../engine/run/move';
import type { Recording } from '../../engine/run/recording';
import { Run } from '../../engine/run/run';
import { standingOf } from '../../engine/run/scores';
import { gameOf } from '../../games/catalogue';
import { causeOf } from '../text-file';
import { claimFolder, claimNewFile, newRunPath } from './folder';
import { FORMAT, linesOf, VERSION } from './format';
import { firstAttempt, indexRun } from './history';
import { Journal, rewrite } from './journal';
import { lock } from './lock';
import { type RunFile, readRunFile, recordingOf } from './run-file';

const SAVE_DELAY = 250;
/** A script can send moves faster than the timer gets a turn. */
const SAVE_MOVES = 500;

const open = new Set<ActiveRun>();

/** Saves and closes every run in play. It happens at exit by itself; a handler that re-raises a signal must call it. */
export function closeActiveRuns(): void {
  for (const active of open) active.close();
}
process.on('exit', closeActiveRuns);

/** For before the process is stopped, when no timer will get a turn. */
export function saveActiveRuns(): void {
  for (const active of open) active.save();
}

/** Does something to a run's file under its lock, which the work must release in the end unless it throws. */
function locked<T>(given: string, work: (file: RunFile, release: () => void) => T): T {
  let release: (() => void) | undefined;
  try {
    const path = realpathSync(given);
    release = lock(path);
    return work(readRunFile(path), release);
  } catch (error) {
    release?.();
    throw error instanceof FileFault ? error : new FileFault(given, causeOf(error));
  }
}

/** For revealing an unfinished run in the viewer. Throws a FileFault if the mark can't be made. */
export function markHelped(given: string): void {
  locked(given, (file, release) => {
    rewrite({ ...file, save: { ...file.save, marks: [...new Set([...file.save.marks, 'helped' as const])] } });
    release();
  });
}

function restored(game: Game, file: RunFile): Run {
  const recording = recordingOf(file);
  try {
    return Run.resume(game, recording, file.state);
  } catch {
    throw new Error("its saved state makes no sense to today's rules; it can still be watched");
  }
}

/** A run that saves itself as it is played. Read from `run`; send commands and ask for hints here. */
export class ActiveRun {
  /** Called with a sentence for the player when saving starts to fail. */
  onTrouble: (message: string) => void = () => {};
  private trouble: string | null = null;
  private timer: NodeJS.Timeout | undefined;
  private savedMoves: number;

  private constructor(
    readonly run: Run,
    readonly path: string,
    private readonly journal: Journal,
    private release: (() => void) | undefined,
    /** The header, until it is first saved. */
    private opening: string,
    /** Something to tell the player once, at the outset. */
    readonly notice: string | null = null,
  ) {
    this.savedMoves = run.moves;
    open.add(this);
  }

  /** Keeps a run that has just been started or taken over, in the data folder or in a new file of the player's. */
  static start(run: Run, record?: string): ActiveRun {
    const { path, release } = record === undefined ? { path: newRunPath(), release: undefined } : claimNewFile(record);
    const started = new Date().toISOString();
    const header = linesOf([{ format: FORMAT, version: VERSION, rules: run.game.rules, started, setup: run.setup }]);
    const isRetry = run.marks.size === 0 && firstAttempt(run.setup) !== undefined;
    if (isRetry) run.marks.add('daily retry');
    const notice = isRetry ? "You have begun this daily run before, so this attempt won't rank." : null;
    const active = new ActiveRun(run, path, new Journal(path), release, header, notice);
    // At once, but behind the first frame.
    active.saveSoon(0);
    return active;
  }

  static resume(given: string): ActiveRun {
    return locked(given, (file, release) => {
      const { path, header, save } = file;
      const game = gameOf(header.setup.game);
      if (save.standing.finished) throw new Error('this run is over; "caverns replay" shows it');
      if (save.rules > game.rules) throw new Error('played under newer rules; update the game to go on with it');
      if (!v.is(game.contentSchema, header.setup.content)) throw new Error("this run's maps and tables are not valid");
      const run = restored(game, file);
      const journal = new Journal(path, rewrite({ ...file, save: { ...save, open: true } }));
      const notice =
        save.rules < game.rules
          ? 'The rules have changed since this run was saved; it goes on under the new ones.'
          : null;
      return new ActiveRun(run, path, journal, release, '', notice);
    });
  }

  play(command: string): NarratedEvent[] | Refusal {
    const result = this.run.play(command);
    if (this.run.moves - this.savedMoves >= SAVE_MOVES) this.save();
    else if (!isRefusal(result)) this.saveSoon();
    return result;
  }

  hint(): Advice {
    this.saveSoon();
    return this.run.hint();
  }

  /** Saves now. Returns null, or a sentence saying why it failed. */
  save(): string | null {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!open.has(this)) return this.trouble;
    const { game, marks } = this.run;
    const { moves, state } = this.run.record();
    const lines = this.opening + linesOf(moves);
    this.opening = '';
    this.savedMoves = this.run.moves;
    try {
      this.release ??= claimFolder(this.path);
      this.journal.append(lines, {
        saved: new Date().toISOString(),
        open: true,
        rules: game.rules,
        marks: [...marks],
        standing: standingOf(this.run),
        state,
      });
      this.trouble = null;
    } catch (error) {
      const isNews = this.trouble === null;
      this.trouble = `Can't save to ${this.path}: ${causeOf(error)}. Any earlier save is safe.`;
      if (isNews) this.onTrouble(this.trouble);
    }
    return this.trouble;
  }

  /** The recording so far. */
  recording(): Recording {
    this.save();
    return recordingOf(this.journal.read());
  }

  /** Saves, packs the file and lets go of it. Returns as `save` does, and may be called twice. */
  close(): string | null {
    this.save();
    if (!open.delete(this)) return this.trouble;
    try {
      const file = this.journal.pack();
      this.trouble = null;
      indexRun(file);
    } catch {
      // Packing and indexing only save space and time: the file that was appended to is whole without them.
    }
    this.release?.();
    return this.trouble;
  }

  private saveSoon(delay = SAVE_DELAY): void {
    this.timer ??= setTimeout(() => this.save(), delay).unref();
  }
}
