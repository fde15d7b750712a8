import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { FileFault } from '../../engine/faults';
import { dataPath } from '../data-path';
import { causeOf } from '../text-file';
import { lock } from './lock';

// The folder holds ID.run for each run, or ID.link with the path of one that is kept elsewhere.

const newId = (): string => randomBytes(4).toString('hex');

export function newRunPath(): string {
  try {
    mkdirSync(dataPath('runs'), { recursive: true });
    return join(realpathSync(dataPath('runs')), `${newId()}.run`);
  } catch {
    // The game can still be played, and the first save tells the player why it failed.
    return dataPath('runs', `${newId()}.run`);
  }
}

/** Locks a new run's file. If the folder couldn't be made, this tries again, and fails with the true cause. */
export function claimFolder(path: string): () => void {
  mkdirSync(dirname(path), { recursive: true });
  return lock(path);
}

/** Makes sure that a file can be written, and that nothing is lost by it. Returns its real path. */
export function reserveFile(given: string): string {
  try {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (stats && (stats.size > 0 || !stats.isFile()))
      throw new Error('already exists; choose another name, or remove it');
    writeFileSync(given, '', { flag: 'a' });
    return realpathSync(given);
  } catch (error) {
    throw new FileFault(given, causeOf(error));
  }
}

/** Writes a new file a line at a time, so that a long export needs no memory. */
export function lineWriter(given: string): (line: string) => void {
  const path = reserveFile(given);
  return (line: string): void => {
    try {
      appendFileSync(path, `${line}\n`);
    } catch (error) {
      throw new FileFault(given, causeOf(error));
    }
  };
}

/** Takes a file of the player's choosing for a new run, and lists it with the others. */
export function claimNewFile(given: string): { path: string; release: () => void } {
  const path = reserveFile(given);
  const release = lock(path);
  try {
    writeFileSync(newRunPath().replace(/run$/, 'link'), path);
  } catch {
    // The run is safe in the player's own file even so.
  }
  return { path, release };
}

/** The id of every stored run, by its file's path. */
export function storedRuns(): Map<string, string> {
  const runs = new Map<string, string>();
  if (!existsSync(dataPath('runs'))) return runs;
  const folder = realpathSync(dataPath('runs'));
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [, id, kind] = entry.name.match(/^(.+)\.(run|link)$/) ?? [];
    const path = join(folder, entry.name);
    if (id && entry.isFile()) runs.set(kind === 'link' ? readFileSync(path, 'utf8') : path, id);
  }
  return runs;
}

/** RUN on the command line: a file, or else an id. */
export function findRun(run: string): string {
  if (existsSync(run)) return run;
  for (const [path, id] of storedRuns()) if (id === run) return path;
  throw new FileFault(run, 'no such file, and no run has that id; "caverns scores" lists them');
}
