import { appendFileSync, readFileSync, type Stats, statSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { FileFault } from '../../engine/faults';
import type { Setup } from '../../engine/game';
import { type PastRun, ranked, SUMMARY, type Summary } from '../../engine/run/scores';
import { isDaily } from '../../engine/run/setup';
import { dataPath } from '../data-path';
import { causeOf } from '../text-file';
import { storedRuns } from './folder';
import { type RunFile, readRunFile } from './run-file';

// The index only spares reading every run. Any line of it may be lost or torn, and is then made again from the file.

const ENTRY = v.object({ path: v.string(), stamp: v.string(), summary: SUMMARY });
type Entry = v.InferOutput<typeof ENTRY>;

const indexPath = (): string => dataPath('runs', 'index-1.jsonl');
const stampOf = (stats: Stats): string => `${stats.size} ${stats.mtimeMs}`;
const lineOf = (entry: Entry): string => `${JSON.stringify(entry)}\n`;

function summarise({ header: { setup, started }, save: { marks, saved, standing } }: RunFile): Summary {
  const { game, seed, skill, name, hero } = setup;
  return { game, seed, skill, name, hero: hero !== null, marks, started, saved, ...standing };
}

function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function readIndex(): Map<string, Entry> {
  const lines = orNothing(() => readFileSync(indexPath(), 'utf8').split('\n')) ?? [];
  const entries = lines.map((line) => orNothing(() => JSON.parse(line))).filter((entry) => v.is(ENTRY, entry));
  return new Map(entries.map((entry) => [entry.path, entry]));
}

export function indexRun(file: RunFile): void {
  const { path } = file;
  appendFileSync(indexPath(), lineOf({ path, stamp: stampOf(statSync(path)), summary: summarise(file) }));
}

/** Every stored run, the latest played first, and a message for each file that can't be read. */
export function listRuns(): { runs: PastRun[]; faults: string[] } {
  const index = readIndex();
  const found: (Entry & { id: string })[] = [];
  const faults: string[] = [];
  let isStale = false;
  for (const [path, id] of storedRuns()) {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      // A recording that its owner has moved away, or a run about to be saved for the first time.
      if (!stats?.size) continue;
      const [stamp, known] = [stampOf(stats), index.get(path)];
      found.push({ id, path, stamp, summary: known?.stamp === stamp ? known.summary : summarise(readRunFile(path)) });
      isStale ||= known?.stamp !== stamp;
    } catch (error) {
      faults.push(error instanceof FileFault ? error.message : `${path}: ${causeOf(error)}`);
    }
  }
  if (isStale) orNothing(() => writeFileSync(indexPath(), found.map(lineOf).join('')));
  return { runs: ranked(found.map(({ id, path, summary }) => ({ id, path, ...summary }))), faults };
}

/** The attempt that counts at a daily seed, if one has been made. */
export function firstAttempt({ game, seed }: Pick<Setup, 'game' | 'seed'>): PastRun | undefined {
  if (!isDaily(seed)) return undefined;
  return listRuns().runs.findLast(
    (run) => run.game === game && run.seed === seed && !run.marks.includes('daily retry'),
  );
}
