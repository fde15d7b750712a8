import type { PastRun, ScoreTable } from '../../engine/run/scores';
import { gameOf } from '../../games/catalogue';
import { columns } from '../columns';
import { SKILL_NAMES } from '../share';

const BEST = 5;
const LATEST = 15;

function whatHappened({ name, seed, cause, finished, outcome, unranked }: PastRun): string {
  const result = finished ? cause : `${outcome === 'won' ? 'won, and still playing' : 'unfinished'} (${cause})`;
  return `${name}, seed ${seed}: ${result}${unranked ? ` [unranked: ${unranked}]` : ''}`;
}

const cellsOf = (run: PastRun): string[] => [
  `${run.score ?? '-'}`,
  `${run.moves}`,
  run.saved.slice(0, 10),
  run.id,
  whatHappened(run),
];
const HEADINGS = ['Score', 'Moves', 'Date', 'Id', 'Run'];

export function scoreLines(runs: PastRun[], tables: ScoreTable[], showsAll: boolean): string[] {
  if (runs.length === 0) return ['No runs yet. "caverns play" starts one.'];
  const shown = showsAll ? runs : runs.slice(0, LATEST);
  return [
    ...tables.flatMap(({ game, skill, hero, runs: best }) => [
      `Best scores: ${gameOf(game).title}, ${SKILL_NAMES[skill]}${hero ? ', with a hero' : ''}`,
      ...columns([
        ['Rank', ...HEADINGS],
        ...best.slice(0, BEST).map((run, index) => [`${index + 1}`, ...cellsOf(run)]),
      ]),
      '',
    ]),
    shown.length < runs.length ? `The latest ${LATEST} of ${runs.length} runs (--all lists the rest)` : 'Past runs',
    ...columns([['Game', 'Skill', ...HEADINGS], ...shown.map((run) => [run.game, run.skill, ...cellsOf(run)])]),
    '',
    '"caverns replay ID" watches a run, and "caverns resume ID" goes on with one.',
  ];
}
