import { UsageFault } from '../engine/faults';
import type { GameId } from '../engine/game';
import { DEFAULT_NAME, dailySeed, nameProblem } from '../engine/run/setup';
import { gameOf } from '../games/catalogue';
import type { SetupChoices } from '../storage/new-setup';
import { loadProfile } from '../storage/profile';
import { findRun } from '../storage/runs/folder';
import { rivalSetup } from '../storage/runs/friends';
import { readRunFile } from '../storage/runs/run-file';
import {
  checkedText,
  GAME,
  isFullScreen,
  PLAY_MODES,
  SEED,
  VOW,
  vowsNamed,
  WORLD_FLAGS,
  worldChoices,
} from './choices';
import { atMostOne, command } from './command';

/** A shared command names its rules, so that a friend on another release doesn't get another world unawares. */
function checkRules(game: GameId, given: string): void {
  const { rules } = gameOf(game);
  if (!/^\d+$/.test(given)) throw new UsageFault(`--rules must be a number, such as ${rules}, not "${given}"`);
  if (Number(given) === rules) return;
  const remedy = Number(given) > rules ? 'Update the game' : 'Ask your friend to update';
  throw new UsageFault(
    `this game was shared under rules ${given}, but this release has rules ${rules}, where the seed gives another world. ${remedy}, or leave out --rules`,
  );
}

/** The name is settled here, since the question would offer heroes, and so another game. */
function withRival(run: string, chosen: SetupChoices, isGameNamed: boolean): SetupChoices {
  const path = findRun(run);
  const { game } = readRunFile(path).header.setup;
  if (isGameNamed && game !== chosen.game) throw new UsageFault(`that rival played ${game}, not ${chosen.game}`);
  return { ...chosen, game, name: chosen.name ?? loadProfile().name ?? DEFAULT_NAME, sameAs: rivalSetup(path) };
}

export default command({
  argument: GAME,
  flags: {
    seed: SEED,
    daily: { help: "Today's seed, by the UTC date; the first attempt ranks" },
    ...WORLD_FLAGS,
    name: { value: 'N', help: 'Your name' },
    hero: { value: 'FILE|NAME', help: 'Play as a hero made with "caverns hero"' },
    vow: VOW,
    rival: { value: 'RUN', help: 'Play the very same game as this run, against it' },
    rules: { value: 'N', help: 'Refuse to start unless the rules are this version' },
    record: { value: 'FILE', help: 'Keep the run in this new file' },
    quick: { help: "No intro or questions; buys the shop's suggested basket" },
    ...PLAY_MODES,
  },
  async run(given, argument): Promise<void> {
    atMostOne(given, 'plain', 'json');
    atMostOne(given, 'daily', 'seed');
    atMostOne(given, 'daily', 'map');
    for (const other of ['seed', 'daily', 'skill', 'map', 'hero', 'vow', 'rules'] as const)
      atMostOne(given, 'rival', other);
    const world = worldChoices(given, argument);
    const chosen = {
      ...world,
      vows: vowsNamed(given.vow, world.game),
      ...(given.daily && { seed: dailySeed(new Date()) }),
      name: checkedText('--name', given.name?.trim(), nameProblem),
      hero: given.hero === undefined ? null : (await import('../storage/heroes')).loadHero(given.hero),
      quick: given.quick,
    };
    if (given.rules !== undefined) checkRules(chosen.game, given.rules);
    const choices = given.rival === undefined ? chosen : withRival(given.rival, chosen, argument !== undefined);
    if (isFullScreen(given)) return (await import('../ui/terminal')).startOnScreen(choices, given.record);
    const { startByLines } = await import('../ui/plain/session');
    await startByLines(choices, given.record, given.json ? 'json' : 'prose');
  },
});
