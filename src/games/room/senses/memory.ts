import {
  type Area,
  areaOf,
  around,
  holds,
  include,
  nowhere,
  overlap,
  union,
  where,
  without,
} from '../../../engine/area';
import { ALL_SQUARES, bearing, isEdge, neighboursOf, type Square } from '../../../engine/grid';
import { type Light, poolOf } from '../../../engine/light';
import type { RoomEvent } from '../events';
import { INSIDE } from '../model/location';
import type { Scene } from '../rules/scene';
import { TOOLS } from '../rules/tools';
import type { Memory, MonsterData, RoomData, State } from '../state';
import {
  type Clues,
  cluesIn,
  draughtAt,
  hasClapped,
  humReach,
  humsWithin,
  isHumming,
  quarterOf,
  SCENT_REACH,
} from './clues';
import { placed, traceMonsters } from './traces';

const EXIT = 'Exit';
const SIDES = areaOf(ALL_SQUARES.filter((square) => isEdge(square) && !neighboursOf(square).every(isEdge)));

export const newMemory = (room: RoomData): Memory => ({
  known: areaOf([room.entrance]),
  sight: nowhere(),
  key: INSIDE,
  exit: SIDES,
  chests: INSIDE,
  readings: [],
  told: [],
  traces: [],
});

export const ringOf = (centre: Square, paces: number): Area =>
  without(around(centre, paces), around(centre, paces - 1));

export function lightsIn({ player, board }: Scene): Light[] {
  const lights: Light[] = [{ source: 'lantern', at: player.at, radius: player.talents.light }];
  for (const { tool, at } of board.props) {
    const radius = TOOLS[tool].lying?.light;
    if (radius) lights.push({ source: 'fire', at, radius });
  }
  return lights;
}

/** The smell tells only of the nearest chest, so it rules out the squares nearer than that and no others. */
function placeChests(scene: Scene, { room, memory, player }: State, { scent, hum }: Clues): Area {
  const nearest = scene.twist.chestsHum ? (hum ?? humReach(scene) + 1) : (scent?.paces ?? SCENT_REACH + 1);
  const chests = without(without(memory.chests, memory.known), around(player.at, nearest - 1));
  for (const { kind, at } of room.items) if (kind === 'chest' && holds(memory.known, at)) include(chests, at);
  return chests;
}

function placeKey(scene: Scene, { room, memory, player }: State, { hum }: Clues): Area {
  if (scene.player.hasKey || holds(memory.known, room.cradle)) return areaOf([room.cradle]);
  const unseen = without(memory.key, memory.known);
  if (!isHumming(scene)) return unseen;
  const noNearer = without(unseen, humsWithin(scene, hum === null ? humReach(scene) : hum - 1));
  if (hum === null) return noNearer;
  const mayBeChest = scene.twist.chestsHum && overlap(memory.chests, ringOf(player.at, hum)).some(Boolean);
  return mayBeChest ? noNearer : overlap(noNearer, humsWithin(scene, hum));
}

function placeExit({ room, memory, player }: State, { draught }: Clues): Area {
  if (holds(memory.known, room.exit)) return areaOf([room.exit]);
  return where(without(memory.exit, memory.known), (it) => draughtAt(player.at, it) === draught);
}

function spotted({ room, memory, player }: State, shown: Area): RoomEvent[] {
  return [...room.items, { name: EXIT, at: room.exit }]
    .filter(({ at }) => holds(shown, at) && !holds(memory.known, at))
    .map(({ name, at }) => ({ type: 'spotted', thing: name, bearing: bearing(player.at, at) }));
}

/** Until it has been seen, the key answers a clap from any distance. */
function hearAnswer({ room, memory, player }: State): RoomEvent[] {
  if (holds(memory.known, room.cradle)) return [];
  const from = quarterOf(player.at, room.cradle);
  memory.key = where(memory.key, (square) => quarterOf(player.at, square) === from);
  return [{ type: 'answer', from }];
}

function readClues(scene: Scene, state: State): RoomEvent[] {
  const { memory, player } = state;
  const clues = cluesIn(scene);
  const { hum, scent, draught } = clues;
  memory.chests = placeChests(scene, state, clues);
  memory.key = placeKey(scene, state, clues);
  memory.exit = placeExit(state, clues);
  const events = hasClapped(scene) ? hearAnswer(state) : [];
  if (hum !== null) {
    if (memory.readings.length === 0 || scene.twist.isMute) events.push({ type: 'hum', paces: hum });
    const reading = memory.readings.find(({ at }) => at === player.at);
    if (reading) reading.paces = hum;
    else memory.readings.push({ at: player.at, paces: hum });
  }
  const isNews = (clue: string): boolean => !memory.told.includes(clue) && memory.told.push(clue) > 0;
  if (scent && isNews(scent.tool ?? 'cedar')) events.push({ type: 'scent', ...scent });
  if (draught && isNews('draught')) events.push({ type: 'draught', from: draught });
  return events;
}

function sensedWalls({ player, location }: Scene): Area {
  return where(around(player.at, player.talents.stoneSense), (square) => !isEdge(square) && !location.isFloor(square));
}

const isPressing = (event: RoomEvent): boolean =>
  event.type === 'spotted' ? event.thing === EXIT : event.type === 'looms' || event.type === 'roused';

/** Looks and listens at the end of a move, and tells what is new. `before` is how the monsters stood as it began. */
export function perceive(scene: Scene, state: State, before: MonsterData[]): RoomEvent[] {
  const { memory, room } = state;
  memory.sight = lightsIn(scene)
    .map((light) => poolOf(room.grid, light))
    .reduce(union);
  const shown = scene.echoes.map(({ at, reach }) => around(at, reach)).reduce(union, memory.sight);
  const found = spotted(state, shown);
  const met = traceMonsters(scene, state, shown, before);
  const known = union(memory.known, shown);
  for (const { monster } of placed(state)) include(known, monster.at);
  for (const { at } of state.props) include(known, at);
  memory.known = scene.player.talents.stoneSense > 0 ? union(known, sensedWalls(scene)) : known;
  const news = [...found, ...readClues(scene, state), ...met];
  // The key's gleam shows everything at once, and a line for each thing would bury what matters.
  return scene.events.some(({ type }) => type === 'key') ? news.filter(isPressing) : news;
}
