import * as v from 'valibot';
import { type Game, isRefusal } from '../game';
import type { View } from '../view';
import { copyOf, isSame } from './changes';
import { Run } from './run';
import type { Tape } from './tape';
import { VIEW_PARTS } from './view-schema';

const CHECKPOINT_GAP = 256;

/** Why the commands can't be played again, or null if they can. Revealing, taking over and verifying all do that. */
export function whyNoRerun(game: Game, tape: Tape): string | null {
  if (tape.rules !== game.rules) {
    const then = tape.rules === null ? 'more than one version of the rules' : `rules version ${tape.rules}`;
    return `The rules differ: this run was played under ${then}, and today's is ${game.rules}.`;
  }
  return v.is(game.contentSchema, tape.setup.content) ? null : "This run's maps and tables are not valid.";
}

/** A new, unranked run that stands where the tape stood after that move. */
export function takeOver(game: Game, tape: Tape, move: number): Run {
  const run = Run.start(game, tape.setup);
  run.marks.add('taken over');
  for (let next = 1; next <= move; next++) run.play(tape.commandAt(next));
  return run;
}

/** Gives the view with nothing hidden at any move. States passed on the way are kept, to make going back quick. */
export function revealer(game: Game, tape: Tape): (move: number) => View {
  const checkpoints = [JSON.stringify(game.start(tape.setup).state)];
  return (move: number): View => {
    const nearest = Math.min(Math.floor(move / CHECKPOINT_GAP), checkpoints.length - 1);
    const state = JSON.parse(checkpoints[nearest] as string);
    for (let next = nearest * CHECKPOINT_GAP + 1; next <= move; next++) {
      game.step(tape.setup, state, tape.commandAt(next));
      if (next % CHECKPOINT_GAP === 0) checkpoints.push(JSON.stringify(state));
    }
    return game.reveal(tape.setup, state);
  };
}

/** Plays the commands again, and tells where they first part from the recording; null if they never do. */
export function firstDifference(game: Game, tape: Tape, savedState: unknown): { move: number; what: string } | null {
  const { setup } = tape;
  const { state, events: opening } = game.start(setup);
  let matched: { recorded?: View; seen?: View } = {};
  for (const [move, recorded] of tape.views()) {
    const result = move === 0 ? opening : game.step(setup, state, tape.commandAt(move));
    if (isRefusal(result)) return { move, what: `the command is refused (${result.refused})` };
    // Rewording changes no rule, so an event's sentence is left out of the comparison.
    const told = tape.eventsAt(move);
    const events = result.map((event, index) => ({ ...event, text: told[index]?.text, tone: told[index]?.tone }));
    if (!isSame(told, events)) return { move, what: 'other things happen' };
    const seen = game.view(setup, state);
    const agrees = (part: keyof View): boolean =>
      (recorded[part] === matched.recorded?.[part] && seen[part] === matched.seen?.[part]) ||
      isSame(recorded[part], seen[part]);
    // A game's own `facts` serve its bots, and are no part of the show.
    if (!VIEW_PARTS.every(agrees)) return { move, what: 'the player sees something else' };
    matched = { recorded, seen };
  }
  return isSame(savedState, copyOf(state))
    ? null
    : { move: tape.length, what: 'it ends in another state than was saved' };
}
