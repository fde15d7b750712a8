import { Dice } from '../dice';
import { type BotName, type Game, type GameEvent, isRefusal, type Setup } from '../game';
import { DIRECTIONS } from '../grid';
import { Run } from './run';

/** Far more than any honest game takes. */
const MOVE_CAP = 10_000;

/** One of the clumsy bot's steps in this many goes a random way. */
const SLIP = 20;

/** A bot plays to the end, seeing only what a player knows, and yields each move. It stops if it is refused. */
export function* botMoves(game: Game, setup: Setup, name: BotName, state: unknown): Generator<[string, GameEvent[]]> {
  const bot = game.bot(name === 'clumsy' ? 'careful' : name);
  const dice = new Dice(setup.seed, 'clumsy');
  for (let moves = 0; moves < MOVE_CAP && !game.isOver(state); moves++) {
    const meant = bot.advise(game.known(setup, state)).command;
    const slips = name === 'clumsy' && meant.startsWith('step ') && dice.roll(1, SLIP) === 1;
    const command = slips ? `step ${dice.pick(DIRECTIONS)}` : meant;
    const result = game.step(setup, state, command);
    if (!isRefusal(result)) yield [command, result];
    else if (!slips) return;
  }
}

/** A bot that is refused, or goes round in circles, ends as `stuck`. */
export function botGame(game: Game, setup: Setup, bot: BotName): { won: boolean; moves: number; ending: string } {
  const { state } = game.start(setup);
  const moves = [...botMoves(game, setup, bot, state)].length;
  const { outcome, ending } = game.view(setup, state);
  return { won: outcome === 'won', moves, ending: ending?.kind ?? 'stuck' };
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
