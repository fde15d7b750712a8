import type { Action, Verb } from '../../../engine/commands';
import type { Delve } from '../delve';
import type { Harm } from '../events';
import type { Reason } from '../questions';

export type CaveAction = Action<Reason>;
export type CaveVerb = Verb<Delve, Reason>;

/** For a verb that can't be used at a counter. */
export function whileTrading({ state }: Delve): string | null {
  if (state.counter === 'shop') return 'You are in the shop: buy, take the basket, or leave.';
  return state.counter && 'You are trading: buy, sell, or leave.';
}

/** Plays a deed on a fork, and gives a reason to ask first if the player would bring harm on themselves by it. */
export function selfHarmOf(delve: Delve, deed: (trial: Delve) => void): Reason | null {
  const trial = delve.fork();
  deed(trial);
  const ownDoing: Harm[] = ['rockfall', 'blast', 'fire', 'bite'];
  const wound = trial.events.reduce(
    (sum, event) =>
      sum + (event.type === 'harmed' && event.who === null && ownDoing.includes(event.by) ? event.wound : 0),
    0,
  );
  return wound > 0 ? { about: 'self-harm', wound } : null;
}
