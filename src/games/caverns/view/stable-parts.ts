import { offerOf } from '../../../engine/commands';
import { rowsOf } from '../../../engine/grid';
import type { Figure, Offer, View } from '../../../engine/view';
import type { Delve } from '../delve';
import { COMMANDS } from '../rules/commands';
import { endingOf } from '../score';
import type { CaveData, CreatureData, PlayerData, State } from '../state';
import { chartOf } from './chart';
import { type Portrait, portraitOf, stillFiguresIn } from './figures';
import { counterOf, metersOf, packOf, statsOf } from './status';

/** What a mere step changes: where everyone is, and what they are about. No stable part may depend on these. */
const VOLATILE: ReadonlySet<string> = new Set<
  Exclude<keyof CreatureData | keyof PlayerData, keyof State | keyof CaveData>
>(['at', 'facing', 'goal', 'linger', 'leg', 'wait', 'intent']);

/** The verbs whose offers don't depend on where anyone stands. */
const STABLE_VERBS = ['go', 'flee', 'take', 'talk', 'eat', 'drink', 'drop', 'travel'];

/** The parts of the view that most moves leave as they were. */
interface StableParts
  extends Pick<View, 'ending' | 'place' | 'meters' | 'stats' | 'pack' | 'chart' | 'counter' | 'ground'> {
  stillFigures: Figure[];
  /** Of everyone in the cave, in order. */
  portraits: Portrait[];
  offers: Map<string, Offer[]>;
}

export function stablePartsOf(delve: Delve, isRevealed: boolean): StableParts {
  const { name, description } = delve.here.cave;
  return {
    ending: endingOf(delve),
    place: { name, description },
    meters: metersOf(delve),
    stats: statsOf(delve),
    pack: packOf(delve),
    chart: chartOf(delve, isRevealed),
    counter: counterOf(delve),
    ground: rowsOf(delve.grid),
    stillFigures: stillFiguresIn(delve),
    portraits: delve.company.map((one) => portraitOf(delve, one)),
    offers: new Map(STABLE_VERBS.map((verb) => [verb, COMMANDS.actions(delve, verb).map(offerOf)])),
  };
}

/** The objects that rules change in place. Lists are replaced and never changed, so their identity will do. */
const recordsOf = (state: State): object[] => [state, state.player, ...state.creatures, ...Object.values(state.caves)];

const valuesOf = (state: State): unknown[] => ([] as unknown[]).concat(...recordsOf(state).map(Object.values));

function isAsBefore(state: State, values: unknown[]): boolean {
  let index = 0;
  for (const record of recordsOf(state) as Record<string, unknown>[]) {
    for (const key in record) if (record[key] !== values[index++] && !VOLATILE.has(key)) return false;
  }
  return index === values.length;
}

const latest = new WeakMap<State, { values: unknown[]; parts: StableParts }>();

/** The same parts as last time, if all that they were made from is the same. No rule has to say when that is. */
export function cachedStableParts(delve: Delve): StableParts {
  const last = latest.get(delve.state);
  if (last && isAsBefore(delve.state, last.values)) return last.parts;
  const parts = stablePartsOf(delve, false);
  latest.set(delve.state, { values: valuesOf(delve.state), parts });
  return parts;
}
