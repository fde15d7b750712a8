import { gameOf } from '../games/catalogue';
import { print, printJson } from '../ui/plain/output';
import { heading } from '../ui/run-words';
import { GAME, SEED, WORLD_FLAGS, worldChoices } from './choices';
import { atMostOne, command } from './command';
import { quickSetup, revealedSeeds, SEEDS, withSeedProgress } from './seeds';

export default command({
  argument: GAME,
  flags: { seed: SEED, seeds: SEEDS, ...WORLD_FLAGS, json: { help: 'A JSON object for each seed' } },
  async run(given, argument): Promise<void> {
    atMostOne(given, 'seed', 'seeds');
    const choices = worldChoices(given, argument);
    for (const seed of withSeedProgress(revealedSeeds(choices, given.seeds), true)) {
      const setup = quickSetup(choices, seed);
      const { fields, lines } = gameOf(setup.game).survey(setup);
      await (given.json
        ? printJson({ seed: setup.seed, skill: setup.skill, ...fields })
        : print([heading(setup), ...lines, '']));
    }
  },
});
