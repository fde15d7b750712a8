import { scoreTables } from '../engine/run/scores';
import { listRuns } from '../storage/runs/history';
import { print, warn } from '../ui/plain/output';
import { scoreLines } from '../ui/plain/scores';
import { command } from './command';

export default command({
  flags: { all: { help: 'List every past run, not just the latest' }, json: { help: 'A JSON object for every run' } },
  async run(given): Promise<void> {
    const { runs, faults } = listRuns();
    const tables = scoreTables(runs);
    faults.forEach(warn);
    if (!given.json) return print(scoreLines(runs, tables, given.all === true));
    const ranks = new Map(tables.flatMap((table) => table.runs.map((run, index) => [run, index + 1])));
    return print(runs.map((run) => JSON.stringify({ ...run, rank: ranks.get(run) ?? null })));
  },
});
