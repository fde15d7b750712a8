import type { Offer } from '../../../engine/view';
import type { Delve } from '../delve';
import type { Doubt } from '../events';
import type { State } from '../state';

/** Where a run stands, which settles the verbs that can be used. */
export type Phase = 'shop' | 'trader' | 'question' | 'challenge' | 'free';

export const phaseOf = (state: State): Phase =>
  state.question ? 'question' : (state.counter ?? (state.challenger === null ? 'free' : 'challenge'));

/** A command that would be accepted, with what it does. */
export interface Choice extends Offer {
  /** A reason to ask first. */
  doubt?(): Doubt | null;
  act(): void;
}

/** A command's first word. What is offered and what is accepted both come from `choices`, so they can't disagree. */
export interface Verb {
  phases: Phase[];
  choices(delve: Delve): Choice[];
  /** Why none of the choices fits these words. */
  refusal(delve: Delve, words: string): string;
}

/** Alike things share a command, and the first of them answers to it. */
export const distinct = (choices: Choice[]): Choice[] =>
  choices.filter((choice, index) => choices.findIndex((other) => other.command === choice.command) === index);
