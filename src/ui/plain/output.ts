import { once } from 'node:events';
import { printable } from '../../engine/words';

const PROGRESS_GAP = 200;

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function print(lines: readonly string[]): Promise<void> {
  if (lines.length > 0 && !process.stdout.write(`${lines.join('\n')}\n`)) await once(process.stdout, 'drain');
}

export const printJson = (value: object): Promise<void> => print([JSON.stringify(value)]);

/** Messages quote paths and flags, which may hold anything. */
export function warn(message: string): void {
  process.stderr.write(`caverns: ${printable(message)}\n`);
}

/** Passes things through, counting them on standard error if that is a terminal and the job turns out long. */
export function* withProgress<T>(things: Iterable<T>, total: bigint, noun: string): Generator<T> {
  let [done, shown, next] = [0, '', Date.now() + PROGRESS_GAP];
  for (const thing of things) {
    if (process.stderr.isTTY && Date.now() >= next) {
      shown = `${done} of ${total} ${noun}`;
      process.stderr.write(`${shown}\r`);
      next = Date.now() + PROGRESS_GAP;
    }
    yield thing;
    done++;
  }
  if (shown) process.stderr.write(`${' '.repeat(shown.length)}\r`);
}
