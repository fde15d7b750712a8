import type { Game, Setup } from '../../../engine/game';
import { solvedRun } from '../../../engine/run/bots';
import { Recording } from '../../../engine/run/recording';
import { Run } from '../../../engine/run/run';
import { scoreTables } from '../../../engine/run/scores';
import type { ActiveRun } from '../../../storage/runs/active-run';
import { listRuns } from '../../../storage/runs/history';
import { tell } from '../kit/ask';
import { type Hint, popup } from '../kit/frame';
import { read } from '../kit/pager';
import type { Paint, Terminal } from '../kit/terminal';
import { paintFullMap } from '../panes/chart';
import { packInFull } from '../panes/pack';
import { packTitle } from '../panes/status';
import { watch } from '../replay/viewer';
import { reportOn } from './report';

/** Where a run stands among the others of its game and skill level. */
function standingOf({ path }: ActiveRun): string {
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
  const run = solvedRun(game, { ...lost, hero: null })?.run;
  return run ? new Recording(run.setup, game.rules, [...run.marks], run.record().moves) : null;
}

async function watchSolution(terminal: Terminal, under: Paint, { game, setup }: Run): Promise<Run | undefined> {
  terminal.show((canvas) => {
    under(canvas);
    canvas.rows(popup(canvas, 24, 1, ''), ['Looking for a way to win']);
  });
  const recording = solution(game, setup);
  if (recording) return watch(terminal, recording, null);
  await tell(terminal, under, 'No way found', 'The solver found no way to win this one.');
  return undefined;
}

/** Shows a finished run until the player picks what comes next: a run to play, a new world, or nothing. */
export async function endScreen(terminal: Terminal, active: ActiveRun): Promise<Run | 'new' | undefined> {
  const { run } = active;
  const [recording, revealed, isLost] = [active.recording(), run.reveal(), run.view.outcome === 'lost'];
  const keys: Hint[] = [
    ['R', 'retry', 'r'],
    ['N', 'new run', 'n'],
    ['W', 'watch replay', 'w'],
    ...(isLost ? [['S', 'see how it could be won', 's'] satisfies Hint] : []),
    ['Q', 'quit', 'q'],
  ];
  const paint = reportOn(recording, revealed, standingOf(active), keys);
  for (;;) {
    const key = (await terminal.key(paint)).toLowerCase();
    if (key === 'q') return undefined;
    if (key === 'n') return 'new';
    if (key === 'r') return Run.start(run.game, run.setup);
    if (key === 'm') await terminal.key((canvas) => paintFullMap(canvas, 'Map, with nothing hidden', revealed.chart));
    if (key === 'i') await read(terminal, packTitle(run.view), packInFull(run.view));
    if (key === 'j') await read(terminal, 'Messages', run.log, true);
    const takenOver =
      (key === 'w' && (await watch(terminal, recording, null))) ||
      (key === 's' && isLost && (await watchSolution(terminal, paint, run)));
    if (takenOver) return takenOver;
  }
}
