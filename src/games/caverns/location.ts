import {
  ALL_SQUARES,
  beside,
  DIRECTIONS,
  type Direction,
  isEdge,
  OPPOSITE,
  type Square,
  stepsApart,
} from '../../engine/grid';
import { isOpen, kindAt } from '../../engine/ground';
import { BLOCKED, Distances, UNREACHABLE } from '../../engine/paths';
import { listed } from '../../engine/words';
import type { Cave } from './map/cave-map';
import { MIDDLE } from './map/chamber';
import type { CaveData, Layout } from './state';

/** Those with no post in a set piece stand at least this many steps from any mouth, so that there is room to sneak. */
const NOOK_DEPTH = 7;

export const SEARCHES_PER_CAVE = 2;

/** A cave as a place to stand in. */
export class Location {
  constructor(
    readonly cave: Cave,
    readonly data: CaveData,
    /** The entrance's side that leads to daylight. */
    readonly wayOut: Direction | null,
  ) {}

  get tunnels(): Direction[] {
    return DIRECTIONS.filter((direction) => this.cave.exits[direction]);
  }

  get canBeSearched(): boolean {
    return this.data.searches < SEARCHES_PER_CAVE;
  }

  get sides(): Direction[] {
    return DIRECTIONS.filter((side) => this.cave.exits[side] || side === this.wayOut);
  }

  /** Only for a cave that has been entered. */
  get layout(): Layout {
    return this.data.layout as Layout;
  }

  /** Floor far from the mouths, where things are put: the nearest to the middle first. */
  get nooks(): Square[] {
    const { grid, mouths } = this.layout;
    const depth = new Distances(Object.values(mouths), (square) => (isOpen(grid, square) ? 1 : BLOCKED));
    const floor = ALL_SQUARES.filter((square) => kindAt(grid, square) === 'floor' && depth.from(square) < UNREACHABLE);
    const least = Math.min(NOOK_DEPTH, Math.max(...floor.map((square) => depth.from(square))) - 2);
    return floor
      .filter((square) => depth.from(square) >= least)
      .sort((a, b) => stepsApart(a, MIDDLE) - stepsApart(b, MIDDLE));
  }

  mouth(side: Direction): Square {
    return this.layout.mouths[side] as Square;
  }

  /** Where the player stands on coming in. */
  threshold(side: Direction): Square {
    return beside(this.mouth(side), OPPOSITE[side]) as Square;
  }

  sideAt(square: Square): Direction | undefined {
    return isEdge(square) ? DIRECTIONS.find((side) => this.layout.mouths[side] === square) : undefined;
  }

  describe(): string {
    return `${this.cave.name}. ${this.cave.description} Tunnels lead ${listed(this.tunnels)}.`;
  }
}
