import { beside, DIRECTIONS, type Direction, SIZE, SQUARES, type Square } from './grid';

/** The price of stepping onto a square: a small whole number, or BLOCKED. */
type Toll = (square: Square) => number;
export const BLOCKED = 0;
export const UNREACHABLE = 30_000;
const UNWALKED: number[] = Array.from({ length: SQUARES }, () => UNREACHABLE);

/** What the cheapest walk from each square to the nearest goal costs. */
export class Distances {
  private readonly costs: number[] = UNWALKED.slice();

  /**
   * rot-js finds one path at a time and knows no tolls; clues, stealth and bots need the whole field.
   * With a `walker`, only as much is worked out as the way from that square needs.
   */
  constructor(goals: readonly Square[], toll: Toll, walker?: Square) {
    const { costs } = this;
    // Squares by cost. Taking the cheapest first settles each square the first time that it is reached.
    const waves: Square[][] = [[...goals]];
    for (const goal of goals) costs[goal] = 0;
    const reach = (square: Square, base: number): void => {
      const price = costs[square] === UNREACHABLE ? toll(square) : BLOCKED;
      if (price === BLOCKED) return;
      costs[square] = base + price;
      while (waves.length <= base + price) waves.push([]);
      waves[base + price]?.push(square);
    };
    for (let cost = 0; cost < waves.length && (walker === undefined || costs[walker] === UNREACHABLE); cost++) {
      for (const square of waves[cost] as Square[]) {
        if (square >= SIZE) reach(square - SIZE, cost);
        if (square < SQUARES - SIZE) reach(square + SIZE, cost);
        if (square % SIZE < SIZE - 1) reach(square + 1, cost);
        if (square % SIZE > 0) reach(square - 1, cost);
      }
    }
  }

  from(square: Square): number {
    return this.costs[square] ?? UNREACHABLE;
  }

  /** The best first step towards a goal, or null on a goal or with no way there. */
  wayFrom(square: Square): Direction | null {
    let best: Direction | null = null;
    let least = this.from(square);
    for (const direction of DIRECTIONS) {
      const next = beside(square, direction);
      if (next !== null && this.from(next) < least) {
        best = direction;
        least = this.from(next);
      }
    }
    return best;
  }
}
