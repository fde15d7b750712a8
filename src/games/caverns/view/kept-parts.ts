// What is kept from one view for the next. No rule has to say when it goes stale: the state itself is compared.

import type { Delve } from '../delve';
import type { CaveData, CreatureData, PlayerData, State } from '../state';
import { type MovingParts, movingPartsOf } from './moving-parts';
import { type StableParts, stablePartsOf } from './stable-parts';

/** What a mere step changes: where everyone is, and what they are about. No stable part may depend on these. */
const VOLATILE: ReadonlySet<string> = new Set<
  Exclude<keyof CreatureData | keyof PlayerData, keyof State | keyof CaveData>
>(['at', 'facing', 'goal', 'linger', 'leg', 'wait', 'intent']);

/** Enough for every square of a cave at each point of a patrol's round. */
const MOST_POSITIONS = 2048;

interface Kept {
  /** The objects that rules change in place. Lists are replaced and never changed, so their identity will do. */
  records: object[];
  values: unknown[];
  stable: StableParts;
  /** Steps burn no oil and patrols go round, so a long stay in a cave keeps coming back to the same positions. */
  byPosition: Map<string, MovingParts>;
}

function keep(delve: Delve): Kept {
  const { state } = delve;
  const records = [state, state.player, ...state.creatures, ...Object.values(state.caves)];
  const values = ([] as unknown[]).concat(...records.map(Object.values));
  return { records, values, stable: stablePartsOf(delve), byPosition: new Map() };
}

/** All that has changed since the values were taken, as text; null if more than the position has. */
function positionSince({ records, values }: Kept): string | null {
  const changes: unknown[] = [];
  let index = 0;
  for (const record of records as Record<string, unknown>[]) {
    for (const key in record) {
      if (record[key] === values[index++]) continue;
      if (!VOLATILE.has(key)) return null;
      changes.push(index, record[key]);
    }
  }
  return index === values.length ? JSON.stringify(changes) : null;
}

const latest = new WeakMap<State, Kept>();

/** The same parts as before, if all that they were made from is the same. */
export function keptPartsOf(delve: Delve): [StableParts, MovingParts] {
  let kept = latest.get(delve.state);
  let position = kept ? positionSince(kept) : null;
  if (!kept || position === null) {
    kept = keep(delve);
    position = JSON.stringify([]);
    latest.set(delve.state, kept);
  }
  const moving = kept.byPosition.get(position) ?? movingPartsOf(delve, kept.stable);
  if (kept.byPosition.size >= MOST_POSITIONS) kept.byPosition.clear();
  kept.byPosition.set(position, moving);
  return [kept.stable, moving];
}
