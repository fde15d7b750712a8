import { realpathSync } from 'node:fs';
import { Run } from '../../engine/run/run';
import { BAD_STATE, upgradedSetup, upgradedState } from '../../engine/run/upgrade';
import { gameOf } from '../../games/catalogue';
import { faultIn, onFile, orNothing, stampOf } from './files';
import { isFriends } from './folder';
import { linesOf, VERSION } from './format';
import { Journal, writePacked } from './journal';
import { lock } from './lock';
import { type RunFile, readRunFile, recordingOf } from './run-file';

interface Opened {
  file: RunFile;
  stamp: string | null;
  release: () => void;
}

/** Does something to a run's file under its lock, which the work must release in the end unless it throws. */
function locked<T>(given: string, work: (opened: Opened) => T): T {
  let release: (() => void) | undefined;
  try {
    const path = realpathSync(given);
    release = lock(path);
    const stamp = stampOf(path);
    return work({ file: readRunFile(path), stamp, release });
  } catch (error) {
    release?.();
    throw faultIn(given, error);
  }
}

/** Whether the run is the player's own, and nothing has yet kept it from ranking. */
export const wouldLoseRank = (path: string): boolean =>
  !onFile(path, () => isFriends(path)) && readRunFile(path).save.marks.length === 0;

/** For revealing or reviewing an unfinished run of the player's own. Throws a FileFault if the mark can't be made. */
export function markHelped(given: string): void {
  if (onFile(given, () => isFriends(given))) return;
  locked(given, ({ file, release }) => {
    const marks = [...new Set([...file.save.marks, 'helped' as const])];
    writePacked(file.path, { ...file, save: { ...file.save, marks } });
    release();
  });
}

interface Restored {
  run: Run;
  /** The file as it was read. */
  file: RunFile;
  journal: Journal;
  release: () => void;
}

/** Locks an unfinished run and brings it up to today's rules. The file is not touched, so a failure costs nothing. */
export const restore = (given: string): Restored =>
  locked(given, ({ file, stamp, release }) => {
    const { header, save } = file;
    const game = gameOf(header.setup.game);
    if (isFriends(file.path)) throw new Error('this run is a friend\'s; "caverns play --rival" plays the same game');
    if (save.standing.finished) throw new Error('this run is over; "caverns replay" shows it');
    const setup = upgradedSetup(game, save.rules, header.setup);
    const state = upgradedState(game, save.rules, setup, file.state);
    const recording = recordingOf(file);
    const run = orNothing(() => Run.resume(game, setup, state, recording));
    if (!run) throw new Error(`${BAD_STATE}; it can still be watched`);
    const headerLine = Buffer.from(linesOf([{ ...header, version: VERSION, setup }]));
    const upgraded = { ...file, headerLine, state, save: { ...save, open: true, rules: game.rules } };
    return { run, file, journal: Journal.from(upgraded, stamp), release };
  });
