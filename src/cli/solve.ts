import { FileFault } from '../engine/faults';
import type { Setup } from '../engine/game';
import { Run } from '../engine/run/run';
import { counted } from '../engine/words';
import { gameOf } from '../games/catalogue';
import { ActiveRun } from '../storage/runs/active-run';
import { print, printJson, warn } from '../ui/plain/output';
import { GAME, SEED, WORLD_FLAGS, worldChoices } from './choices';
import { atMostOne, command } from './command';
import { JOBS, resultsOf } from './pool';
import { quickSetup, revealedSeeds, SEEDS } from './seeds';
import type { Solution } from './tasks';

function record(setup: Setup, commands: string[], path: string): void {
  const run = Run.start(gameOf(setup.game), setup);
  run.marks.add('solved');
  for (const command of commands) run.play(command);
  if (ActiveRun.start(run, path).close()) throw new FileFault(path, "the run couldn't be written");
}

const sentenceOf = ({ seed, won, commands }: Solution): string =>
  `Seed ${seed}: ${won ? `won in ${counted(commands.length, 'move')}: ${commands.join(', ')}` : 'no win was found'}.`;

export default command({
  argument: GAME,
  flags: {
    seed: SEED,
    seeds: SEEDS,
    ...WORLD_FLAGS,
    record: { value: 'FILE', help: 'Keep the winning run in this new file, to watch with "replay"' },
    jobs: JOBS,
    json: { help: 'A JSON object for each seed' },
  },
  async run(given, argument): Promise<void> {
    atMostOne(given, 'seed', 'seeds');
    atMostOne(given, 'record', 'seeds');
    const choices = worldChoices(given, argument);
    let unsolved = 0;
    for await (const solution of resultsOf('solve', choices, revealedSeeds(choices, given.seeds), given.jobs)) {
      if (!solution.won) unsolved++;
      else if (given.record) record(quickSetup(choices, solution.seed), solution.commands, given.record);
      await (given.json ? printJson(solution) : print([sentenceOf(solution)]));
    }
    if (unsolved === 0) return;
    warn(`no win was found for ${counted(unsolved, 'seed')}`);
    process.exitCode = 1;
  },
});
