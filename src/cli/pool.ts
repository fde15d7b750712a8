import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pool } from 'workerpool';
import { UsageFault } from '../engine/faults';
import { type Seeds, withSeedProgress } from './seeds';
import { TASKS, type TaskChoices, type TaskResults } from './tasks';

export const JOBS = { value: 'N', help: 'How many seeds to work on at once (default: one for each core)' };

const MOST_JOBS = 256;
/** Seeds handed out ahead, for each thread: enough that one slow seed leaves none idle, and few enough to hold. */
const LOOKAHEAD = 32;
/** The bots are no quicker with a larger young heap, which V8 would otherwise give every thread. */
const resourceLimits = { maxYoungGenerationSizeMb: 48 };

function threadsFor(jobs: string | undefined): number {
  if (jobs === undefined) return availableParallelism();
  if (/^[1-9]\d*$/.test(jobs) && Number(jobs) <= MOST_JOBS) return Number(jobs);
  throw new UsageFault(`--jobs must be a whole number from 1 to ${MOST_JOBS}, not "${jobs}"`);
}

/** Does a task for each seed, on every core, and gives the results in the seeds' order. */
export async function* resultsOf<Name extends keyof TaskResults>(
  task: Name,
  choices: TaskChoices,
  seeds: Seeds,
  jobs: string | undefined,
): AsyncGenerator<TaskResults[Name]> {
  const threads = threadsFor(jobs);
  const due = withSeedProgress(seeds, task === 'solve');
  if (threads === 1 || seeds.count === 1n) {
    for (const seed of due) yield TASKS[task](choices, seed);
    return;
  }
  const workers = pool(join(__dirname, 'worker.js'), {
    maxWorkers: threads,
    workerType: 'thread',
    workerThreadOpts: { resourceLimits },
  });
  const ahead = seeds[Symbol.iterator]();
  const pending: Promise<TaskResults[Name]>[] = [];
  const handOut = (): void => {
    const { done, value: seed } = ahead.next();
    if (done) return;
    const result = Promise.resolve(workers.exec(task, [choices, seed]));
    // A failure is reported in its turn, after the results before it.
    result.catch(() => {});
    pending.push(result);
  };
  try {
    for (let count = 0; count < threads * LOOKAHEAD; count++) handOut();
    for (const _ of due) {
      yield await (pending.shift() as Promise<TaskResults[Name]>);
      handOut();
    }
  } finally {
    await workers.terminate(true);
  }
}
