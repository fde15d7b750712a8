import { scoreTables } from '../engine/run/scores';
import { listRuns } from '../storage/runs/history';
import { print, warn } from '../ui/plain/output';
import { scoreLines, seedLines } from '../ui/plain/scores';
import { command } from './command';

export default command({
  flags: {
    all: { help: 'List every past run, not just the latest' },
    seed: { value: 'S', help: "Every run of this seed, friends' too" },
    json: { help: 'A JSON object for every run' },
  },
  async run({ all = false, seed, json }): Promise<void> {
    const [own, friends] = [listRuns(), listRuns('friends')];
    [...own.faults, ...friends.faults].forEach(warn);
    const runs = [...own.runs, ...friends.runs].filter((run) => seed === undefined || run.seed === seed);
    // Friends rank against the player only in a world that both have played.
    const tables = scoreTables(seed === undefined ? own.runs : runs);
    if (!json) return print(seed === undefined ? scoreLines(runs, tables, all) : seedLines(seed, runs, tables));
    const ranks = new Map(tables.flatMap((table) => table.runs.map((run, index) => [run, index + 1])));
    return print(runs.map((run) => JSON.stringify({ ...run, rank: ranks.get(run) ?? null })));
  },
});
