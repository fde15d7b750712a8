import type { Delve } from '../delve';
import { type ItemData, Known } from '../state';

/** Marks the nearest artefact that the player hasn't yet placed, and says where it is. */
function revealPrize(delve: Delve): { item: string; guard: string; cave: string } | null {
  const { state, tunnels } = delve;
  const [holder] = delve.holders
    .filter(({ data }) => (data.roams ? !data.spotted : delve.cave(data.cave).known < Known.scouted))
    .sort((a, b) => tunnels.distance(state.cave, a.data.cave) - tunnels.distance(state.cave, b.data.cave));
  const item = holder && delve.prizeOf(holder);
  if (!holder || !item) return null;
  const { data } = holder;
  if (data.roams) data.spotted = true;
  else delve.learn(data.cave, Known.scouted);
  return { item: item.title, guard: data.type, cave: tunnels.cave(data.cave).name };
}

/** Where an artefact is; or, to one who has placed them all, what the next lifting will bring. */
export function tellRumour(delve: Delve, who: string): void {
  const { omens, lifted } = delve.state;
  const news = revealPrize(delve);
  const next = news ? undefined : omens[lifted.length];
  // A bounty that nobody is left to claim turns out a patrol instead.
  const omen = next === 'bounty' && !delve.creatures.some((one) => one.has('stalks')) ? 'patrol' : next;
  delve.tell({ type: 'rumour', who, news, ...(omen && { omen }) });
}

/** A shrine or a guard gives one of its charms, and no more. */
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
