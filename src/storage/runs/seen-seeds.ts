import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { GameId } from '../../engine/game';
import { dataPath } from '../paths';
import { orNothing } from './files';

// A line for each seed that the player has begun or had revealed. It is apart from the runs, which may be deleted.

const number = v.pipe(v.string(), v.digits());

const ENTRY = v.object({
  game: v.string(),
  rules: v.number(),
  how: v.picklist(['begun', 'revealed']),
  /** One seed, or the first and last of a range of numbers. */
  seeds: v.union([v.string(), v.tuple([number, number])]),
});
type Entry = v.InferOutput<typeof ENTRY>;

const path = (): string => dataPath('seen-seeds-1.jsonl');

function holds(seeds: Entry['seeds'], seed: string): boolean {
  if (typeof seeds === 'string') return seeds === seed;
  return /^(0|[1-9]\d*)$/.test(seed) && BigInt(seeds[0]) <= BigInt(seed) && BigInt(seed) <= BigInt(seeds[1]);
}

/** A failure is ignored: if the data folder can't be written, no run that would rank can be saved either. */
export function noteSeen(entry: Entry): void {
  orNothing(() => {
    mkdirSync(dataPath(), { recursive: true });
    // The break comes first, so that a line torn by a power cut doesn't spoil the next.
    appendFileSync(path(), `\n${JSON.stringify(entry)}`);
  });
}

/** The ways in which the player has met a seed, at whatever skill level. Other rules make another world. */
export function howSeen(game: GameId, rules: number, seed: string): Entry['how'][] {
  const lines = orNothing(() => readFileSync(path(), 'utf8').split('\n')) ?? [];
  const quoted = JSON.stringify(seed);
  // Only a line with this seed or with a range is worth parsing.
  return lines
    .filter((line) => line.includes(quoted) || line.includes('['))
    .map((line) => orNothing(() => v.parse(ENTRY, JSON.parse(line))))
    .flatMap((entry) => (entry?.game === game && entry.rules === rules && holds(entry.seeds, seed) ? entry.how : []));
}
