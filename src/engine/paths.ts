import { beside, DIRECTIONS, type Direction, SIZE, SQUARES, type Square } from './grid';

/** The price of stepping onto a square: a small whole number, or BLOCKED. */
export type Toll = (square: Square) => number;
export const BLOCKED = 0;
export const UNREACHABLE = 30_000;

/** What the cheapest walk from each square to the nearest goal costs. */
export class Distances {
  private readonly costs: Int16Array = new Int16Array(SQUARES).fill(UNREACHABLE);

  // rot-js finds one path at a time and knows no tolls; clues, stealth and bots need the whole field.
  constructor(goals: readonly Square[], toll: Toll) {
    const { costs } = this;
    const queue = [...goals];
    for (const goal of goals) costs[goal] = 0;
    const reach = (square: Square, base: number): void => {
      if ((costs[square] as number) <= base + 1) return;
      const price = toll(square);
      if (price === BLOCKED || base + price >= (costs[square] as number)) return;
      costs[square] = base + price;
      queue.push(square);
    };
    for (let next = 0; next < queue.length; next++) {
      const square = queue[next] as Square;
      const cost = costs[square] as number;
      if (square >= SIZE) reach(square - SIZE, cost);
      if (square < SQUARES - SIZE) reach(square + SIZE, cost);
      if (square % SIZE < SIZE - 1) reach(square + 1, cost);
      if (square % SIZE > 0) reach(square - 1, cost);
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
