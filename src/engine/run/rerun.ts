import * as v from 'valibot';
import { type Game, isRefusal } from '../game';
import type { View } from '../view';
import { copyOf, isSame } from './changes';
import type { Recording } from './recording';
import { Run } from './run';
import { VIEW_PARTS } from './view-schema';

const CHECKPOINT_GAP = 256;

/** Why the commands can't be played again, or null if they can. Revealing, taking over and verifying all do that. */
export function whyNoRerun(game: Game, recording: Recording): string | null {
  if (recording.rules !== game.rules) {
    const then = recording.rules === null ? 'more than one version of the rules' : `rules version ${recording.rules}`;
    return `The rules differ: this run was played under ${then}, and today's is ${game.rules}.`;
  }
  return v.is(game.contentSchema, recording.setup.content) ? null : "This run's maps and tables are not valid.";
}

/** A new, unranked run that stands where the recording stood after that move. */
export function takeOver(game: Game, recording: Recording, move: number): Run {
  const run = Run.start(game, recording.setup);
  run.marks.add('taken over');
  for (let next = 1; next <= move; next++) run.play(recording.commandAt(next));
  return run;
}

/** Gives the view with nothing hidden at any move. States passed on the way are kept, to make going back quick. */
export function revealer(game: Game, recording: Recording): (move: number) => View {
  const checkpoints = [JSON.stringify(game.start(recording.setup).state)];
  return (move: number): View => {
    const nearest = Math.min(Math.floor(move / CHECKPOINT_GAP), checkpoints.length - 1);
    const state = JSON.parse(checkpoints[nearest] as string);
    for (let next = nearest * CHECKPOINT_GAP + 1; next <= move; next++) {
      game.step(recording.setup, state, recording.commandAt(next));
      if (next % CHECKPOINT_GAP === 0) checkpoints.push(JSON.stringify(state));
    }
    return game.reveal(recording.setup, state);
  };
}

/** Plays the commands again, and tells where they first part from the recording; null if they never do. */
export function firstDifference(
  game: Game,
  recording: Recording,
  savedState: unknown,
): { move: number; what: string } | null {
  const { setup } = recording;
  const { state, events: opening } = game.start(setup);
  let matched: { recorded?: View; seen?: View } = {};
  for (const [move, recorded] of recording.views()) {
    const result = move === 0 ? opening : game.step(setup, state, recording.commandAt(move));
    if (isRefusal(result)) return { move, what: `the command is refused (${result.refused})` };
    // Rewording changes no rule, so an event's sentence is left out of the comparison.
    const told = recording.eventsAt(move);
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
    : { move: recording.length, what: 'it ends in another state than was saved' };
}
