import { type BotName, type Game, isRefusal, type Setup } from '../game';
import { Run } from './run';

/** Far more than any honest game takes. */
const MOVE_CAP = 10_000;

/** A bot plays to the end, seeing only views. One that is refused, or goes round in circles, ends as `stuck`. */
export function botGame(game: Game, setup: Setup, bot: BotName): { won: boolean; moves: number; ending: string } {
  const { state } = game.start(setup);
  let view = game.view(setup, state);
  let moves = 0;
  while (!view.ending && moves < MOVE_CAP && !isRefusal(game.step(setup, state, game.advise(bot, view).command))) {
    view = game.view(setup, state);
    moves++;
  }
  return { won: view.outcome === 'won', moves, ending: view.ending?.kind ?? 'stuck' };
}

/** The solver's answer, believed only once it has won a real run from a quick start. */
export function solvedRun(game: Game, setup: Setup): { run: Run; commands: string[] } | null {
  const quick = { ...setup, quick: true };
  const commands = game.solve(quick);
  const run = Run.start(game, quick);
  run.marks.add('solved');
  const isAccepted = commands?.every((command) => !isRefusal(run.play(command)));
  return commands && isAccepted && run.view.outcome === 'won' ? { run, commands } : null;
}
