import { type Advice, isRefusal, type Refusal } from '../../engine/game';
import type { NarratedEvent } from '../../engine/run/move';
import { Race } from '../../engine/run/race';
import type { Recording } from '../../engine/run/recording';
import type { Run } from '../../engine/run/run';
import { standingOf } from '../../engine/run/scores';
import { causeOf } from '../text-file';
import { onFile, orNothing } from './files';
import { claimFolder, newRunPath, pathOfId, registerRun, reserveFile } from './folder';
import { FORMAT, linesOf, UNPACKED_LIMIT, VERSION } from './format';
import { indexRun } from './history';
import { Journal, writePacked } from './journal';
import { lock } from './lock';
import { markAtEnd, markAtStart, WHY_UNRANKED } from './ranking';
import { loadRecording, recordingOf } from './run-file';
import { noteSeen } from './seen-seeds';
import { restore } from './stored-run';

const SAVE_DELAY = 250;
/** Work straight after a frame would keep the terminal, which has yet to read it, from the processor. */
export const AFTER_FRAME = 3;
/** A save that is due this soon is made between two keys, or the next of a held key might have to wait for it. */
const SAVE_EARLY = 60;
/** A script can send moves faster than the timer gets a turn. */
const SAVE_MOVES = 500;
/** The most moves that wait to be recorded. Their views would otherwise outlive collections, and V8 would grow its heap. */
const WHOLE_VIEWS = 10;

const NOTICES = {
  upgraded: 'The rules have changed since this run was saved; it goes on under the new ones.',
  torn: "The end of this run's file was lost, so it goes on from the last sound save.",
  noRival: "The rival's run can no longer be read, so you go on alone.",
};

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

function raceOf({ setup: { rival }, rules }: Run): Race | null {
  if (rival === undefined) return null;
  return orNothing(() => new Race(loadRecording(pathOfId(rival) ?? ''), rules)) ?? null;
}

/** What playing needs of a run, whether or not it is being saved. */
export type RunInPlay = Pick<ActiveRun, 'run' | 'race' | 'notice' | 'play' | 'hint' | 'save'> &
  Partial<Pick<ActiveRun, 'recordSoon'>>;

/** A run that saves itself as it is played. Read from `run`; send commands and ask for hints here. */
export class ActiveRun {
  /** Called with a sentence for the player when saving starts to fail, or moves to another file. */
  onTrouble: (message: string) => void = () => {};
  /** Whether a program sends the commands. Its first move marks the run. */
  isScripted = false;
  /** Something to tell the player once, at the outset. */
  readonly notice: string | null;
  readonly race: Race | null;
  /** Set if the run had to leave its file: a sentence saying where it is now. */
  relocation: string | null = null;
  private trouble: string | null = null;
  private timer: NodeJS.Timeout | undefined;
  /** When the timer will save. */
  private saveTime = Infinity;
  private behindFrame: NodeJS.Timeout | undefined;
  private savedMoves: number;

  private constructor(
    readonly run: Run,
    public path: string,
    private readonly started: string,
    private readonly journal: Journal,
    private release: (() => void) | undefined,
    notices: (string | false | undefined)[],
  ) {
    this.savedMoves = run.moves;
    this.race = raceOf(run);
    const ofRival = this.race ? this.race.notice : run.setup.rival && NOTICES.noRival;
    this.notice = [...notices, ofRival].filter(Boolean).join(' ') || null;
    open.add(this);
  }

  /** Keeps a run that has just been started or taken over, in the data folder or in a new file of the player's. */
  static start(run: Run, record?: string): ActiveRun {
    const path = record === undefined ? newRunPath() : reserveFile(record);
    const release = record === undefined ? undefined : onFile(record, () => lock(path));
    registerRun(path);
    const now = new Date();
    const mark = run.marks.size === 0 && markAtStart(run, now);
    if (mark) run.marks.add(mark);
    noteSeen({ game: run.setup.game, rules: run.rules, how: 'begun', seeds: run.setup.seed });
    const started = now.toISOString();
    const active = new ActiveRun(run, path, started, new Journal(), release, [mark && WHY_UNRANKED[mark]]);
    active.journal.add(linesOf([{ format: FORMAT, version: VERSION, rules: run.rules, started, setup: run.setup }]));
    // At once, but behind the first frame.
    active.saveSoon(0);
    return active;
  }

  static resume(given: string): ActiveRun {
    const { run, file, journal, release } = restore(given);
    registerRun(file.path);
    const notices = [file.isTorn && NOTICES.torn, file.save.rules < run.game.rules && NOTICES.upgraded];
    return new ActiveRun(run, file.path, file.header.started, journal, release, notices);
  }

  play(command: string): NarratedEvent[] | Refusal {
    const { run } = this;
    if (this.journal.isFull) {
      return { refused: `This run can take no more moves: a run file holds at most ${UNPACKED_LIMIT / 2 ** 20} MB.` };
    }
    const { outcome } = run.view;
    const result = run.play(command);
    if (isRefusal(result)) return result;
    if (this.isScripted) run.marks.add('scripted');
    const isDecided = run.view.outcome !== outcome || run.isOver;
    const mark = isDecided && run.marks.size === 0 && markAtEnd(run, this.started);
    if (mark) run.marks.add(mark);
    const unsaved = run.moves - this.savedMoves;
    if (unsaved % WHOLE_VIEWS === 0) this.recordMoves();
    if (unsaved >= SAVE_MOVES) this.save();
    else this.saveSoon();
    return result;
  }

  /** Readies the latest moves for the next save. For a front end that has sent its frame, and waits for a key. */
  recordSoon(): void {
    const record = (): unknown => (Date.now() + SAVE_EARLY > this.saveTime ? this.save() : this.recordMoves());
    this.behindFrame ??= setTimeout(record, AFTER_FRAME).unref();
  }

  hint(): Advice {
    this.saveSoon();
    return this.run.hint();
  }

  /** Saves now. Returns null, or a sentence saying why it failed. */
  save(): string | null {
    if (!open.has(this)) return this.trouble;
    this.record();
    return this.write();
  }

  /** The recording so far. */
  recording(): Recording {
    this.save();
    return recordingOf(this.journal.read(this.path));
  }

  /** Saves, packs the file and lets go of it. Returns as `save` does, and may be called twice. */
  close(): string | null {
    this.save();
    if (!open.delete(this)) return this.trouble;
    // Packing only saves space, and a packed run may fit where the save did not.
    orNothing(() => {
      const file = this.journal.read(this.path);
      if (this.journal.isReplaced(this.path)) return;
      writePacked(this.path, file);
      this.trouble = null;
      indexRun(file);
    });
    registerRun(this.path);
    this.release?.();
    return this.trouble;
  }

  private recordMoves(): void {
    clearTimeout(this.behindFrame);
    this.behindFrame = undefined;
    this.journal.add(linesOf(this.run.recordMoves()));
  }

  private record(): void {
    clearTimeout(this.timer);
    clearTimeout(this.behindFrame);
    [this.timer, this.behindFrame, this.saveTime] = [undefined, undefined, Infinity];
    const { run } = this;
    const { moves, state } = run.record();
    this.journal.add(linesOf(moves));
    this.journal.addSave({
      saved: new Date().toISOString(),
      open: true,
      rules: run.game.rules,
      marks: [...run.marks],
      standing: standingOf(run),
      state,
    });
    this.savedMoves = run.moves;
  }

  private write(): string | null {
    try {
      if (this.journal.isReplaced(this.path)) this.relocate();
      this.release ??= claimFolder(this.path);
      this.journal.write(this.path);
      this.trouble = null;
    } catch (error) {
      const isNews = this.trouble === null;
      this.trouble = `Can't save to ${this.path}: ${causeOf(error)}. Any earlier save is safe.`;
      if (isNews) this.onTrouble(this.trouble);
    }
    return this.trouble;
  }

  private relocate(): void {
    const [from, to] = [this.path, newRunPath()];
    this.release?.();
    [this.path, this.release] = [to, undefined];
    this.relocation = `Something else changed ${from} during play. It is left as it is, and this run is now in ${to}.`;
    this.onTrouble(this.relocation);
  }

  private saveSoon(delay = SAVE_DELAY): void {
    if (this.timer) return;
    this.timer = setTimeout(() => this.save(), delay).unref();
    this.saveTime = Date.now() + delay;
  }
}
