import { UsageFault } from '../engine/faults';
import type { Setup } from '../engine/game';
import { type Choices, newSetup } from '../storage/new-setup';
import { withProgress } from '../ui/plain/output';

export const SEEDS = { value: 'A..B', help: 'Every whole number from A to B, as seeds' };

function* setupsFrom(choices: Choices, first: bigint, last: bigint): Generator<Setup> {
  for (let seed = first; seed <= last; seed++) yield newSetup({ ...choices, seed: `${seed}` });
}

/** A quick start for each seed in the range, or for the one seed chosen, made as it is needed. */
export function quickSetups(choices: Choices, range: string | undefined, printsEach: boolean): Iterable<Setup> {
  const quick = { ...choices, quick: true };
  if (range === undefined) return [newSetup(quick)];
  // "007" is a seed of its own, so a range with leading zeros would not mean what it says.
  const [, from, to] = range.match(/^(0|[1-9]\d{0,29})\.\.(0|[1-9]\d{0,29})$/) ?? [];
  if (!from || !to) throw new UsageFault(`--seeds must be two whole numbers, as in 1..100, not "${range}"`);
  const [first, last] = [BigInt(from), BigInt(to)];
  if (last < first) throw new UsageFault(`--seeds ${range} runs backward; try ${to}..${from}`);
  const setups = setupsFrom(quick, first, last);
  // Results that scroll by are progress enough.
  return printsEach && process.stdout.isTTY ? setups : withProgress(setups, last - first + 1n, 'seeds');
}
