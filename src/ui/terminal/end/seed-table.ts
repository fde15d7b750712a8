import type { Setup } from '../../../engine/game';
import type { Run } from '../../../engine/run/run';
import { byMerit, scoreTables } from '../../../engine/run/scores';
import { listRuns } from '../../../storage/runs/history';
import { loadRecording } from '../../../storage/runs/run-file';
import { tableTitle } from '../../run-words';
import { tellingFaults } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import type { Terminal } from '../kit/terminal';
import { watch } from '../replay/viewer';
import { browse, type RunList } from '../title/past-runs';

/** Every run of this game's seed, friends' too. Returns a run if one of them is taken over or raced. */
export function seedTable(terminal: Terminal, under: Layer, { game, seed, skill }: Setup): Promise<Run | undefined> {
  const runs = [...listRuns().runs, ...listRuns('friends').runs].filter(
    (run) => run.game === game && run.seed === seed,
  );
  const tables = scoreTables(runs).sort((a, b) => Number(b.skill === skill) - Number(a.skill === skill));
  const lists: RunList[] = tables.map((table) => ({ title: `Seed ${seed}: ${tableTitle(table)}`, runs: table.runs }));
  const rest = runs.filter((run) => !tables.some((table) => table.runs.includes(run))).sort(byMerit);
  if (rest.length > 0 || lists.length === 0) lists.push({ title: `Seed ${seed}: unranked and unfinished`, runs: rest });
  return browse(terminal, lists, 'watch', ({ path }) =>
    tellingFaults(terminal, under, 'No replay', () => watch(terminal, loadRecording(path), path)),
  );
}
