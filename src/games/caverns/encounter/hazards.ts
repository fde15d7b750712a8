import { type Direction, type Grid, isEdge, SIZE, type Square } from '../../../engine/grid';
import { type GroundKind, groundAt, isOpen, kindAt } from '../../../engine/ground';
import { Dragon } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { afflict, afflictPlayer, beat, isAlive, LASTS, maul, maulAll, woundPlayer } from './harm';
import { cover, reshape } from './reshaping';
import { footholdNear, isDry, lineFrom, patchFrom } from './squares';
import { fallsFor } from './word';

export const FIRE_MOVES = 6;
export const FIRE_WOUND = 2;
export const SPILL = 3;
export const CRASH_REACH = 5;
const GONG_REACH = 2 * SIZE;
/** The turns by which a gong brings the Dragon's next move forward. */
export const GONG_HASTE = 4;

function bringDownRoof(delve: Delve, prop: Square): void {
  const { grid } = delve;
  const fall = patchFrom([prop], (square) => kindAt(grid, square) === 'roof');
  reshape(delve, fall, 'rubble');
  delve.tell({ type: 'mishap', what: 'rockfall' });
  maulAll(delve, fall, 'rockfall', LASTS.rockfall);
  delve.noises.push({ at: prop, reach: CRASH_REACH, draws: 'nearest' });
}

/** The end of anything small. A big monster climbs out if it lives, and the Dragon's wings halve the fall. */
export function fallIn(delve: Delve, victim: Monster): void {
  delve.tell({ type: 'fell', foe: victim.title });
  if (!victim.isBig) {
    beat(delve, victim);
    return;
  }
  victim.data.at = footholdNear(delve, victim.data.at);
  maul(delve, victim, 'rockfall', victim instanceof Dragon ? 1 : 2);
}

function dropPlank(delve: Delve, square: Square): void {
  const { grid, here, state } = delve;
  const span = patchFrom([square], (each) => kindAt(grid, each) === 'plank');
  reshape(delve, span, 'chasm');
  delve.tell({ type: 'mishap', what: 'plank' });
  for (const victim of delve.company)
    if (span.includes(victim.data.at) && isAlive(delve, victim)) fallIn(delve, victim);
  maulAll(delve, span, 'rockfall', 0);
  // Neither the player nor anything that the quest needs is left on the far side.
  const mainland = patchFrom(Object.values(here.layout.mouths), (each) => isOpen(delve.grid, each));
  const guards = delve.company.filter((one) => delve.prizeOf(one)).map(({ data }) => data);
  for (const one of [state.player, ...guards]) if (!mainland.includes(one.at)) one.at = footholdNear(delve, one.at);
  for (const guard of guards)
    if (guard.post && !mainland.includes(guard.post.at)) guard.post = { ...guard.post, at: guard.at, beat: [] };
  here.data.items = here.data.items.map((lying) =>
    lying.at === null || mainland.includes(lying.at) ? lying : { ...lying, at: footholdNear(delve, lying.at) },
  );
}

/** Sets fire to these squares, and to all that burns and touches them. */
export function ignite(delve: Delve, squares: readonly Square[]): void {
  const { grid } = delve;
  const catches = (square: Square): boolean => groundAt(grid, square).burns || (isDry(grid, square) && !isEdge(square));
  const reached = patchFrom(squares.filter(catches), (square) => groundAt(grid, square).burns);
  const ofKind = (kind: GroundKind): Square[] => reached.filter((square) => kindAt(grid, square) === kind);
  const [gas, props, planks] = [ofKind('gas'), ofKind('prop'), ofKind('plank')];
  const flames = reached.filter((square) => ![...gas, ...props, ...planks].includes(square));

  if (flames.length > 0) {
    cover(delve, flames, 'fire', FIRE_MOVES);
    const proof = delve.company.find((one) => one.has('fireproof') && flames.includes(one.data.at));
    delve.tell({ type: 'mishap', what: 'blaze', ...(proof && { fireproof: proof.title }) });
    delve.struck.push(...flames);
    for (const victim of delve.company)
      if (flames.includes(victim.data.at)) afflict(delve, victim, 'burning', LASTS.burning);
    if (flames.includes(delve.state.player.at)) woundPlayer(delve, 'fire', FIRE_WOUND);
  }
  if (gas[0] !== undefined) {
    reshape(delve, gas, 'floor');
    delve.tell({ type: 'mishap', what: 'blast' });
    maulAll(delve, gas, 'blast', 0);
    delve.noises.push({ at: gas[0], reach: CRASH_REACH, draws: 'nearest' });
  }
  for (const prop of props) bringDownRoof(delve, prop);
  for (const plank of planks) if (kindAt(delve.grid, plank) === 'plank') dropPlank(delve, plank);
}

function tipBrazier(delve: Delve, brazier: Square, way: Direction): void {
  reshape(delve, [brazier], 'floor');
  delve.tell({ type: 'mishap', what: 'brazier' });
  ignite(delve, lineFrom(delve.grid, brazier, way, SPILL));
}

/** It cracks, so it sounds only once; and the Dragon hears it. */
export function soundGong(delve: Delve, gong: Square, what: 'gong' | 'alarm'): void {
  reshape(delve, [gong], 'floor');
  delve.tell({ type: 'mishap', what });
  const dragon = delve.creatures.find((one) => one.has('hunts'));
  if (dragon) dragon.data.rest = Math.min(dragon.data.rest, Math.max(1, dragon.data.rest - GONG_HASTE));
  if (what === 'gong') delve.noises.push({ at: gong, reach: GONG_REACH, draws: 'helpers' });
}

interface Reactions {
  /** A stone or a charge hits it, or somebody walks into it, heading `way`. */
  knocked?(delve: Delve, square: Square, way: Direction): void;
  /** Somebody comes onto it; null for the player. */
  trodden?(delve: Delve, square: Square, walker: Monster | null): void;
}

const isAflame = ({ state }: Delve, walker: Monster | null): boolean => walker?.isAflame ?? state.player.lit;

const TRAP: Reactions = {
  trodden(delve, square, walker): void {
    if (!walker && delve.player.trait === 'tinker') return;
    if (walker && kindAt(delve.grid, square) === 'snare' && !fallsFor(delve, walker, 'snares')) return;
    reshape(delve, [square], 'floor');
    if (walker) afflict(delve, walker, 'snared', LASTS.snare);
    else afflictPlayer(delve, 'snared', 2);
  },
};

/** For ground whose whole rule is in its row of the table. */
const INERT: Reactions = {};

const REACTIONS: Record<GroundKind, Reactions> = {
  unknown: INERT,
  edge: INERT,
  wall: INERT,
  pillar: INERT,
  floor: INERT,
  door: INERT,
  boards: INERT,
  water: INERT,
  mud: INERT,
  ledge: INERT,
  fungus: INERT,
  thicket: INERT,
  chasm: INERT,
  roof: INERT,
  waterfall: INERT,
  smoke: INERT,
  rubble: {
    trodden(delve, _square, walker): void {
      if (walker || !delve.player.hasRoomForStone) return;
      delve.state.player.stones++;
      delve.tell({ type: 'stone' });
    },
  },
  deep: {
    trodden(delve, _square, walker): void {
      if (walker) walker.data.doused = true;
      else putOutLantern(delve);
    },
  },
  plank: { knocked: dropPlank },
  prop: { knocked: bringDownRoof },
  brazier: { knocked: tipBrazier },
  gong: { knocked: (delve, square) => soundGong(delve, square, 'gong') },
  gas: { trodden: (delve, square, walker) => void (isAflame(delve, walker) && ignite(delve, [square])) },
  // The lantern's flame is behind glass.
  oil: { trodden: (delve, square, walker) => void (walker?.isAflame && ignite(delve, [square])) },
  fire: {
    trodden(delve, _square, walker): void {
      if (walker) afflict(delve, walker, 'burning', LASTS.burning);
      else woundPlayer(delve, 'fire', FIRE_WOUND);
    },
  },
  web: TRAP,
  snare: TRAP,
};

export function putOutLantern(delve: Delve): void {
  if (delve.state.player.lit) delve.tell({ type: 'quenched' });
  delve.state.player.lit = false;
}

export const canBeKnocked = (grid: Grid, square: Square): boolean =>
  REACTIONS[kindAt(grid, square)].knocked !== undefined;

export function knock(delve: Delve, square: Square, way: Direction): void {
  REACTIONS[kindAt(delve.grid, square)].knocked?.(delve, square, way);
}

/** What the ground does to whoever has just come onto it; null for the player. */
export function treadOn(delve: Delve, walker: Monster | null): void {
  const { at } = walker?.data ?? delve.state.player;
  if (walker && groundAt(delve.grid, at).isWet) walker.data.burning = 0;
  REACTIONS[kindAt(delve.grid, at)].trodden?.(delve, at, walker);
}
