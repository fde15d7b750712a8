import { GAME_IDS, type GameId } from '../../src/engine/game';
import { Run } from '../../src/engine/run/run';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';
import { FIRST_SEED, GAMES } from './balance';
import { caverns, timed } from './command';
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
const setups = (game: GameId, count: number) =>
  Array.from({ length: count }, (_, index) => newSetup({ game, seed: `${FIRST_SEED + index}`, quick: true }));

/** Every hint and every move of some games that follow the hints. */
function timesIn(game: GameId): { hints: number[]; entries: number[] } {
  const [hints, entries] = [[], []];
  for (const setup of setups(game, 20)) {
    const run = Run.start(gameOf(game), setup);
    while (!run.isOver && run.moves < 2000) {
      let command = '';
      hints.push(timed(() => ({ command } = run.hint())));
      const time = timed(() => run.play(command));
      if (run.events.some(({ type }) => type === 'place')) entries.push(time);
    }
  }
  return { hints, entries };
}

function botsOf(game: GameId): Figure[] {
  const [few, many] = [Math.ceil(GAMES / 4), GAMES].map((count) =>
    caverns(['simulate', game, '--seeds', range(count), '--json']),
  );
  const { hints, entries } = timesIn(game);
  const solves = setups(game, 21).map((setup) => timed(() => gameOf(game).solve(setup)));
  return [
    atMost(`${whole(GAMES)} careful games: ${game}`, many.time, (MOST_FOR_1000[game] * GAMES) / 1000, ms),
    constant(`Peak memory for them: ${game}`, few.megabytes, many.megabytes, 'a quarter as many'),
    atMost(`A hint, 99th percentile: ${game}`, quantile(hints, 0.99), 200, ms),
    atMost(`A seed solved, median: ${game}`, median(solves), 1000, ms),
    ...(game === 'caverns' ? [atMost('Entering a cave, 99th percentile', quantile(entries, 0.99), 50, ms)] : []),
  ];
}

export function bots(): Figure[] {
  const worlds = caverns(['world', 'caverns', '--seeds', range(1000), '--json']);
  return [atLeast('Cavern worlds a second', 1000 / (worlds.time / 1000), 100, whole), ...GAME_IDS.flatMap(botsOf)];
}
