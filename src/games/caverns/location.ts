import { type Area, include, nowhere } from '../../engine/area';
import type { Dice } from '../../engine/dice';
import { beside, DIRECTIONS, type Direction, OPPOSITE, SQUARES, type Square } from '../../engine/grid';
import { GROUND, isOpen } from '../../engine/ground';
import { BLOCKED, Distances } from '../../engine/paths';
import { fieldOfView } from '../../engine/sight';
import { listed } from '../../engine/words';
import { carve } from './map/carve';
import type { Cave } from './map/cave-map';
import type { CaveData, Layout } from './state';

/** Guards stand at least this many steps from any mouth, so that there is room to sneak. */
const NOOK_DEPTH = 7;
export const SEARCHES_PER_CAVE = 2;

/** Rock never moves, and the rules and the view both ask what can be seen after every step. */
const fields = new WeakMap<Layout, Map<number, Area>>();

/** A cave as a place to stand in. */
export class Location {
  constructor(
    readonly cave: Cave,
    readonly data: CaveData,
    readonly isEntrance: boolean,
    private readonly carvingDice: () => Dice,
  ) {}

  get tunnels(): Direction[] {
    return DIRECTIONS.filter((direction) => this.cave.exits[direction]);
  }

  get wayOut(): Direction | null {
    return this.isEntrance ? (DIRECTIONS.find((direction) => !this.cave.exits[direction]) ?? null) : null;
  }

  get canBeSearched(): boolean {
    return this.data.searches < SEARCHES_PER_CAVE;
  }

  get sides(): Direction[] {
    return this.isEntrance ? [...DIRECTIONS] : this.tunnels;
  }

  /** Carved when first needed: most runs never see every cave. */
  get layout(): Layout {
    this.data.layout ??= this.layOut();
    return this.data.layout;
  }

  mouth(side: Direction): Square {
    return this.layout.mouths[side] as Square;
  }

  /** Where the player stands on coming in: two steps from the mouth, or one if the ground beyond is bad. */
  threshold(side: Direction): Square {
    const first = beside(this.mouth(side), OPPOSITE[side]) as Square;
    const second = beside(first, OPPOSITE[side]) as Square;
    return this.layout.grid[second] === GROUND.floor.mark ? second : first;
  }

  sightFrom(square: Square, radius: number): Area {
    const known = fields.get(this.layout) ?? new Map<number, Area>();
    const key = radius * SQUARES + square;
    const field = known.get(key) ?? fieldOfView(this.layout.grid, square, radius);
    fields.set(this.layout, known.set(key, field));
    return field;
  }

  sideAt(square: Square): Direction | undefined {
    return DIRECTIONS.find((side) => this.layout.mouths[side] === square);
  }

  describe(): string {
    return `${this.cave.name}. ${this.cave.description} Tunnels lead ${listed(this.tunnels)}.`;
  }

  private layOut(): Layout {
    const dice = this.carvingDice();
    const { grid, mouths } = carve(dice, this.cave.features, this.sides);
    const depth = new Distances(Object.values(mouths), (square) => (!isOpen(grid, square) ? BLOCKED : 1));
    const nooks: Square[] = [];
    const seen = nowhere();
    for (let square = 0; square < SQUARES; square++) {
      if (grid[square] === GROUND.floor.mark && depth.from(square) >= NOOK_DEPTH) nooks.push(square);
      // Fungus shows by its own light.
      if (grid[square] === GROUND.fungus.mark) include(seen, square);
    }
    return { grid, mouths, nooks, seen };
  }
}
