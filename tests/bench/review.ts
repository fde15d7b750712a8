import { GAME_IDS, type GameId } from '../../src/engine/game';
import { botMoves } from '../../src/engine/run/bots';
import { fightsOf } from '../../src/engine/run/fights';
import { Run } from '../../src/engine/run/run';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';
import { dataPath } from '../../src/storage/paths';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { BIN, envFor, freshFolder } from './command';
import { atMost, type Figure, median, ms, quantile } from './figures';
import { TimedPty } from './timed-pty';

const SEEDS = 12;
const LAUNCHES = 3;
const DOWN = '\x1b[B';
const ANSWERS = 100;

/** Of the recipe bot's finished Rookie runs, the one that leaves the most to search: the most fights below 99%. */
function hardestRun(id: GameId) {
  const game = gameOf(id);
  const runs = Array.from({ length: SEEDS }, (_, index) => {
    const setup = newSetup({ game: id, seed: `${index + 1}`, skill: 'rookie', quick: true });
    const active = ActiveRun.start(Run.start(game, setup));
    for (const [command] of botMoves(game, setup, 'recipe', game.start(setup).state)) active.play(command);
    active.close();
    const fights = active.run.isOver ? fightsOf(active.recording()) : [];
    return { path: active.path, gambles: fights.filter(({ chance }) => chance < 0.99).length };
  });
  return runs.sort((a, b) => b.gambles - a.gambles)[0];
}

/** Down is pressed again and again for as long as the search lasts. */
async function reviewed(path: string) {
  const start = performance.now();
  const pty = new TimedPty([process.execPath, BIN, 'review', path], envFor(dataPath()));
  const first = await pty.launched('REVIEW');
  const keys: number[] = [];
  while (!pty.lines.some((line) => line.includes(' won of '))) keys.push((await pty.press(DOWN)).time);
  const filled = performance.now() - start;
  await pty.leave();
  return { first, filled, keys };
}

export async function review(): Promise<Figure[]> {
  process.env.CAVERNS_HOME = freshFolder();
  const figures: Figure[] = [];
  for (const id of GAME_IDS) {
    const { path, gambles } = hardestRun(id);
    const launches: Awaited<ReturnType<typeof reviewed>>[] = [];
    while (launches.length < LAUNCHES) launches.push(await reviewed(path));
    const keys = launches.flatMap((each) => each.keys);
    figures.push(
      [`Fights below 99%: ${id}`, `${gambles}`],
      atMost(`Launch to the first page: ${id}`, median(launches.map(({ first }) => first)), 300, ms),
      atMost(`Launch to the last best line: ${id}`, median(launches.map(({ filled }) => filled)), 5000, ms),
      atMost(`A key meanwhile, 95th percentile: ${id}`, quantile(keys, 0.95), ANSWERS, ms, 'still answers'),
    );
  }
  return figures;
}
