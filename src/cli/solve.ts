import { FileFault } from '../engine/faults';
import { solvedRun } from '../engine/run/bots';
import { counted } from '../engine/words';
import { gameOf } from '../games/catalogue';
import { ActiveRun } from '../storage/runs/active-run';
import { print, printJson, warn } from '../ui/plain/output';
import { GAME, SEED, WORLD_FLAGS, worldChoices } from './choices';
import { atMostOne, command } from './command';
import { quickSetups, SEEDS } from './seeds';

export default command({
  argument: GAME,
  flags: {
    seed: SEED,
    seeds: SEEDS,
    ...WORLD_FLAGS,
    record: { value: 'FILE', help: 'Keep the winning run in this new file, to watch with "replay"' },
    json: { help: 'A JSON object for each seed' },
  },
  async run(given, argument): Promise<void> {
    atMostOne(given, 'seed', 'seeds');
    atMostOne(given, 'record', 'seeds');
    let unsolved = 0;
    for (const setup of quickSetups(worldChoices(given, argument), given.seeds, true)) {
      const solved = solvedRun(gameOf(setup.game), setup);
      const commands = solved?.commands ?? [];
      if (!solved) unsolved++;
      else if (given.record && ActiveRun.start(solved.run, given.record).close()) {
        throw new FileFault(given.record, "the run couldn't be written");
      }
      const result = solved ? `won in ${counted(commands.length, 'move')}: ${commands.join(', ')}` : 'no win was found';
      const { seed, skill } = setup;
      await (given.json
        ? printJson({ seed, skill, won: solved !== null, commands })
        : print([`Seed ${seed}: ${result}.`]));
    }
    if (unsolved === 0) return;
    warn(`no win was found for ${counted(unsolved, 'seed')}`);
    process.exitCode = 1;
  },
});
