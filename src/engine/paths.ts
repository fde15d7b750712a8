import { beside, DIRECTIONS, type Direction, neighboursOf, SIZE, SQUARES, type Square } from './grid';

/** The price of stepping onto a square: a small whole number, or BLOCKED. */
type Toll = (square: Square) => number;
export const BLOCKED = 0;
export const UNREACHABLE = 30_000;

/** What the cheapest walk from each square to the nearest goal costs. */
export class Distances {
  /** Fields are kept by the hundred, and a plain list would take four times the room. */
  private readonly costs: Int16Array = new Int16Array(SQUARES).fill(UNREACHABLE);
  /** Squares by cost. Taking the cheapest first settles each square the first time that it is reached. */
  private readonly waves: (Square[] | undefined)[];
  private spread = 0;

  /**
   * rot-js finds one path at a time and knows no tolls; clues, stealth and bots need the whole field.
   * With a `walker`, only as much is worked out as the way from that square needs.
   */
  constructor(
    goals: readonly Square[],
    private readonly toll: Toll,
    walker?: Square,
  ) {
    this.waves = [[...goals]];
    for (const goal of goals) this.costs[goal] = 0;
    this.extendTo(walker);
  }

  /** Works out enough for the way from one more square, or with none, from every square. */
  extendTo(walker?: Square): this {
    const { costs, waves } = this;
    for (; this.spread < waves.length && (walker === undefined || costs[walker] === UNREACHABLE); this.spread++) {
      for (const square of waves[this.spread] ?? []) {
        if (square >= SIZE) this.reach(square - SIZE);
        if (square < SQUARES - SIZE) this.reach(square + SIZE);
        if (square % SIZE < SIZE - 1) this.reach(square + 1);
        if (square % SIZE > 0) this.reach(square - 1);
      }
      // Fields are kept, and their waves would take twice the room of their costs.
      waves[this.spread] = undefined;
    }
    return this;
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

  /** Every square that is a best first step, in the order of `DIRECTIONS`. */
  stepsFrom(square: Square): Square[] {
    let steps: Square[] = [];
    let least = this.from(square);
    for (const next of neighboursOf(square)) {
      const cost = this.from(next);
      if (cost < least) {
        steps = [next];
        least = cost;
      } else if (cost === least && steps.length > 0) steps.push(next);
    }
    return steps;
  }

  /** The squares of the best way from one, up to and with the goal. */
  pathFrom(square: Square): Square[] {
    const path: Square[] = [];
    for (let [next] = this.stepsFrom(square); next !== undefined; [next] = this.stepsFrom(next)) path.push(next);
    return path;
  }

  private reach(square: Square): void {
    const { costs, waves } = this;
    const price = costs[square] === UNREACHABLE ? this.toll(square) : BLOCKED;
    if (price === BLOCKED) return;
    const cost = this.spread + price;
    costs[square] = cost;
    while (waves.length <= cost) waves.push(undefined);
    const wave = waves[cost];
    if (wave) wave.push(square);
    else waves[cost] = [square];
  }
}
