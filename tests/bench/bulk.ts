import { GAME_IDS, type GameId } from '../../src/engine/game';
import { FIRST_SEED, GAMES } from './balance';
import { caverns, dialogue } from './command';
import { atLeast, atMost, type Figure, mb, median, ms, quantile, whole } from './figures';

/** A heap takes a while to reach its working size, so memory counts as constant if this much more work adds under a quarter. */
const constant = (measure: string, small: number, large: number, base: string): Figure =>
  atMost(measure, large, 1.25 * small, mb, `${base}: ${mb(small)}`);

export function heroes(): Figure[] {
  const sheet = ['--level', '5', '--race', 'elf', '--class', 'fighter', '--method', '4d6', '--seed', '1', '--json'];
  const [timed, some, many] = [100_000, 200_000, 800_000].map((count) =>
    caverns(['hero', ...sheet, '--count', `${count}`]),
  );
  return [
    atMost('100,000 full sheets to JSON', timed.time, 3000, ms),
    constant('Peak memory, 800,000 heroes', some.megabytes, many.megabytes, '200,000'),
  ];
}

const MOST_FOR_1000 = { caverns: 300_000, room: 60_000 };
const range = (count: number) => `${FIRST_SEED}..${FIRST_SEED + count - 1}`;
const seeds = (count: number) => Array.from({ length: count }, (_, index) => `${FIRST_SEED + index}`);

/** Every hint and every move of some games that follow the hints, each game in a new process. */
async function timesIn(game: GameId): Promise<{ hints: number[]; entries: number[] }> {
  const [hints, entries] = [[], []];
  for (const seed of seeds(20)) {
    const { next, close } = dialogue(['play', game, '--seed', seed, '--quick', '--json']);
    for (let { reply } = await next(); reply.outcome === 'playing' && reply.move < 2000; ) {
      const hint = await next('hint');
      const move = await next(/^Hint: (.+?)\. /.exec(hint.reply.answer[0])[1]);
      hints.push(hint.time);
      if (move.reply.events.some(({ type }) => type === 'place')) entries.push(move.time);
      reply = move.reply;
    }
    await close();
  }
  return { hints, entries };
}

/** The time between the lines of one process, on one core. */
async function solvingTimes(game: GameId, count: number): Promise<number[]> {
  const { next, close } = dialogue(['solve', game, '--seeds', range(count), '--jobs', '1', '--json']);
  const times = [];
  while (times.length < count) times.push((await next()).time);
  await close();
  return times;
}

async function botsOf(game: GameId): Promise<Figure[]> {
  const [few, many] = [Math.ceil(GAMES / 4), GAMES].map((count) =>
    caverns(['simulate', game, '--seeds', range(count), '--json']),
  );
  const { hints, entries } = await timesIn(game);
  const solves = await solvingTimes(game, 41);
  const launches = seeds(11).map((seed) => caverns(['solve', game, '--seed', seed, '--json']).time);
  return [
    atMost(`${whole(GAMES)} careful games: ${game}`, many.time, (MOST_FOR_1000[game] * GAMES) / 1000, ms),
    constant(`Peak memory for them: ${game}`, few.megabytes, many.megabytes, 'a quarter as many'),
    atMost(`A hint, 99th percentile: ${game}`, quantile(hints, 0.99), 200, ms),
    atMost(`A seed solved, median: ${game}`, median(solves), 1000, ms),
    [`One seed alone, with launch, median: ${game}`, ms(median(launches))],
    ...(game === 'caverns' ? [atMost('Entering a cave, 99th percentile', quantile(entries, 0.99), 50, ms)] : []),
  ];
}

export async function bots(): Promise<Figure[]> {
  const worlds = caverns(['world', 'caverns', '--seeds', range(1000), '--json']);
  const figures = [atLeast('Cavern worlds a second', 1000 / (worlds.time / 1000), 100, whole)];
  for (const game of GAME_IDS) figures.push(...(await botsOf(game)));
  return figures;
}
