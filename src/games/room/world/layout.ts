import type { Dice } from '../../../engine/dice';
import {
  ALL_SQUARES,
  type Grid,
  isEdge,
  neighboursOf,
  SIZE,
  type Square,
  stepsApart,
  xOf,
  yOf,
} from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { BLOCKED, Distances } from '../../../engine/paths';
import { CHESTS } from '../content';
import { raiseWalls } from './walls';

/** The least paces from the way in to the key and to the exit, and from the key to the exit. */
export const FAR = 13;
export const WAY_OUT = 19;
/** The least extra steps that fetching a chest adds to the direct route. */
const DETOUR = 4;
/** No monster starts nearer the player. */
const BREATHING_ROOM = 8;
/** The key keeps this far from the outer wall, so that there is room to draw its keeper off. */
const MARGIN = 3;

export interface FloorPlan {
  grid: Grid;
  entrance: Square;
  exit: Square;
  start: Square;
  key: Square;
  chests: Square[];
  /** The keeper's square, beside the key. */
  post: Square;
  /** One by each of two chests, one on the way in and one on the way out. */
  lairs: Square[];
  /** Steps by the direct route: in, to the key, and out. */
  route: number;
}

const walksTo = (grid: Grid, goal: Square): Distances =>
  new Distances([goal], (square) => (grid[square] === GROUND.floor.mark ? 1 : BLOCKED));

const isInland = (square: Square): boolean =>
  [xOf(square), yOf(square)].every((along) => along >= MARGIN && along < SIZE - MARGIN);

/** Null if these walls leave no good place for something. */
export function layOut(dice: Dice): FloorPlan | null {
  const ground = raiseWalls(dice);
  const isFloor = (square: Square): boolean => ground[square] === GROUND.floor.mark;
  const doorstep = (door: Square): Square | undefined => neighboursOf(door).find(isFloor);
  const taken: Square[] = [];
  let cramped = false;
  const choose = (squares: readonly Square[], suits: (square: Square) => boolean): Square => {
    const choices = squares.filter((square) => suits(square) && !taken.includes(square));
    cramped ||= choices.length === 0;
    taken.push(dice.pick(cramped ? squares : choices));
    return taken.at(-1) as Square;
  };
  const isApart = (square: Square, paces: number): boolean => taken.every((other) => stepsApart(square, other) > paces);

  const doorways = ALL_SQUARES.filter((square) => isEdge(square) && doorstep(square) !== undefined);
  // With floor on three sides, a thing is never in a breach, where it would shut the monsters in or the player out.
  const open = ALL_SQUARES.filter((square) => isFloor(square) && neighboursOf(square).filter(isFloor).length > 2);
  const entrance = choose(doorways, () => true);
  const exit = choose(doorways, (square) => stepsApart(square, entrance) >= FAR);
  const start = doorstep(entrance) as Square;
  taken.push(start, doorstep(exit) as Square);
  const isAside = (square: Square): boolean => neighboursOf(square).every((it) => !isFloor(it) || !isBreach(it));
  const isBreach = (square: Square): boolean =>
    [1, SIZE].some((gap) => !isFloor(square - gap) && !isFloor(square + gap));
  const clear = open.filter(isAside);
  const key = choose(clear, (it) => isInland(it) && stepsApart(it, entrance) >= FAR && stepsApart(it, exit) >= WAY_OUT);
  if (cramped) return null;
  const post = choose(neighboursOf(key), isFloor);

  const grid = ground.map((mark, at) => (at === entrance || at === exit ? GROUND.door.mark : mark)).join('');
  const [toStart, toKey, toExit] = [walksTo(grid, start), walksTo(grid, key), walksTo(grid, exit)];
  const wayIn = (square: Square): number => toStart.from(square) + toKey.from(square) - toKey.from(start);
  const wayOut = (square: Square): number => toKey.from(square) + toExit.from(square) - toExit.from(key);
  const chests = Array.from({ length: CHESTS }, () =>
    choose(clear, (it) => Math.min(wayIn(it), wayOut(it)) >= DETOUR && isApart(it, 5)),
  );

  const away = clear.filter((it) => stepsApart(it, start) >= BREATHING_ROOM && stepsApart(it, key) > 4);
  const lairs = [
    ...chests
      .toSorted((a, b) => toStart.from(b) - toStart.from(a))
      .slice(0, 2)
      .map((chest) => choose(away, (it) => stepsApart(it, chest) === 2)),
    choose(away, (it) => wayIn(it) <= 2 && isApart(it, 2)),
    choose(away, (it) => wayOut(it) <= 2 && isApart(it, 2)),
  ];
  const route = toKey.from(start) + toExit.from(key);
  return cramped ? null : { grid, entrance, exit, start, key, chests, post, lairs, route };
}
