import * as v from 'valibot';
import { questionSchema } from '../../engine/commands';
import type { Setup } from '../../engine/game';
import { SIZE, SQUARES } from '../../engine/grid';
import { count, direction, square, whole } from '../../engine/schemas';
import { type Content, MONSTERS, TOOL_NAMES, TWIST_NAMES } from './content';

export type RoomSetup = Setup<Content>;

const strength = whole(0, 10_000);
const area = v.pipe(v.array(whole(0, 2 ** SIZE - 1)), v.length(SIZE));
const tool = v.picklist(TOOL_NAMES);

const item = v.object({ kind: v.picklist(['key', 'chest']), name: v.string(), points: count });
export type ItemData = v.InferOutput<typeof item>;

const lyingItem = v.object({ ...item.entries, at: square, tool: v.nullable(tool) });
export type LyingItem = v.InferOutput<typeof lyingItem>;

const player = v.object({
  name: v.string(),
  at: square,
  /** The way of the last step; null after a move without one. */
  heading: v.nullable(direction),
  skill: strength,
  health: strength,
  maxHealth: strength,
  /** Lists are replaced, never changed, so that copies can share them. */
  pack: v.array(item),
  tools: v.array(tool),
  /** The last squares stood on, the freshest last. */
  trail: v.array(square),
  /** The move up to which felt muffles the player. */
  muffledUntil: count,
  isWhetted: v.boolean(),
});
export type PlayerData = v.InferOutput<typeof player>;

const monster = v.object({
  /** Its row in the table of monsters. */
  name: v.string(),
  at: square,
  skill: strength,
  health: strength,
  heading: direction,
  /** These two belong to its way of moving. */
  goal: v.nullable(square),
  timer: count,
  /** The meat that it has smelt. */
  lure: v.nullable(square),
  /** Moves for which a keeper will still hunt the player. */
  hunt: count,
  ailment: v.nullable(v.picklist(['winded', 'dazed', 'feeding', 'dozing', 'snared'])),
  /** Moves until the ailment passes. */
  recovery: count,
});
export type MonsterData = v.InferOutput<typeof monster>;
export type Ailment = NonNullable<MonsterData['ailment']>;

/** Replaced, never changed. */
const room = v.object({
  /** 1 for the first room. */
  depth: whole(1, 100),
  grid: v.pipe(v.string(), v.length(SQUARES), v.regex(/^[#|.+\\]*$/)),
  entrance: square,
  exit: square,
  /** Where the key lies, or lay. */
  cradle: square,
  items: v.array(lyingItem),
  keeper: v.string(),
  /** The paces that the key's hum carries, and its ring when it is lifted. */
  hum: count,
  ring: count,
  /** The moves for which a robbed keeper hunts. */
  stamina: count,
  twist: v.nullable(v.picklist(TWIST_NAMES)),
  par: count,
  /** The quiet that it starts with; null if it has none to lose. */
  quiet: v.nullable(count),
});
export type RoomData = v.InferOutput<typeof room>;

/** A tool that lies on the floor, since that move. */
const prop = v.object({ tool, at: square, since: count });
export type Prop = v.InferOutput<typeof prop>;

const board = v.object({
  room,
  player,
  monsters: v.pipe(v.array(monster), v.maxLength(MONSTERS)),
  props: v.array(prop),
  /** Moves made in this room. */
  moves: count,
  /** What is left before an uproar, and the moves that are left of one. */
  quiet: v.nullable(count),
  uproar: count,
});
/** All that a move reads and changes. Bots play their plans out on copies. */
export type Board = v.InferOutput<typeof board>;

/** A monster as it was last placed, and what it was then about to do. */
const trace = v.object({
  monster,
  move: count,
  /** Where it goes if the player stands still. */
  next: square,
  /** Of the squares where the player can end the next move, those where it would strike, and where it would be roused. */
  blows: v.array(square),
  rouses: v.array(square),
});
export type Trace = v.InferOutput<typeof trace>;

const memory = v.object({
  known: area,
  sight: area,
  /** Where each could be, by every clue so far. */
  key: area,
  exit: area,
  chests: area,
  /** The hum on each square stood on. */
  readings: v.array(v.object({ at: square, paces: count })),
  /** The clues that have been announced: `draught`, the smell of each tool, and who is on the player's trail. */
  told: v.array(v.string()),
  traces: v.array(trace),
});
export type Memory = v.InferOutput<typeof memory>;

/** Points by what earned them, over all rooms so far. */
const tally = v.object({
  escapes: count,
  chests: count,
  monsters: count,
  pace: count,
  unseen: count,
  ladder: count,
  trap: count,
  cleared: count,
});
export type Tally = v.InferOutput<typeof tally>;

const reason = v.variant('kind', [
  v.object({ kind: v.picklist(['fight', 'blow', 'wake', 'ring']), foe: v.string() }),
  v.object({ kind: v.picklist(['uproar', 'deeper']) }),
]);
export type Reason = v.InferOutput<typeof reason>;

export const stateSchema = v.object({
  ...board.entries,
  /** Moves made in the rooms before this one. */
  earlierMoves: count,
  memory,
  /** The way out that this room's play has earned so far. */
  way: v.picklist(['unseen', 'ladder', 'trap', 'scramble']),
  tally,
  question: questionSchema(reason),
  end: v.nullable(
    v.variant('kind', [
      v.object({ kind: v.literal('escaped') }),
      v.object({ kind: v.literal('slain'), by: v.string() }),
    ]),
  ),
});
export type State = v.InferOutput<typeof stateSchema>;

export const copyBoard = (board: Board, monsters = board.monsters): Board => ({
  room: board.room,
  player: { ...board.player },
  monsters: monsters.map((it) => ({ ...it })),
  props: board.props,
  moves: board.moves,
  quiet: board.quiet,
  uproar: board.uproar,
});

export const newBoard = (room: RoomData, player: PlayerData, monsters: MonsterData[]): Board => ({
  room,
  player,
  monsters,
  props: [],
  moves: 0,
  quiet: room.quiet,
  uproar: 0,
});

export const chestsIn = ({ items }: RoomData): LyingItem[] => items.filter(({ kind }) => kind === 'chest');

export function removeProp(board: Board, prop: Prop): void {
  board.props = board.props.filter((other) => other !== prop);
}
