import { type Game, isRefusal, type Setup } from '../game';
import { isSame } from '../plain-data';
import type { View } from '../view';
import type { Recording } from './recording';
import { RESULT_PARTS, resultsOf } from './results';
import { Run } from './run';
import { upgradedSetup } from './upgrade';

const CHECKPOINT_GAP = 256;

const setupOf = (game: Game, { setup }: Recording): Setup => upgradedSetup(game, game.rules, setup);

export const hasTodaysRules = (game: Game, { rules, isUpgraded }: Recording): boolean =>
  rules === game.rules && !isUpgraded;

/** Why the commands can't be played again, or null if they can. Revealing, taking over and verifying all do that. */
export function whyNoRerun(game: Game, recording: Recording): string | null {
  if (!hasTodaysRules(game, recording)) {
    return `The rules differ: this run began under rules ${recording.rules}, and today's are ${game.rules}.`;
  }
  try {
    setupOf(game, recording);
    return null;
  } catch {
    return "This run's maps and tables are not valid.";
  }
}

/** A new, unranked run that stands where the recording stood after that move. */
export function takeOver(game: Game, recording: Recording, move: number): Run {
  const run = Run.start(game, setupOf(game, recording));
  run.marks.add('taken over');
  for (let next = 1; next <= move; next++) run.play(recording.commandAt(next));
  return run;
}

/** Gives the view with nothing hidden at any move. States passed on the way are kept, to make going back quick. */
export function revealer(game: Game, recording: Recording): (move: number) => View {
  const setup = setupOf(game, recording);
  const checkpoints = [JSON.stringify(game.start(setup).state)];
  return (move: number): View => {
    const nearest = Math.min(Math.floor(move / CHECKPOINT_GAP), checkpoints.length - 1);
    const state = JSON.parse(checkpoints[nearest] as string);
    for (let next = nearest * CHECKPOINT_GAP + 1; next <= move; next++) {
      game.step(setup, state, recording.commandAt(next));
      if (next % CHECKPOINT_GAP === 0) checkpoints.push(JSON.stringify(state));
    }
    return game.reveal(setup, state);
  };
}

/** Things that are the same to the letter, as most are, need no sifting. */
const haveSameResults = (a: unknown, b: unknown, key?: string): boolean =>
  isSame(a, b) || isSame(resultsOf(a, key), resultsOf(b, key));

/** Plays the commands again, and tells where the results first part from the recording; null if they never do. */
export function firstDifference(game: Game, recording: Recording, savedState: unknown): string | null {
  const setup = setupOf(game, recording);
  const { state, events: opening } = game.start(setup);
  const at = (move: number, what: string): string =>
    `move ${move} (${recording.commandAt(move) || 'the opening'}) differs when played again: ${what}`;
  let matched: { recorded?: View; seen?: View } = {};
  for (const [move, recorded] of recording.views()) {
    const result = move === 0 ? opening : game.step(setup, state, recording.commandAt(move));
    if (isRefusal(result)) return at(move, `the command is refused (${result.refused})`);
    if (!haveSameResults(recording.eventsAt(move), result)) return at(move, 'other things happen');
    const seen = game.view(setup, state, 'results');
    const agrees = (part: keyof View): boolean =>
      (recorded[part] === matched.recorded?.[part] && seen[part] === matched.seen?.[part]) ||
      haveSameResults(recorded[part], seen[part], part);
    if (!RESULT_PARTS.every(agrees)) return at(move, 'the player sees something else');
    matched = { recorded, seen };
  }
  return haveSameResults(savedState, state) ? null : at(recording.length, 'it ends in another state than was saved');
}
