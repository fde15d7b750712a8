import { type Area, everywhere, where } from '../../../engine/area';
import {
  ALL_SQUARES,
  beside,
  type Direction,
  isEdge,
  SIZE,
  SQUARES,
  type Square,
  xOf,
  yOf,
} from '../../../engine/grid';
import { isOpen, kindAt } from '../../../engine/ground';
import { perObject } from '../../../engine/memo';
import { BLOCKED, Distances } from '../../../engine/paths';
import type { LyingItem, RoomData } from '../state';

/** The quiet that a loose board takes, and a chest's lid. */
export const QUIET_COST = { board: 3, chest: 1 };
/** The steps that a wary walker would add to save a point of quiet. */
export const WARY = 20;

/** All but the room's outer wall. */
export const INSIDE = where(everywhere(), (square) => !isEdge(square));

const NAMES = ['The Dark Room', 'The Darker Room', 'The Darkest Room'];

export const roomName = (depth: number): string => NAMES[depth - 1] ?? `Dark Room ${depth}`;

/** Each quarter of a room has its own feel. None of these is a clue. */
const FEELS = [
  'Cold floors, broken walls, and things that breathe.',
  'Water drips here, and the floor is slick with moss.',
  'Old bones roll away from your boots.',
  'Cobwebs brush your face, thick as curtains.',
  'Soot lies deep. Something burned here, long ago.',
  'Rusted chains hang from a roof that you cannot see.',
  'Your fingers find tally marks, cut by the hundred.',
  'Roots have heaved the floor up like waves.',
  'Rotten benches lie in rows, as if for a sermon.',
  'Frost furs the stone, and your breath comes back cold.',
  'Candle stubs crunch underfoot. Others tried this too.',
  'The floor is worn smooth by centuries of pacing.',
  'A mosaic lies under the dust, its faces chipped away.',
];

/** A room's data is replaced, never changed, so whatever was worked out from it holds for ever. */
export const locationOf = perObject((data: RoomData) => new Location(data));

export class Location {
  private readonly routes: Map<Square, Distances> = new Map();
  private readonly walks: Map<number, Distances> = new Map();
  private readonly emptied: Map<LyingItem, RoomData> = new Map();
  private bareness: boolean[] | undefined;
  private taken: Area | undefined;

  constructor(readonly data: RoomData) {}

  /** Worked out when first wanted: an explorer's guess at the room changes with most steps, and is seldom asked. */
  private get bare(): boolean[] {
    if (this.bareness) return this.bareness;
    this.bareness = ALL_SQUARES.map((square) => this.isFloor(square));
    for (const item of this.data.items) this.bareness[item.at] = false;
    return this.bareness;
  }

  /** Every square that isn't bare. */
  get obstacles(): Area {
    this.taken ??= where(everywhere(), (square) => !this.isBare(square));
    return this.taken;
  }

  itemAt(square: Square): LyingItem | undefined {
    return this.bare[square] ? undefined : this.data.items.find((item) => item.at === square);
  }

  /** The room once an item has been taken. */
  without(item: LyingItem): RoomData {
    return this.emptied.getOrInsertComputed(item, () => ({
      ...this.data,
      items: this.data.items.filter((other) => other !== item),
    }));
  }

  isFloor(square: Square): boolean {
    return !isEdge(square) && isOpen(this.data.grid, square);
  }

  /** A square holds one thing, so monsters go round the chests and the key. */
  isBare(square: Square): boolean {
    return this.bare[square] === true;
  }

  isLoose(square: Square): boolean {
    return kindAt(this.data.grid, square) === 'boards';
  }

  /** The bare squares in a straight line from one. */
  lane(from: Square, way: Direction): Square[] {
    const squares: Square[] = [];
    for (let at = beside(from, way); at !== null && this.isBare(at); at = beside(at, way)) squares.push(at);
    return squares;
  }

  /** The way to a square from anywhere, over bare floor. */
  routeTo(goal: Square): Distances {
    return this.routes.getOrInsertComputed(
      goal,
      () => new Distances([goal], (square) => (this.bare[square] ? 1 : BLOCKED)),
    );
  }

  /** The quiet that a step onto a square takes. */
  quietCostAt(square: Square): number {
    const item = this.itemAt(square);
    if (item) return item.kind === 'chest' ? QUIET_COST.chest : 0;
    return this.isLoose(square) ? QUIET_COST.board : 0;
  }

  /** What a step onto a square costs the player, at `price` steps for each point of quiet. Walks go round the key. */
  tollOf(square: Square, price: number): number {
    return this.isFloor(square) && this.itemAt(square)?.kind !== 'key' ? 1 + price * this.quietCostAt(square) : BLOCKED;
  }

  /** The player's way to a square from anywhere, at that price. */
  walksTo(goal: Square, price: number): Distances {
    const key = goal + SQUARES * price;
    return this.walks.getOrInsertComputed(key, () => new Distances([goal], (square) => this.tollOf(square, price)));
  }

  /** What that way costs from one square, whose own quiet has been paid already. */
  walk(from: Square, goal: Square, price: number): number {
    return from === goal ? 0 : this.walksTo(goal, price).from(from) - price * this.quietCostAt(from);
  }

  describe(at: Square): string {
    const quarter = Number(xOf(at) >= SIZE / 2) + 2 * Number(yOf(at) >= SIZE / 2);
    return FEELS[(this.data.entrance + 3 * quarter) % FEELS.length] as string;
  }
}
