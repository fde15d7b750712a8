import { holds } from '../../src/engine/area';
import { Dice } from '../../src/engine/dice';
import { type GameEvent, type GameId, isRefusal, type Setup } from '../../src/engine/game';
import { beside, DIRECTIONS, type Direction, xOf, yOf } from '../../src/engine/grid';
import { GROUND } from '../../src/engine/ground';
import { copyOf } from '../../src/engine/plain-data';
import { isCreature, type View } from '../../src/engine/view';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';

const STRETCH = 40;
const TRIES = 50;

/** How every game is walked: straight on as a rule, and now and then round a corner. */
export const nextWay = <Way>(open: Way[], last: Way | undefined, dice: Dice): Way =>
  last !== undefined && open.includes(last) && dice.chance(75) ? last : dice.pick(open);

export interface Step {
  way: Direction;
  /** False for a step that met a fight or didn't move the player. */
  isPlain: boolean;
  /** The screen ignores a held key after such a step. */
  alarms: boolean;
}

function openWays({ player, ground, figures, watched }: View) {
  const ways = DIRECTIONS.filter((way) => {
    const square = beside(player, way);
    if (square === null || figures.some(({ at, kind }) => at === square && kind === 'exit')) return false;
    return !(<string[]>[GROUND.wall.mark, GROUND.pillar.mark, GROUND.door.mark, GROUND.boards.mark]).includes(
      ground[yOf(square)][xOf(square)],
    );
  });
  const safe = ways.filter((way) => !holds(watched, beside(player, way) as number));
  return safe.length > 0 ? safe : ways;
}

function stretch(setup: Setup, state: unknown, dice: Dice): Step[] | null {
  const game = gameOf(setup.game);
  const steps: Step[] = [];
  for (let view = game.view(setup, state); steps.length < STRETCH; ) {
    const [from, way] = [view.player, nextWay(openWays(view), steps.at(-1)?.way, dice)];
    const events = game.step(setup, state, `step ${way}`);
    view = game.view(setup, state);
    if (isRefusal(events) || view.ending || view.question || view.counter) return null;
    // In the caverns, a walk that has been noticed is soon over.
    if (setup.game === 'caverns' && view.figures.some(({ mood }) => mood === 'alert')) return null;
    const fought = events.some(({ type }) => type === 'fight');
    const alarms = fought || events.some((event) => game.narrate(setup, event).tone === 'danger');
    steps.push({ way, isPlain: !fought && view.player !== from, alarms });
  }
  return steps;
}

/** The solver's commands up to where it has the most creatures about it. */
export function toBusiestCave(setup: Setup): string[] {
  const game = gameOf(setup.game);
  const [commands, { state }] = [game.solve(setup) ?? [], game.start(setup)];
  const crowds = commands.map((command) => {
    const hasEntered = (game.step(setup, state, command) as GameEvent[]).some(({ type }) => type === 'place');
    return hasEntered ? game.view(setup, state).figures.filter(isCreature).length : 0;
  });
  return commands.slice(0, crowds.lastIndexOf(Math.max(...crowds)) + 1);
}

/** A walk of any length that the player survives, after some opening, in the first seed from this one that has it. */
export function stroll(
  game: GameId,
  firstSeed: number,
  length: number,
  openingOf = (_: Setup): string[] => [],
): { setup: Setup; opening: string[]; steps: Step[] } {
  const setup = newSetup({ game, seed: `${firstSeed}`, quick: true });
  const dice = new Dice('stroll', firstSeed);
  const [opening, steps] = [openingOf(setup), [] as Step[]];
  let { state } = gameOf(game).start(setup);
  for (const command of opening) gameOf(game).step(setup, state, command);
  for (let failures = 0; steps.length < length; ) {
    const trial = copyOf(state);
    const more = stretch(setup, trial, dice);
    if (more) {
      [state, failures] = [trial, 0];
      steps.push(...more);
    } else if (++failures === TRIES) return stroll(game, firstSeed + 1, length, openingOf);
  }
  return { setup, opening, steps: steps.slice(0, length) };
}
