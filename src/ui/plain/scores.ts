import { byMerit, type PastRun, type ScoreTable } from '../../engine/run/scores';
import { columns } from '../columns';
import { resultOf, tableTitle } from '../run-words';

const BEST = 5;
const LATEST = 15;
const HEADINGS = ['Score', 'Moves', 'Date', 'Id', 'Run'];

export function runLine(run: PastRun): string {
  const { name, friend, seed, unranked } = run;
  return `${name}${friend ? ' (friend)' : ''}, seed ${seed}: ${resultOf(run)}${unranked ? ` [unranked: ${unranked}]` : ''}`;
}

const cellsOf = (run: PastRun): string[] => [
  `${run.score ?? '-'}`,
  `${run.moves}`,
  run.saved.slice(0, 10),
  run.id,
  runLine(run),
];

const tableLines = (table: ScoreTable, most: number): string[] => [
  `Best scores: ${tableTitle(table)}`,
  ...columns([
    ['Rank', ...HEADINGS],
    ...table.runs.slice(0, most).map((run, index) => [`${index + 1}`, ...cellsOf(run)]),
  ]),
  '',
];

function listLines(title: string, runs: PastRun[], most: number): string[] {
  if (runs.length === 0) return [];
  return [
    most < runs.length ? `${title}: the latest ${most} of ${runs.length} (--all lists the rest)` : title,
    ...columns([
      ['Game', 'Skill', ...HEADINGS],
      ...runs.slice(0, most).map((run) => [run.game, run.skill, ...cellsOf(run)]),
    ]),
    '',
  ];
}

export function scoreLines(runs: PastRun[], tables: ScoreTable[], showsAll: boolean): string[] {
  if (runs.length === 0) return ['No runs yet. "caverns play" starts one.'];
  const most = showsAll ? runs.length : LATEST;
  return [
    ...tables.flatMap((table) => tableLines(table, BEST)),
    ...listLines(
      'Past runs',
      runs.filter(({ friend }) => !friend),
      most,
    ),
    ...listLines(
      "Friends' runs",
      runs.filter(({ friend }) => friend),
      most,
    ),
    '"caverns replay ID" watches a run, and "caverns resume ID" goes on with one.',
  ];
}

/** Every run of one seed: those that rank in their tables, and then the rest. */
export function seedLines(seed: string, runs: PastRun[], tables: ScoreTable[]): string[] {
  if (runs.length === 0) return [`No run has the seed ${seed}.`];
  const inTables = new Set(tables.flatMap((table) => table.runs));
  return [
    ...tables.flatMap((table) => tableLines(table, runs.length)),
    ...listLines('Unranked and unfinished', runs.filter((run) => !inTables.has(run)).sort(byMerit), runs.length),
    '"caverns replay ID" watches a run, and "caverns play --rival ID" plays against it.',
  ];
}
