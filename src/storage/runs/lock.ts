import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FileFault } from '../../engine/faults';
import { orNothing } from './files';

// Lock libraries go by age alone, and would shut a player out for some seconds after every kill.

const RENEWAL = 2000;
/** A claim this old is void even if its number is in use, since process ids are handed out again. */
const LIFETIME = 5 * RENEWAL;

const held = new Set<string>();

function isLive(claim: string, pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') return false;
  }
  return Math.abs(Date.now() - (statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0)) < LIFETIME;
}

/**
 * Claims a file with an empty one beside it, named for this process, and returns the release. Each process claims
 * first and looks second, so two can never both win. A game that is suspended loses its claim, but not its run: on
 * waking it finds the file changed, and goes on in another.
 */
export function lock(path: string): () => void {
  const busy = new FileFault(path, 'this run is being played in another window');
  if (held.has(path)) throw busy;
  const [folder, prefix] = [dirname(path), `.${basename(path)}.lock-`];
  const mine = join(folder, prefix + process.pid);
  writeFileSync(mine, '');
  held.add(path);
  const renewing = setInterval(() => orNothing(() => writeFileSync(mine, '')), RENEWAL).unref();
  const release = (): void => {
    clearInterval(renewing);
    held.delete(path);
    orNothing(() => rmSync(mine));
  };
  for (const name of readdirSync(folder)) {
    const claim = name.startsWith(prefix) && join(folder, name);
    if (!claim || claim === mine) continue;
    if (isLive(claim, Number(name.slice(prefix.length)))) {
      release();
      throw busy;
    }
    orNothing(() => rmSync(claim));
  }
  return release;
}
