import * as v from 'valibot';
import type { Forecast, View } from '../view';
import { printable } from '../words';
import type { Recording } from './recording';

/** One fight of a run, as its recording tells it. */
export interface Fight {
  move: number;
  /** As it reads within a sentence, such as "the Ogre". */
  foe: string;
  place: string;
  /** Null if the run's rules recorded none. */
  chance: number | null;
  won: boolean;
  /** The move that brought the player into this cave or room. */
  entry: number;
  /** What the player saw just before it. */
  view: View;
  edges: Forecast['edges'];
}

// A run file may hold anything in the fields that only an event's own game knows.
const FIGHT = v.object({
  type: v.literal('fight'),
  foe: v.pipe(v.string(), v.transform(printable)),
  chance: v.fallback(v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1))), null),
});
const LAST_BLOW = v.object({ type: v.literal('blow'), health: v.pipe(v.number(), v.maxValue(0)) });

export function fightAmong(events: readonly object[]): Pick<Fight, 'foe' | 'chance'> | undefined {
  const { success, output } = v.safeParse(
    FIGHT,
    events.find((event) => 'type' in event && event.type === 'fight'),
  );
  return success ? { foe: output.foe, chance: output.chance } : undefined;
}

/** The edges that a view shows, if its odds are those of that fight. */
export const edgesIn = ({ odds }: View, { foe, chance }: Pick<Fight, 'foe' | 'chance'>): Forecast['edges'] =>
  odds && foe.endsWith(odds.foe) && chance !== null && Math.abs(odds.chance - chance) < 0.001 ? odds.edges : [];

export function fightsOf(recording: Recording): Fight[] {
  const fights: Fight[] = [];
  for (const move of recording.movesWith('fight')) {
    const events = recording.eventsAt(move);
    const begun = fightAmong(events);
    if (!begun) continue;
    const view = recording.viewAt(move - 1);
    fights.push({
      move,
      ...begun,
      place: view.place.name,
      won: !events.some((event) => v.is(LAST_BLOW, event)),
      entry: recording.find('place', move, -1) ?? 0,
      view,
      edges: edgesIn(view, begun),
    });
  }
  return fights;
}
