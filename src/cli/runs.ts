import { FileFault } from '../engine/faults';
import { dataPath } from '../storage/paths';
import { findRun } from '../storage/runs/folder';
import { listRuns } from '../storage/runs/history';
import { warn } from '../ui/plain/output';

export const LATEST_RUN = { name: 'RUN', help: 'A run file, or an id from "scores" (default: the latest)' };

/** The file of the run that was named, or else of the latest of its kind. */
export function chosenRun(argument: string | undefined, kind: 'run' | 'unfinished run'): string {
  if (argument !== undefined) return findRun(argument);
  const { runs, faults } = listRuns();
  // The run that the player means may be among these.
  faults.forEach(warn);
  const latest = runs.find((run) => kind === 'run' || !run.finished);
  if (!latest) throw new FileFault(dataPath('runs'), `there is no ${kind} here; "caverns play" starts one`);
  return latest.path;
}
