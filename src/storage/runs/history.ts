import { appendFileSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Setup } from '../../engine/game';
import { isRetry } from '../../engine/run/move';
import { type PastRun, ranked, SUMMARY } from '../../engine/run/scores';
import { gameOf } from '../../games/catalogue';
import { dataPath } from '../paths';
import { writeWhole } from '../write-whole';
import { faultIn, orNothing, stampOf } from './files';
import { type Folder, storedRuns } from './folder';
import type { RunFile } from './run-file';
import { readSummary, summaryOf } from './summary';

// The index only spares reading every run. Any line of it may be lost or torn, and is then made again from the file.

const ENTRY = v.object({ path: v.string(), stamp: v.nullable(v.string()), summary: SUMMARY });
type IndexEntry = v.InferOutput<typeof ENTRY>;

const indexPath = (folder: Folder): string => dataPath(folder, 'index-2.jsonl');
const lineOf = (entry: IndexEntry): string => `${JSON.stringify(entry)}\n`;

function readIndex(folder: Folder): Map<string, IndexEntry> {
  const lines = orNothing(() => readFileSync(indexPath(folder), 'utf8').split('\n')) ?? [];
  const entries = lines.map((line) => orNothing(() => JSON.parse(line))).filter((entry) => v.is(ENTRY, entry));
  return new Map(entries.map((entry) => [entry.path, entry]));
}

export function indexRun(file: RunFile): void {
  const { path } = file;
  appendFileSync(indexPath('runs'), lineOf({ path, stamp: stampOf(path), summary: summaryOf(file) }));
}

/** Every run in a folder, the latest played first, and a message for each file that can't be read. */
export function listRuns(folder: Folder = 'runs'): { runs: PastRun[]; faults: string[] } {
  const [index, { ids, faults }] = [readIndex(folder), storedRuns(folder)];
  const found: (IndexEntry & { id: string })[] = [];
  let isStale = false;
  for (const [path, id] of ids) {
    try {
      const [stamp, known] = [stampOf(path), index.get(path)];
      // A recording that its owner has moved away, or a run about to be saved for the first time.
      if (!stamp) continue;
      found.push({ id, path, stamp, summary: known?.stamp === stamp ? known.summary : readSummary(path) });
      isStale ||= known?.stamp !== stamp;
    } catch (error) {
      faults.push(faultIn(path, error).message);
    }
  }
  if (isStale) orNothing(() => writeWhole(indexPath(folder), found.map(lineOf).join('')));
  const friend = folder === 'friends';
  return { runs: ranked(found.map(({ id, path, summary }) => ({ id, path, ...summary, friend }))), faults };
}

/** The player's first go at a seed, at whatever skill level, if there has been one. Other rules make another world. */
export function firstAttempt(
  { game, seed }: Pick<Setup, 'game' | 'seed'>,
  rules = gameOf(game).rules,
): PastRun | undefined {
  const attempts = (orNothing(() => listRuns().runs) ?? []).filter(
    (run) => run.game === game && run.seed === seed && run.rules === rules && run.unranked !== 'copy',
  );
  const lateness = ({ marks, started }: PastRun): string => `${Number(marks.some(isRetry))} ${started}`;
  return attempts.sort((a, b) => (lateness(a) < lateness(b) ? -1 : 1))[0];
}
