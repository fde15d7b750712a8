import { FileFault } from '../../../engine/faults';
import type { Game, Setup } from '../../../engine/game';
import { solvedRun } from '../../../engine/run/bots';
import type { Race } from '../../../engine/run/race';
import type { Recording } from '../../../engine/run/recording';
import { Run } from '../../../engine/run/run';
import { scoreTables } from '../../../engine/run/scores';
import type { ActiveRun } from '../../../storage/runs/active-run';
import { exportRun } from '../../../storage/runs/friends';
import { listRuns } from '../../../storage/runs/history';
import { columns } from '../../columns';
import { message, tell } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import { read } from '../kit/pager';
import type { Terminal } from '../kit/terminal';
import { type Hint, type Row, span } from '../kit/text';
import { showFullMap } from '../panes/map';
import { showPack } from '../panes/pack';
import { watch } from '../replay/viewer';
import { review } from '../review/review';
import { reportOn } from './report';
import { seedTable } from './seed-table';

/** Where a run stands among the others of its game and skill level. */
function rankText({ path }: ActiveRun): string {
  const { runs } = listRuns();
  const unranked = runs.find((run) => run.path === path)?.unranked;
  if (unranked) return `unranked: ${unranked}`;
  for (const table of scoreTables(runs)) {
    const rank = table.runs.findIndex((run) => run.path === path) + 1;
    if (rank > 0) return rank === 1 ? 'your best' : `number ${rank} of ${table.runs.length}`;
  }
  return '';
}

/** A winning run in the same world. It leaves any hero out, because a feeble one may have no way to win. */
function solution(game: Game, lost: Setup): Recording | null {
  return solvedRun(game, { ...lost, hero: null })?.run.toRecording() ?? null;
}

async function watchSolution(terminal: Terminal, under: Layer, { game, setup }: Run): Promise<Run | undefined> {
  terminal.show(message(under, '', ['Looking for a way to win.'], []));
  const recording = solution(game, setup);
  if (recording) return watch(terminal, recording, null);
  await tell(terminal, under, 'No way found', 'The solver found no way to win this one.');
  return undefined;
}

async function showRace(
  terminal: Terminal,
  under: Layer,
  { rows, verdict }: ReturnType<Race['sideBySide']>,
): Promise<void> {
  const [heading = '', ...table] = columns(rows);
  const text = [span(verdict, 'title'), '', span(heading, 'strong'), ...table];
  await terminal.key(message(under, 'The race', text, [['Any key', 'to go on', 'enter']]));
}

function exported(path: string): Row {
  try {
    const file = exportRun(path);
    return span(`Written to ${file}. A friend races it with "caverns play --rival ${file}".`, 'good');
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    return span(error.message, 'bad');
  }
}

/** Shows a finished run until the player picks what comes next: a run to play, a new world, or nothing. */
export async function endScreen(terminal: Terminal, active: ActiveRun): Promise<Run | 'new' | undefined> {
  const { run } = active;
  const [recording, revealed, isLost] = [active.recording(), run.reveal(), run.view.outcome === 'lost'];
  const hints: Hint[] = [
    ['R', 'retry', 'r'],
    ['N', 'new run', 'n'],
    ['F', 'review', 'f'],
    ['W', 'watch', 'w'],
    ...(isLost ? [['S', 'see it won', 's'] satisfies Hint] : []),
    ['T', 'table', 't'],
    ['X', 'export', 'x'],
    ['Q', 'quit', 'q'],
  ];
  let news: Row | null = null;
  const report = reportOn(terminal.display, recording, revealed, rankText(active), hints, () => news);
  if (active.race) await showRace(terminal, report, active.race.sideBySide(recording));
  for (;;) {
    const key = (await terminal.key(report)).toLowerCase();
    if (key === 'q') return undefined;
    if (key === 'n') return 'new';
    if (key === 'r') return Run.start(run.game, run.setup);
    news = key === 'x' ? exported(active.path) : null;
    if (key === 'm') await showFullMap(terminal, 'Map, with nothing hidden', revealed.chart);
    if (key === 'i') await showPack(terminal, run.view.pack);
    if (key === 'j') await read(terminal, 'Messages', run.log, true);
    const takenOver =
      (key === 't' && (await seedTable(terminal, report, run.setup))) ||
      (key === 'f' && (await review(terminal, report, recording, null, watch))) ||
      (key === 'w' && (await watch(terminal, recording, null))) ||
      (key === 's' && isLost && (await watchSolution(terminal, report, run)));
    if (takenOver) return takenOver;
  }
}
