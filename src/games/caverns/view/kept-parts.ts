// What is kept from one view for the next. No rule has to say when it goes stale: the state itself is compared.

import type { Delve } from '../delve';
import type { CaveData, CreatureData, PlayerData, State } from '../state';
import { type Foresight, foresightOf } from './foresight';
import { type StableParts, stablePartsOf } from './stable-parts';

/** What a mere step changes: where everyone is, and what they are about. No stable part may depend on these. */
const VOLATILE = ['at', 'facing', 'goal', 'linger', 'leg', 'wait', 'intent'] as const satisfies Exclude<
  keyof CreatureData,
  keyof State | keyof CaveData | Exclude<keyof PlayerData, 'at'>
>[];
const IS_VOLATILE: ReadonlySet<string> = new Set(VOLATILE);

/** Enough for every square of a cave at each point of a patrol's round. */
const MOST_POSITIONS = 2048;

interface Kept {
  values: unknown[];
  stable: StableParts;
  /** Steps burn no oil and patrols go round, so a long stay in a cave keeps coming back to the same positions. */
  byPosition: Map<string, Foresight>;
}

/** The objects that rules change in place. Lists are replaced and never changed, so their identity will do. */
const recordsOf = (state: State): object[] => [state, state.player, ...state.creatures, ...Object.values(state.caves)];

const valuesOf = (state: State): unknown[] => ([] as unknown[]).concat(...recordsOf(state).map(Object.values));

function isAsBefore(state: State, values: unknown[]): boolean {
  let index = 0;
  for (const record of recordsOf(state) as Record<string, unknown>[]) {
    for (const key in record) if (record[key] !== values[index++] && !IS_VOLATILE.has(key)) return false;
  }
  return index === values.length;
}

/** All that `isAsBefore` passes over in the player's cave. */
function positionOf({ state, company }: Delve): string {
  const position: unknown[] = [state.player.at];
  for (const { data } of company) for (const key of VOLATILE) position.push(data[key]);
  return JSON.stringify(position);
}

const latest = new WeakMap<State, Kept>();

function keptFor(delve: Delve): Kept {
  const last = latest.get(delve.state);
  if (last && isAsBefore(delve.state, last.values)) return last;
  const kept = { values: valuesOf(delve.state), stable: stablePartsOf(delve, false), byPosition: new Map() };
  latest.set(delve.state, kept);
  return kept;
}

/** The same parts as before, if all that they were made from is the same. */
export function keptPartsOf(delve: Delve): [StableParts, Foresight] {
  const { stable, byPosition } = keptFor(delve);
  const position = positionOf(delve);
  const foresight = byPosition.get(position) ?? foresightOf(delve);
  if (byPosition.size >= MOST_POSITIONS) byPosition.clear();
  byPosition.set(position, foresight);
  return [stable, foresight];
}
