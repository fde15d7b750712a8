import { BOTS } from '../engine/game';
import { counted } from '../engine/words';
import { loadHero } from '../storage/heroes';
import { columns } from '../ui/columns';
import { print, printJson } from '../ui/plain/output';
import { GAME, VOW, vowsNamed, WORLD_FLAGS, worldChoices } from './choices';
import { choice, command } from './command';
import { JOBS, resultsOf } from './pool';
import { SEEDS, seedsOf } from './seeds';

export default command({
  argument: GAME,
  flags: {
    seeds: { ...SEEDS, help: `${SEEDS.help} (default: 1..100)` },
    ...WORLD_FLAGS,
    bot: { value: 'BOT', help: 'careful (the default), clumsy, recipe or reckless' },
    hero: { value: 'FILE|NAME', help: "A hero's file, or a saved hero, for the bot to play" },
    vow: VOW,
    jobs: JOBS,
    json: { help: 'One JSON object' },
  },
  async run(given, argument): Promise<void> {
    const bot = choice('--bot', given.bot, BOTS) ?? 'careful';
    const endings = new Map<string, number>();
    let [games, wins, moves] = [0, 0, 0];
    const world = worldChoices(given, argument);
    const vows = vowsNamed(given.vow, world.game);
    const choices = { ...world, bot, vows, hero: given.hero ? loadHero(given.hero) : null };
    for await (const result of resultsOf('simulate', choices, seedsOf(choices, given.seeds ?? '1..100'), given.jobs)) {
      games++;
      wins += Number(result.won);
      moves += result.moves;
      endings.set(result.ending, (endings.get(result.ending) ?? 0) + 1);
    }
    const commonestFirst = [...endings].sort(([, a], [, b]) => b - a);
    if (given.json) return printJson({ games, wins, moves, endings: Object.fromEntries(commonestFirst) });
    const share = (count: number): string => `${((100 * count) / games).toFixed(1)}%`;
    return print([
      `The ${bot} bot won ${wins} of ${counted(games, 'game')} (${share(wins)}), in ${Math.round(moves / games)} moves on average.`,
      ...columns([
        ['Ending', 'Games', 'Share'],
        ...commonestFirst.map(([kind, count]) => [kind, `${count}`, share(count)]),
      ]),
    ]);
  },
});
