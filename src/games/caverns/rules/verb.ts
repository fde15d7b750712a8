import type { Action, Verb } from '../../../engine/commands';
import type { Square } from '../../../engine/grid';
import type { Delve } from '../delve';
import { carryOutIntents } from '../encounter/time';
import type { Harm } from '../events';
import type { Reason } from '../questions';

export type CaveAction = Action<Reason>;
export type CaveVerb = Verb<Delve, Reason>;

/** For a verb that can't be used at a counter. */
export function whileTrading({ state }: Delve): string | null {
  if (state.counter === 'shop') return 'You are in the shop: buy, take the basket, or leave.';
  return state.counter && 'You are trading: buy, sell, or leave.';
}

/** Whether a blow is marked on that square. */
export function isBlowMarked(delve: Delve, square: Square): boolean {
  const trial = delve.fork();
  trial.state.player.at = square;
  carryOutIntents(trial);
  return trial.struck.includes(square);
}

/** The reason to ask first, if the Keeper's blow killed the player on this fork. */
export function deathIn({ events }: Delve): Reason | null {
  const flight = events.find((event) => event.type === 'fled');
  return flight ? { about: 'fatal-flight', foe: flight.foe, wound: flight.wound } : null;
}

/**
 * Plays a deed on a fork, and gives a reason to ask first if the player would bring harm on themselves by it. That
 * includes a blow which no mark foretold, such as a javelin whose target the deed has removed.
 */
export function selfHarmOf(delve: Delve, deed: (trial: Delve) => void): Reason | null {
  const trial = delve.fork();
  deed(trial);
  const death = deathIn(trial);
  if (death) return death;
  const ownDoing: Harm[] = ['rockfall', 'blast', 'fire', 'bite', 'smite'];
  const isNews = (by: Harm): boolean =>
    ownDoing.includes(by) || (by !== 'charm' && !isBlowMarked(delve, trial.state.player.at));
  const wound = trial.events.reduce(
    (sum, event) => sum + (event.type === 'harmed' && event.who === null && isNews(event.by) ? event.wound : 0),
    0,
  );
  return wound > 0 ? { about: 'self-harm', wound } : null;
}
