import { statSync } from 'node:fs';
import { FileFault } from '../../engine/faults';
import { causeOf } from '../text-file';

/** For work whose failure costs the player nothing. */
export function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const faultIn = (path: string, error: unknown): FileFault =>
  error instanceof FileFault ? error : new FileFault(path, causeOf(error));

/** Does work on a file, and names the file if it fails. */
export function onFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw faultIn(path, error);
  }
}

/** Changes whenever the file does. Null if it is missing or empty. */
export function stampOf(path: string): string | null {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.size ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : null;
}
