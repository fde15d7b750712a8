import { dailySeed, nameProblem } from '../engine/run/setup';
import { checkedText, GAME, isFullScreen, PLAY_MODES, SEED, WORLD_FLAGS, worldChoices } from './choices';
import { atMostOne, command } from './command';

export default command({
  argument: GAME,
  flags: {
    seed: SEED,
    daily: { help: "Today's seed, by the UTC date; the first attempt ranks" },
    ...WORLD_FLAGS,
    name: { value: 'N', help: 'Your name' },
    hero: { value: 'FILE|NAME', help: 'Play as a hero made with "caverns hero"' },
    record: { value: 'FILE', help: 'Keep the run in this new file' },
    quick: { help: "No intro or questions; buys the shop's suggested basket" },
    ...PLAY_MODES,
  },
  async run(given, argument): Promise<void> {
    atMostOne(given, 'plain', 'json');
    atMostOne(given, 'daily', 'seed');
    atMostOne(given, 'daily', 'map');
    const choices = {
      ...worldChoices(given, argument),
      ...(given.daily && { seed: dailySeed(new Date()) }),
      name: checkedText('--name', given.name?.trim(), nameProblem),
      hero: given.hero === undefined ? null : (await import('../storage/heroes')).loadHero(given.hero),
      quick: given.quick,
    };
    if (isFullScreen(given)) return (await import('../ui/terminal')).startOnScreen(choices, given.record);
    const { startByLines } = await import('../ui/plain/session');
    await startByLines(choices, given.record, given.json ? 'json' : 'prose');
  },
});
