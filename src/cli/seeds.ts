import { UsageFault } from '../engine/faults';
import type { Setup } from '../engine/game';
import { gameOf } from '../games/catalogue';
import { newSetup, randomSeed, type SetupChoices } from '../storage/new-setup';
import { noteSeen } from '../storage/runs/seen-seeds';
import { withProgress } from '../ui/plain/output';

export const SEEDS = { value: 'A..B', help: 'Every whole number from A to B, as seeds' };

/** Made as they are needed, and afresh for each loop over them. */
export interface Seeds extends Iterable<string> {
  count: bigint;
  /** The one seed, or the ends of the range. */
  bounds: string | [first: string, last: string];
}

/** Each seed in the range, or else the one seed chosen. */
export function seedsOf({ seed = randomSeed() }: SetupChoices, range: string | undefined): Seeds {
  if (range === undefined) return Object.assign([seed], { count: 1n, bounds: seed });
  // "007" is a seed of its own, so a range with leading zeros would not mean what it says.
  const [, from, to] = range.match(/^(0|[1-9]\d{0,29})\.\.(0|[1-9]\d{0,29})$/) ?? [];
  if (!from || !to) throw new UsageFault(`--seeds must be two whole numbers, as in 1..100, not "${range}"`);
  const [first, last] = [BigInt(from), BigInt(to)];
  if (last < first) throw new UsageFault(`--seeds ${range} runs backward; try ${to}..${from}`);
  return {
    count: last - first + 1n,
    bounds: [from, to],
    *[Symbol.iterator](): Generator<string> {
      for (let next = first; next <= last; next++) yield `${next}`;
    },
  };
}

/** `seedsOf`, for a command that shows the player what the seeds hold. No run of them will rank after that. */
export function revealedSeeds(choices: SetupChoices, range: string | undefined): Seeds {
  const seeds = seedsOf(choices, range);
  // This throws on a bad map or table, before any seed is noted as revealed.
  const { game } = newSetup(choices);
  noteSeen({ game, rules: gameOf(game).rules, how: 'revealed', seeds: seeds.bounds });
  return seeds;
}

/** Results that scroll by are progress enough. */
export const withSeedProgress = (seeds: Seeds, printsEach: boolean): Iterable<string> =>
  printsEach && process.stdout.isTTY ? seeds : withProgress(seeds, seeds.count, 'seeds');

export const quickSetup = (choices: SetupChoices, seed: string): Setup => newSetup({ ...choices, seed, quick: true });
