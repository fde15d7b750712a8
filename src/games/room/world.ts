import { Dice } from '../../engine/dice';
import { beside, DIRECTIONS, type Direction, type Grid, isEdge, type Square, stepsApart } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import { BLOCKED, Distances } from '../../engine/paths';
import { STEP_TICKS } from '../../engine/schedule';
import { ALL_SQUARES } from './areas';
import type { Foe } from './combat';
import { type Breed, CHESTS, type Gait } from './content';
import { DIFFICULTIES, type Difficulty } from './difficulty';
import type { LyingItem, MonsterData, RoomData, RoomSetup } from './state';
import { raiseWalls } from './walls';

/** The least paces from the key to either door, and between the doors. */
export const FAR = 13;
/** The least extra steps that fetching a chest adds to the direct route. */
const DETOUR = 6;
/** No monster starts nearer the player. */
const BREATHING_ROOM = 7;
/** Paces from the sleeper to the key. */
const BED = 2;
const HEALTH_PER_SKILL = 2;
/** The moves that par allows beyond the direct route, for finding the way and climbing the ladder. */
const HUNTING = 70;

export interface World {
  room: RoomData;
  monsters: MonsterData[];
  start: Square;
}

interface Layout {
  grid: Grid;
  entrance: Square;
  exit: Square;
  start: Square;
  key: Square;
  chests: Square[];
  lairs: Record<Gait, Square>;
  /** Steps by the direct route: in, to the key, and out. */
  route: number;
}

export const walksTo = (grid: Grid, goal: Square): Distances =>
  new Distances([goal], (square) => (grid[square] === GROUND.floor.mark ? 1 : BLOCKED));

/** Null if these walls leave no good place for something. */
function layOut(dice: Dice): Layout | null {
  const ground = raiseWalls(dice);
  const isFloor = (square: Square | null): square is Square => square !== null && ground[square] === GROUND.floor.mark;
  const doorstep = (door: Square): Square | undefined => DIRECTIONS.map((way) => beside(door, way)).find(isFloor);
  const taken: Square[] = [];
  let cramped = false;
  const choose = (squares: Square[], suits: (square: Square) => boolean): Square => {
    const choices = squares.filter((square) => suits(square) && !taken.includes(square));
    cramped ||= choices.length === 0;
    taken.push(dice.pick(cramped ? squares : choices));
    return taken.at(-1) as Square;
  };

  const doorways = ALL_SQUARES.filter((square) => isEdge(square) && doorstep(square) !== undefined);
  const floor = ALL_SQUARES.filter(isFloor);
  const entrance = choose(doorways, () => true);
  const exit = choose(doorways, (square) => stepsApart(square, entrance) >= FAR);
  const start = doorstep(entrance) as Square;
  taken.push(start, doorstep(exit) as Square);
  const key = choose(floor, (square) => Math.min(stepsApart(square, entrance), stepsApart(square, exit)) >= FAR);
  ground[entrance] = ground[exit] = GROUND.door.mark;

  const grid = ground.join('');
  const [toStart, toKey, toExit] = [walksTo(grid, start), walksTo(grid, key), walksTo(grid, exit)];
  const wayIn = (square: Square): number => toStart.from(square) + toKey.from(square) - toKey.from(start);
  const wayOut = (square: Square): number => toKey.from(square) + toExit.from(square) - toExit.from(key);
  const chests = Array.from({ length: CHESTS }, () =>
    choose(
      floor,
      (it) => Math.min(wayIn(it), wayOut(it)) >= DETOUR && taken.every((other) => stepsApart(it, other) > 4),
    ),
  );

  const away = floor.filter((square) => stepsApart(square, start) >= BREATHING_ROOM);
  const lairs = {
    sleeps: choose(away, (square) => stepsApart(square, key) === BED && toKey.from(square) === BED),
    patrols: choose(away, (square) => wayIn(square) <= 2 && toKey.from(square) > 4),
    flits: choose(away, (square) => wayIn(square) <= 6),
    listens: choose(away, (square) => wayOut(square) <= 2 && toKey.from(square) > 6),
    follows: choose(away, (square) => toStart.from(square) >= 16 && toKey.from(square) > 6),
  };
  const route = toKey.from(start) + toExit.from(key);
  return cramped ? null : { grid, entrance, exit, start, key, chests, lairs, route };
}

/** The way that runs furthest, so that a patroller has a beat worth the name. */
function longestWay(grid: Grid, from: Square): Direction {
  const run = (square: Square | null, way: Direction): number =>
    square !== null && grid[square] === GROUND.floor.mark ? 1 + run(beside(square, way), way) : 0;
  return DIRECTIONS.reduce((best, way) => (run(from, way) > run(from, best) ? way : best));
}

/** Who holds each rung, from the bottom. The flitter is never third, because it blunders into those who aren't ready. */
const LADDERS: Gait[][] = [
  ['flits', 'patrols', 'listens', 'sleeps', 'follows'],
  ['patrols', 'flits', 'listens', 'sleeps', 'follows'],
  ['listens', 'flits', 'patrols', 'sleeps', 'follows'],
  ['flits', 'listens', 'patrols', 'sleeps', 'follows'],
];

/** Each room is a bigger step up than the last (3, 4, 5 and so on), so that nobody outgrows them. */
const skillOn = (rung: number, { ladder }: Difficulty, depth: number): number =>
  (ladder[rung] as number) + ((depth - 1) * (depth + 4)) / 2;

/** What a player who knows the game expects of the monsters left: they hold the top rungs that no known one does. */
export function likelyFoes(unmet: Gait[], met: Foe[], difficulty: Difficulty, depth: number): [Gait, Foe][] {
  const skills = difficulty.ladder.map((_, rung) => skillOn(rung, difficulty, depth));
  const free = skills.filter((skill) => !met.some((foe) => foe.skill === skill));
  const strongestFirst = (LADDERS[0] as Gait[]).filter((gait) => unmet.includes(gait)).reverse();
  return strongestFirst.map((gait) => {
    const skill = free.pop() as number;
    return [gait, { skill, health: HEALTH_PER_SKILL * skill }];
  });
}

function breedMonsters(setup: RoomSetup, depth: number, { grid, lairs }: Layout, dice: Dice): MonsterData[] {
  return dice.pick(LADDERS).map((gait, rung) => {
    const breeds = setup.content.monsters.filter((breed) => breed.gait === gait);
    const breed = breeds[(depth - 1) % breeds.length] as Breed;
    const skill = skillOn(rung, DIFFICULTIES[setup.skill], depth);
    const at = lairs[gait];
    const health = HEALTH_PER_SKILL * skill + dice.roll(-1, 1);
    return {
      ...breed,
      skill,
      health,
      at,
      heading: longestWay(grid, at),
      wait: STEP_TICKS,
      mark: null,
      rage: 0,
      dart: 0,
    };
  });
}

/** A room depends on the seed, the difficulty and its depth alone. */
export function makeWorld(setup: RoomSetup, depth: number): World {
  const dice = new Dice(setup.seed, setup.skill, 'room', depth);
  let layout: Layout | null = null;
  while (!layout) layout = layOut(dice);
  const { grid, entrance, exit, start, key, chests, route } = layout;

  const monsters = breedMonsters(setup, depth, layout, dice);
  const darts = dice.shuffle(Array.from({ length: 16 }, () => DIRECTIONS).flat()).flatMap((way) => [way, way]);
  const treasures = dice.shuffle(setup.content.chests).slice(0, CHESTS);
  const items: LyingItem[] = [
    { kind: 'key', name: 'Key', points: 0, at: key },
    ...treasures.map(
      ({ name, points }, index): LyingItem => ({
        kind: 'chest',
        name,
        points: points * depth,
        at: chests[index] as Square,
      }),
    ),
  ];
  return {
    room: { depth, grid, entrance, exit, items, darts, par: 5 * Math.round((route + HUNTING) / 5) },
    monsters,
    start,
  };
}
