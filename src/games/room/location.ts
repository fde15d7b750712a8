import { SQUARES, type Square, Terrain } from '../../engine/grid';
import { BLOCKED, Distances } from '../../engine/paths';
import type { LyingItem, RoomData } from './state';

const NAMES = ['The Dark Room', 'The Darker Room', 'The Darkest Room'];

export const roomName = (depth: number): string => NAMES[depth - 1] ?? `Dark Room ${depth}`;

type Fittings = Pick<RoomData, 'depth' | 'grid' | 'items' | 'darts'>;

const locations = new WeakMap<Fittings, Location>();

/** A room's data is replaced, never changed, so the trails worked out for it hold from move to move. */
export function locationOf(data: Fittings): Location {
  const location = locations.get(data) ?? new Location(data);
  locations.set(data, location);
  return location;
}

export class Location {
  private readonly trails: Map<number, Distances> = new Map();
  private readonly bare: Uint8Array;

  constructor(readonly data: Fittings) {
    this.bare = new Uint8Array(SQUARES);
    for (let square = 0; square < SQUARES; square++) this.bare[square] = Number(data.grid[square] === Terrain.floor);
    for (const item of data.items) this.bare[item.at] = 0;
  }

  itemAt(square: Square): LyingItem | undefined {
    return this.data.items.find((item) => item.at === square);
  }

  /** A square holds one thing, so monsters go round the chests and the key. */
  isBare(square: Square): boolean {
    return this.bare[square] === 1;
  }

  /** A monster's way to a square from anywhere, round the square where another lies asleep. */
  trailTo(goal: Square, bed: Square = 0): Distances {
    const known = this.trails.get(goal * SQUARES + bed);
    if (known) return known;
    const trail = new Distances([goal], (square) => (square !== bed && this.isBare(square) ? 1 : BLOCKED));
    this.trails.set(goal * SQUARES + bed, trail);
    return trail;
  }

  describe(): string {
    return this.data.depth === 1
      ? 'Cold flagstones, broken walls, and things that breathe.'
      : 'Older stone and worse company. Your stake rides on the next door.';
  }
}
