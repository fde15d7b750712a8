import { SIZE, SQUARES, type Square, xOf, yOf } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import { BLOCKED, Distances } from '../../engine/paths';
import type { LyingItem, RoomData } from './state';

const NAMES = ['The Dark Room', 'The Darker Room', 'The Darkest Room'];

export const roomName = (depth: number): string => NAMES[depth - 1] ?? `Dark Room ${depth}`;

/** Each quarter of a room has its own feel. None of these is a clue. */
const FEELS = [
  'Cold flagstones, broken walls, and things that breathe.',
  'Water drips here, and the floor is slick with moss.',
  'Old bones roll away from your boots.',
  'Cobwebs brush your face, thick as curtains.',
  'Soot lies deep. Something burned here, long ago.',
  'Rusted chains hang from a roof that you cannot see.',
  'Your fingers find tally marks, cut by the hundred.',
  'Roots have heaved the flagstones up like waves.',
  'Rotten benches lie in rows, as if for a sermon.',
  'Frost furs the stone, and your breath comes back cold.',
  'Candle stubs crunch underfoot. Others tried this too.',
  'The floor is worn smooth by centuries of pacing.',
  'A mosaic lies under the dust, its faces chipped away.',
];

type Fittings = Pick<RoomData, 'entrance' | 'grid' | 'items' | 'darts'>;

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
    for (let square = 0; square < SQUARES; square++)
      this.bare[square] = Number(data.grid[square] === GROUND.floor.mark);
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

  describe(at: Square): string {
    const quarter = Number(xOf(at) >= SIZE / 2) + 2 * Number(yOf(at) >= SIZE / 2);
    return FEELS[(this.data.entrance + 3 * quarter) % FEELS.length] as string;
  }
}
