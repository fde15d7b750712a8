import type { Delve } from '../delve';
import { type ItemData, Known } from '../state';

/** Marks the nearest artefact that the player hasn't yet placed, and says where it is. */
export function revealPrize(delve: Delve): { item: string; guard: string; cave: string } | null {
  const { state, tunnels } = delve;
  const [guard] = state.creatures
    .filter(
      (one) => delve.prizeOf({ data: one }) && (one.roams ? !one.spotted : delve.cave(one.cave).known < Known.scouted),
    )
    .sort((a, b) => tunnels.distance(state.cave, a.cave) - tunnels.distance(state.cave, b.cave));
  if (guard?.roams) guard.spotted = true;
  else if (guard) delve.learn(guard.cave, Known.scouted);
  const item = guard && delve.prizeOf({ data: guard });
  return item ? { item: item.title, guard: guard.type, cave: tunnels.cave(guard.cave).name } : null;
}

/** A shrine gives one of its charms, and no more. */
export function claimOffering(delve: Delve, taken: string): void {
  const { state } = delve;
  const offering = state.offerings.find((charms) => charms.includes(taken));
  if (!offering) return;
  state.offerings = state.offerings.filter((other) => other !== offering);
  for (const lying of delve.here.data.items.filter(({ item }) => offering.includes(item.type))) {
    delve.lift(lying);
    delve.tell({ type: 'crumbled', item: delve.item(lying.item).title });
  }
}

export const isOffered = ({ state }: Delve, { type }: ItemData): boolean =>
  state.offerings.some((charms) => charms.includes(type));
