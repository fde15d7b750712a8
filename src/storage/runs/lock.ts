import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { FileFault } from '../../engine/faults';

const held = new Set<string>();

function isLive(claim: string, pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') return false;
  }
  // After a restart, the number belongs to some other process.
  return (statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Date.now() - uptime() * 1000;
}

/**
 * Claims a file with an empty one beside it, named for this process, and returns the release. Each process claims
 * first and looks second, so two can never both win; a dead one's claim is void at once, with no timer to wait for.
 */
export function lock(path: string): () => void {
  const busy = new FileFault(path, 'this run is being played in another window');
  if (held.has(path)) throw busy;
  const [folder, prefix] = [dirname(path), `.${basename(path)}.lock-`];
  const mine = join(folder, prefix + process.pid);
  const release = (): void => {
    held.delete(path);
    rmSync(mine, { force: true });
  };
  writeFileSync(mine, '');
  held.add(path);
  for (const name of readdirSync(folder)) {
    const claim = name.startsWith(prefix) && join(folder, name);
    if (!claim || claim === mine) continue;
    if (isLive(claim, Number(name.slice(prefix.length)))) {
      release();
      throw busy;
    }
    rmSync(claim, { force: true });
  }
  return release;
}
