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
import { dataPath } from '../paths';
import { writeWhole } from '../write-whole';
import { faultIn, onFile, orNothing } from './files';
import { lock } from './lock';

/** The player's own runs, and imported ones. Each holds ID.run, or ID.link with the path of a run kept elsewhere. */
export type Folder = 'runs' | 'friends';

/** A run is known by its real path, so that it has one lock and one place in the lists however it is named. */
export const folderPath = (folder: Folder): string =>
  orNothing(() => realpathSync(dataPath(folder))) ?? dataPath(folder);

export function newRunPath(): string {
  // Without the folder the game can still be played, and the first save tells the player why it failed.
  orNothing(() => mkdirSync(dataPath('runs'), { recursive: true }));
  return join(folderPath('runs'), `${randomBytes(4).toString('hex')}.run`);
}

/** Locks a new run's file. If the folder couldn't be made, this tries again, and fails with the true cause. */
export function claimFolder(path: string): () => void {
  mkdirSync(dirname(path), { recursive: true });
  return lock(path);
}

/** Makes sure that a file can be written, and that nothing is lost by it. Returns its real path. */
export const reserveFile = (given: string): string =>
  onFile(given, () => {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (stats && (stats.size > 0 || !stats.isFile()))
      throw new Error('already exists; choose another name, or remove it');
    writeFileSync(given, '', { flag: 'a' });
    return realpathSync(given);
  });

/** Writes a new file a line at a time, so that a long export needs no memory. */
export function lineWriter(given: string): (line: string) => void {
  const path = reserveFile(given);
  return (line: string): void => onFile(given, () => appendFileSync(path, `${line}\n`));
}

/** The id of every run in a folder, by its file's path, and a message for each entry that can't be read. */
export function storedRuns(folder: Folder): { ids: Map<string, string>; faults: string[] } {
  const [ids, faults, root] = [new Map<string, string>(), [] as string[], folderPath(folder)];
  for (const entry of existsSync(root) ? onFile(root, () => readdirSync(root, { withFileTypes: true })) : []) {
    const [, id, kind] = entry.name.match(/^(.+)\.(run|link)$/) ?? [];
    if (!id) continue;
    const path = join(root, entry.name);
    try {
      if (kind === 'link') ids.set(readFileSync(path, 'utf8'), id);
      else ids.set(entry.isSymbolicLink() ? realpathSync(path) : path, id);
    } catch (error) {
      faults.push(faultIn(path, error).message);
    }
  }
  return { ids, faults };
}

/** Lists a run with the others, wherever its file is and whatever it is called. If that fails, the run is still safe. */
export function registerRun(path: string): void {
  const isInFolder = dirname(path) === folderPath('runs') && path.endsWith('.run');
  orNothing(
    () => isInFolder || storedRuns('runs').ids.has(path) || writeWhole(newRunPath().replace(/run$/, 'link'), path),
  );
}

export const isFriends = (path: string): boolean => dirname(realpathSync(path)) === folderPath('friends');

export function pathOfId(id: string): string | undefined {
  const stored = (['runs', 'friends'] as const).flatMap((folder) => [...storedRuns(folder).ids]);
  return stored.find(([, each]) => each === id)?.[0];
}

/** RUN on the command line: a file, or else an id. */
export function findRun(run: string): string {
  const path = existsSync(run) ? run : pathOfId(run);
  if (!path) throw new FileFault(run, 'no such file, and no run has that id; "caverns scores" lists them');
  return path;
}
