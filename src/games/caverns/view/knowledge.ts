import { copyCreature } from '../creatures/creature-data';
import { creatureOf } from '../creatures/kinds';
import { Delve } from '../delve';
import type { Cue } from '../events';
import type { CaveId } from '../map/cave-map';
import { cuesOf } from '../rules/cues';
import { type CaveData, type CavernsSetup, type CreatureData, type ItemData, Known, type State } from '../state';

/** Whether the player knows where it is. */
export function isPlaced({ state, player }: Delve, one: CreatureData): boolean {
  if (one.cave === state.cave) return true;
  return one.roams ? one.spotted || player.has('scrying') : (state.caves[one.cave] as CaveData).known >= Known.scouted;
}

/** Guards that have been heard from the next cave, but not yet seen. */
export const heardOf = (delve: Delve): { cave: CaveId; isBig: boolean; isAsleep: boolean }[] =>
  delve.state.creatures
    .filter(({ roams, cave }) => !roams && delve.cave(cave).known === Known.heard)
    .map((data) => creatureOf(data, delve.types))
    .filter(({ sign }) => sign !== null)
    .map(({ data, isBig }) => ({ cave: data.cave, isBig, isAsleep: data.mood === 'asleep' }));

/** All that the player has been shown. The rules can be run on it, but its dice are not the run's. */
export interface Knowledge {
  setup: CavernsSetup;
  state: State;
  heard: ReturnType<typeof heardOf>;
  cues: Cue[];
}

/** Untasted potions are dealt to their looks afresh, in an order that tells nothing. */
function decoysFor({ state, player }: Delve): Map<string, string> {
  const untasted = player.has('learned')
    ? []
    : Object.keys(state.looks).filter((name) => !state.player.tasted.includes(name));
  const byLook = untasted.toSorted((a, b) => ((state.looks[a] as string) < (state.looks[b] as string) ? -1 : 1));
  return new Map(byLook.map((name, index) => [name, untasted[index] as string]));
}

const UNSEEN: CaveData = { piece: null, layout: null, items: [], searches: 0, known: Known.nothing };

export function knowledgeOf(setup: CavernsSetup, state: State): Knowledge {
  const delve = new Delve(setup, state);
  const decoys = decoysFor(delve);
  const masked = (item: ItemData): ItemData =>
    decoys.has(item.type) ? { ...item, type: decoys.get(item.type) as string } : item;
  const isVisited = (cave: CaveId | null): boolean => cave !== null && delve.cave(cave).known === Known.visited;

  const creatures = state.creatures
    .filter((one) => isPlaced(delve, one) && (isVisited(one.cave) || creatureOf(one, delve.types).sign !== null))
    .map((one) => {
      const copy = copyCreature(one);
      copy.carries = one.carries.map(masked);
      copy.rest = 0;
      if (!isVisited(one.home)) copy.post = null;
      return copy;
    });
  const caves: State['caves'] = {};
  for (const [id, { piece, layout, items, searches, known }] of Object.entries(state.caves)) {
    const lying = items.map(({ item, at }) => ({ item: masked(item), at }));
    caves[id] =
      known < Known.scouted
        ? { ...UNSEEN, layout, known }
        : { piece: layout && piece, layout, items: lying, searches, known };
  }
  const looks = { ...state.looks };
  for (const [name, decoy] of decoys) looks[decoy] = state.looks[name] as string;
  return {
    setup: { ...setup, seed: '' },
    state: {
      ...state,
      player: { ...state.player, pack: state.player.pack.map(masked) },
      creatures,
      caves,
      looks,
      omens: state.omens.slice(0, state.lifted.length),
      pedlary: state.counter === 'trader' ? state.pedlary : [],
    },
    heard: heardOf(delve),
    cues: state.counter === 'shop' ? [] : cuesOf(delve),
  };
}
