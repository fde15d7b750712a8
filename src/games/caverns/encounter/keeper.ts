import { DIRECTIONS, type Square, stepsApart, wayTowards } from '../../../engine/grid';
import { isOpen, kindAt } from '../../../engine/ground';
import type { Distances } from '../../../engine/paths';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { fleeCost } from './edges';
import { afflictPlayer, maulAll, woundPlayer } from './harm';
import { treadOn } from './hazards';
import { directWays } from './pathfinding';
import { reshape } from './reshaping';
import { lineFrom, splashOf } from './squares';

/** The squares that its blow throws the player. */
export const HURL = 3;
/** The moves for which fallen rock holds the player, counting the one in which it falls. */
const PINNED = 3;

/** Whether a keeper has caught up with the player, and has its blow marked. */
export const isBesideKeeper = ({ company }: Delve): boolean =>
  company.some((one) => one.isKeeper && one.data.intent?.move === 'swipe');

/** The ways to the tunnel home, if this cave has it. */
function waysToGate(delve: Delve): Distances | undefined {
  const gate = delve.tunnels.from(delve.state.cave).find(({ to }) => to === delve.entrance);
  return gate && directWays(delve, delve.here.threshold(gate.direction));
}

/** What a quake would bring down: the roof round the player's next step home. It spares its own head. */
export function roofAhead(delve: Delve, { data }: Monster): Square[] | null {
  const { at } = delve.state.player;
  const [next] = waysToGate(delve)?.stepsFrom(at) ?? [];
  const squares = next === undefined ? [] : splashOf(next).filter((square) => isOpen(delve.grid, square));
  return squares.length > 0 && stepsApart(at, data.at) > 2 ? squares : null;
}

export function shakeDown(delve: Delve, squares: readonly Square[]): void {
  const floor = squares.filter((square) => kindAt(delve.grid, square) === 'floor');
  reshape(delve, floor, 'rubble');
  maulAll(delve, squares, 'quake', 0);
  // Health is cheap so near the end, but time is not.
  if (squares.includes(delve.state.player.at)) afflictPlayer(delve, 'snared', PINNED);
}

/** Whether the moves played so far have held the player fast under a quake. */
export const wasPinned = ({ events }: Delve): boolean =>
  events.some((event) => event.type === 'unleashed' && event.move === 'quake') &&
  events.some((event) => event.type === 'stricken' && event.who === null && event.condition === 'snared');

/** Straight away from it, or else as far from it as can be: but never nearer the tunnel home, or a blow would buy the way out. */
function landingOf(delve: Delve, { data }: Monster): Square | undefined {
  const { at } = delve.state.player;
  const ways = waysToGate(delve);
  const isNoNearer = (square: Square): boolean => !ways || ways.extendTo(square).from(square) >= ways.from(at);
  const landings = [wayTowards(data.at, at), ...DIRECTIONS].flatMap((way) => {
    const flight = lineFrom(delve.grid, at, way, HURL);
    const blocked = flight.findIndex((square) => delve.creatureAt(square));
    return flight.slice(0, blocked < 0 ? HURL : blocked).slice(-1);
  });
  return landings.filter(isNoNearer).sort((a, b) => stepsApart(b, data.at) - stepsApart(a, data.at))[0];
}

/** To move from beside it is to flee it, and so its blow can kill. Whoever lives is thrown clear, for another try. */
export function smite(delve: Delve, keeper: Monster): void {
  const { player } = delve.state;
  const wound = fleeCost(delve, keeper);
  if (wound >= player.health) {
    player.health = 0;
    delve.tell({ type: 'fled', foe: keeper.title, wound });
    delve.end({ kind: 'health', by: keeper.title, fleeing: true });
    return;
  }
  woundPlayer(delve, 'smite', wound);
  const landing = landingOf(delve, keeper);
  if (landing === undefined) return;
  player.at = landing;
  delve.tell({ type: 'hurled' });
  treadOn(delve, null);
}
