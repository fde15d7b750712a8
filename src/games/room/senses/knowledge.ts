import { type Area, holds, knownGround, nowhere, overlap, squaresOf } from '../../../engine/area';
import { isEdge, neighboursOf, type Square, squareAt, stepsApart, xOf, yOf } from '../../../engine/grid';
import { isOpen } from '../../../engine/ground';
import { cached, perObject } from '../../../engine/memo';
import { CHESTS } from '../content';
import { Location, QUIET_COST } from '../model/location';
import { HEALTH_PER_SKILL } from '../model/monster';
import { type RoomConfig, Scene } from '../rules/scene';
import { type Board, chestsIn, copyBoard, type Memory, type MonsterData, type RoomData, type State } from '../state';
import { cluesIn } from './clues';
import { ringOf } from './memory';
import { placed } from './traces';

/** What the player knows, in a shape that the rules can run on. */
export interface Knowledge {
  config: RoomConfig;
  /** Unknown ground is open, the key and the exit stand at the best guesses, and the monsters are those placed now. */
  board: Board;
  /** Monsters as they were when last placed, if they aren't now. */
  remembered: MonsterData[];
  /** Every monster still abroad, weakest first, as it would be if it were caught unawares. */
  roster: MonsterData[];
  ground: Area;
  /** Where the key and any chest could be, and where the one that is smelt could. */
  key: Area;
  chests: Area;
  scented: Area;
  /** The unopened chests that the quiet can still pay for. */
  chestsLeft: number;
  /** The marked squares. */
  blows: Square[];
  question: State['question'];
}

/** The square nearest the middle of them all. */
function middleOf(squares: Square[]): Square {
  let [across, down] = [0, 0];
  for (const square of squares) {
    across += xOf(square);
    down += yOf(square);
  }
  const middle = squareAt(Math.round(across / squares.length), Math.round(down / squares.length));
  if (squares.includes(middle)) return middle;
  return squares.reduce((best, square) => (stepsApart(square, middle) < stepsApart(best, middle) ? square : best));
}

export const calmMonster = (name: string, at: Square, skill: number, health: number): MonsterData => ({
  name,
  at,
  skill,
  health,
  heading: 'north',
  goal: null,
  timer: 0,
  lure: null,
  hunt: 0,
  ailment: null,
  recovery: 0,
});

export type KnownFoe = Pick<MonsterData, 'name' | 'skill' | 'health'>;

/** Names and skills are told as a room is entered. Health is what skill suggests, until the monster is placed. */
export const knownFoes = ({ monsters, memory }: State): KnownFoe[] =>
  monsters.map(({ name, skill }) => {
    const health = memory.traces.find(({ monster }) => monster.name === name)?.monster.health;
    return { name, skill, health: health ?? HEALTH_PER_SKILL * skill };
  });

export const rosterOf = (state: State): MonsterData[] =>
  knownFoes(state).map(({ name, skill, health }) => calmMonster(name, state.room.entrance, skill, health));

export function scentedSquares(scene: Scene, { memory, player }: State): Area {
  const { scent } = cluesIn(scene);
  return scent ? overlap(memory.chests, ringOf(player.at, scent.paces)) : nowhere();
}

/** The parts of the memory that tell how the room lies. Areas there are replaced, never changed. */
type Plan = Pick<Memory, 'known' | 'key' | 'exit'>;

/** The view and the guess at the room both want it. */
export const knownRows = cached(knownGround);

function guessRoom(room: RoomData, plan: Plan): RoomData {
  const grid = knownRows(room.grid, plan.known).join('');
  const hasStep = (door: Square): boolean => neighboursOf(door).some((it) => !isEdge(it) && isOpen(grid, it));
  const cradle = middleOf(squaresOf(plan.key));
  const exit = middleOf(squaresOf(plan.exit).filter(hasStep));
  const items = room.items.flatMap((item) => {
    if (item.kind === 'key') return { ...item, at: cradle };
    return holds(plan.known, item.at) ? { ...item, tool: null } : [];
  });
  return { ...room, grid, cradle, exit, items };
}

/**
 * The very same room until something new is learnt, so that the routes found in it are kept. It isn't asked of
 * `locationOf`, where every guess of an explorer's would outlive collections.
 */
const knownLocation = perObject((room: RoomData) => cached((plan: Plan) => new Location(guessRoom(room, plan))));

/** A scene in which trying something out can give nothing away. */
export function knownScene(config: RoomConfig, state: State): Scene {
  const { known, key, exit } = state.memory;
  const board = copyBoard(
    state,
    placed(state).map(({ monster }) => monster),
  );
  const location = knownLocation(state.room)({ known, key, exit });
  board.room = location.data;
  return new Scene(config, board, location);
}

export const chestsInReach = ({ room, quiet }: Board): number =>
  Math.min(chestsIn(room).length, quiet === null ? CHESTS : Math.max(0, Math.ceil(quiet / QUIET_COST.chest) - 1));

export function knowledgeOf(config: RoomConfig, state: State): Knowledge {
  const { memory, moves, question } = state;
  return {
    config,
    board: knownScene(config, state).board,
    remembered: memory.traces.filter(({ move }) => move !== moves).map(({ monster }) => monster),
    roster: rosterOf(state),
    ground: memory.known,
    key: memory.key,
    chests: memory.chests,
    scented: scentedSquares(new Scene(config, state), state),
    chestsLeft: chestsInReach(state),
    blows: placed(state).flatMap(({ blows }) => blows),
    question,
  };
}
