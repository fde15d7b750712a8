import { ALL_SQUARES, isEdge, stepsApart } from '../../../engine/grid';
import { kindAt } from '../../../engine/ground';
import type { Delve } from '../delve';
import { woundPlayer } from '../encounter/harm';
import { putOutLantern } from '../encounter/hazards';
import { reshape } from '../encounter/reshaping';
import { AVERAGE_BURN, oilFor } from '../lantern';
import type { CaveId } from '../map/cave-map';
import { MIDDLE } from '../map/chamber';
import { routesFrom } from '../map/routes';
import type { Blight } from '../state';
import { relightDue } from './turn';

const EMBER_WOUND = 4;
const EMBER_TURNS = 4;
/** The middle of a flooded cave stays dry, for so many paces. */
const DRY_GROUND = 5;
/** In tunnels: how far round a route goes to spare each of these. */
const DETOUR = { embers: 2.5, falling: 40 };

const isBlighted = ({ state }: Delve, cave: CaveId, kind: Blight['kind'], turn: number): boolean =>
  state.blights.some((one) => one.cave === cave && one.kind === kind && (one.until ?? turn) >= turn);

/** Those that would still hold for somebody who came in on the next turn. */
export const blightsOf = ({ state }: Delve): Blight[] =>
  state.blights.filter(({ until }) => until === null || until > state.turn);

/** The Dragon leaves a cave burning behind it. */
export function scorch(delve: Delve, cave: CaveId): void {
  const { state } = delve;
  // One on its last turn is kept, since the player may be on the way into it.
  const others = state.blights.filter(
    ({ until, ...one }) => until === null || (until >= state.turn && one.cave !== cave),
  );
  state.blights = [...others, { cave, kind: 'embers', until: state.turn + EMBER_TURNS }];
}

/** The health that coming into a cave would cost, so many turns from now. */
export const emberWound = (delve: Delve, cave: CaveId, turns: number): number =>
  isBlighted(delve, cave, 'embers', delve.state.turn + turns) ? delve.player.burnBy(EMBER_WOUND) : 0;

/** What a flood, a fire or a coming fall adds to the price of entering a cave, so many turns from now. In tunnels. */
export function blightToll(delve: Delve, cave: CaveId, turns: number): number {
  const { state, player } = delve;
  const turn = state.turn + turns;
  return (
    (isBlighted(delve, cave, 'flood', turn) ? player.relightCost / AVERAGE_BURN : 0) +
    (isBlighted(delve, cave, 'embers', turn) ? DETOUR.embers : 0) +
    (state.falls.some((fall) => fall.cave === cave && fall.turn < turn) ? DETOUR.falling : 0)
  );
}

/** What the player meets on coming in. */
export function sufferBlights(delve: Delve): void {
  const { state, grid } = delve;
  const wound = emberWound(delve, state.cave, 0);
  if (wound > 0) woundPlayer(delve, 'fire', wound);
  if (!isBlighted(delve, state.cave, 'flood', state.turn)) return;
  const low = ALL_SQUARES.filter(
    (square) => kindAt(grid, square) === 'floor' && !isEdge(square) && stepsApart(square, MIDDLE) > DRY_GROUND,
  );
  reshape(delve, low, 'water');
  delve.tell({ type: 'waded' });
  putOutLantern(delve);
}

/** About what a walk through these caves takes, with a relighting after each flood. */
export function oilThrough(delve: Delve, caves: readonly CaveId[]): number {
  const floods = caves.slice(0, -1).filter((cave) => isBlighted(delve, cave, 'flood', delve.state.turn));
  return relightDue(delve) + oilFor(caves.length) + floods.length * delve.player.relightCost;
}

/** By the cheapest way that will still be standing. */
export function oilHome(delve: Delve): number {
  const { tunnels, state, entrance } = delve;
  if (state.blights.length === 0) return relightDue(delve) + oilFor(tunnels.distance(entrance, state.cave));
  const routes = routesFrom(tunnels.exits, state.cave, (cave, nth) => 1 + blightToll(delve, cave, nth));
  return oilThrough(delve, routes[entrance]?.caves ?? []);
}
