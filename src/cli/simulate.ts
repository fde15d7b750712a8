import { BOTS } from '../engine/game';
import { botGame } from '../engine/run/bots';
import { counted } from '../engine/words';
import { gameOf } from '../games/catalogue';
import { columns } from '../ui/columns';
import { print, printJson } from '../ui/plain/output';
import { GAME, WORLD_FLAGS, worldChoices } from './choices';
import { choice, command } from './command';
import { quickSetups, SEEDS } from './seeds';

export default command({
  argument: GAME,
  flags: {
    seeds: { ...SEEDS, help: `${SEEDS.help} (default: 1..100)` },
    ...WORLD_FLAGS,
    bot: { value: 'BOT', help: 'careful (the default) or reckless' },
    json: { help: 'One JSON object' },
  },
  async run(given, argument): Promise<void> {
    const bot = choice('--bot', given.bot, BOTS) ?? 'careful';
    const endings = new Map<string, number>();
    let [games, wins, moves] = [0, 0, 0];
    for (const setup of quickSetups(worldChoices(given, argument), given.seeds ?? '1..100', false)) {
      const result = botGame(gameOf(setup.game), setup, bot);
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
