import { type Square, Terrain } from '../../engine/grid';
import { BLOCKED, Distances } from '../../engine/paths';
import type { LyingItem, RoomData } from './state';

const NAMES = ['The Dark Room', 'The Darker Room', 'The Darkest Room'];

export const roomName = (depth: number): string => NAMES[depth - 1] ?? `Dark Room ${depth}`;

/** A room as it stands during one move. It keeps the trails that it works out, so make a new one when an item goes. */
export class Location {
  private readonly trails: Map<Square, Distances> = new Map();

  constructor(readonly data: Pick<RoomData, 'depth' | 'grid' | 'items' | 'darts'>) {}

  itemAt(square: Square): LyingItem | undefined {
    return this.data.items.find((item) => item.at === square);
  }

  /** A square holds one thing, so monsters go round the chests and the key. */
  isBare(square: Square): boolean {
    if (this.data.grid[square] !== Terrain.floor) return false;
    for (const item of this.data.items) if (item.at === square) return false;
    return true;
  }

  /** A monster's way to a square from anywhere. */
  trailTo(goal: Square): Distances {
    const trail = this.trails.get(goal) ?? new Distances([goal], (square) => (this.isBare(square) ? 1 : BLOCKED));
    this.trails.set(goal, trail);
    return trail;
  }

  describe(): string {
    return this.data.depth === 1
      ? 'Cold flagstones, broken walls, and things that breathe. Find the key, then the door.'
      : 'Older stone and worse company. Everything you have won rides on the next door.';
  }
}
