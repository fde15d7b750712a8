import { type Area, holds, nowhere, overlap, union } from '../../engine/area';
import { bearing, isEdge, SIZE, type Square, stepsApart, xOf, yOf } from '../../engine/grid';
import { fieldOfView } from '../../engine/sight';
import { ALL_SQUARES, areaOf, around, renewed, squaresOf, without } from './areas';
import { type Clues, cluesFor, draughtAt, SCENT_REACH } from './clues';
import type { RoomEvent } from './events';
import type { Player } from './player';
import type { Memory, RoomData, State } from './state';
import { traceMonsters } from './traces';

const isCorner = (square: Square): boolean => xOf(square) % (SIZE - 1) === 0 && yOf(square) % (SIZE - 1) === 0;
const INSIDE = areaOf(ALL_SQUARES.filter((square) => !isEdge(square)));
const SIDES = areaOf(ALL_SQUARES.filter((square) => isEdge(square) && !isCorner(square)));

export const NO_CLUES: Clues = { hum: null, scent: null, draught: null };

export const newMemory = (room: RoomData): Memory => ({
  known: areaOf([room.entrance]),
  sight: nowhere(),
  key: INSIDE,
  exit: SIDES,
  chests: INSIDE,
  traces: [],
});

/** Narrows down where the key could be, by its hum or its silence. */
function placeKey({ room, memory }: State, player: Player, hum: number | null): Area {
  const key = room.items.find((item) => item.kind === 'key');
  if (!key) return nowhere();
  if (holds(memory.known, key.at)) return areaOf([key.at]);
  const { at } = player.data;
  const unseen = without(memory.key, memory.known);
  if (hum === null) return without(unseen, around(at, player.humReach));
  return without(overlap(unseen, around(at, hum)), around(at, hum - 1));
}

function placeExit({ room, memory, player }: State, { draught }: Clues): Area {
  if (holds(memory.known, room.exit)) return areaOf([room.exit]);
  return areaOf(
    squaresOf(memory.exit).filter((it) => !holds(memory.known, it) && draughtAt(player.at, it) === draught),
  );
}

/** The smell tells only of the nearest chest, so it rules out the squares nearer than that and no others. */
function placeChests({ room, memory, player }: State, { scent }: Clues): Area {
  const found = room.items.filter((item) => item.kind === 'chest' && holds(memory.known, item.at));
  const unseen = without(memory.chests, memory.known);
  const unsmelt = without(unseen, around(player.at, scent === null ? SCENT_REACH : scent - 1));
  return union(unsmelt, areaOf(found.map((chest) => chest.at)));
}

/** Where the nearest chest could be, if one can be smelt. */
export function scentedSquares({ room, memory }: State, player: Player): Area {
  const { scent } = cluesFor(player, room);
  return scent === null ? nowhere() : overlap(memory.chests, around(player.data.at, scent));
}

/** Adds ground that was seen or touched to the memory, and reads the clues again. `before` is what they last said. */
export function learn(state: State, player: Player, ground: Area, before: Clues): RoomEvent[] {
  const { room, memory } = state;
  const events: RoomEvent[] = [];
  const spot = (thing: string, at: Square): void => {
    if (!holds(ground, at) || holds(memory.known, at) || stepsApart(at, player.data.at) === 0) return;
    events.push({ type: 'spotted', thing, bearing: bearing(player.data.at, at) });
  };
  for (const item of room.items) spot(item.name, item.at);
  spot('Exit', room.exit);
  memory.known = renewed(memory.known, union(memory.known, ground));

  const clues = cluesFor(player, room);
  memory.key = renewed(memory.key, placeKey(state, player, clues.hum));
  memory.exit = renewed(memory.exit, placeExit(state, clues));
  memory.chests = renewed(memory.chests, placeChests(state, clues));
  if (clues.hum !== null && before.hum === null) events.push({ type: 'hum', paces: clues.hum });
  if (clues.scent !== null && before.scent === null) events.push({ type: 'scent', paces: clues.scent });
  if (clues.draught !== null && before.draught === null) events.push({ type: 'draught', from: clues.draught });
  return events;
}

/** Looks and listens, at the end of a move. */
export function perceive(state: State, player: Player, before: Clues): RoomEvent[] {
  const { memory, room } = state;
  memory.sight = renewed(memory.sight, fieldOfView(room.grid, player.data.at, player.talents.difficulty.light));
  return [...learn(state, player, memory.sight, before), ...traceMonsters(state, player)];
}
