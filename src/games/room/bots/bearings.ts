import type { Area } from '../../../engine/area';
import { type Grid, type Square, xOf, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import type { Distances } from '../../../engine/paths';
import { around, squaresOf, without } from '../areas';
import type { RoomView } from '../view';
import { FAR, walksTo } from '../world';

/** The most central of the squares that could hold something: wherever it is, the clues there say the most. */
export function likeliest(area: Area): Square {
  const squares = squaresOf(area);
  const mean = (along: (square: Square) => number): number =>
    squares.reduce((sum, it) => sum + along(it), 0) / squares.length;
  const [x, y] = [mean(xOf), mean(yOf)];
  const offset = (square: Square): number => (xOf(square) - x) ** 2 + (yOf(square) - y) ** 2;
  return squares.reduce((best, square) => (offset(square) < offset(best) ? square : best));
}

/** A player's best idea of the room, from the clues so far. */
export class Bearings {
  /** Unknown ground inside the walls is hoped to be floor. */
  readonly grid: Grid;
  /** Null once it is in the pack. */
  readonly key: Square | null;
  readonly exit: Square;
  private readonly toKey: Distances;
  private readonly toExit: Distances;

  constructor({ ground, facts }: RoomView) {
    this.grid = ground.join('').replaceAll(GROUND.unknown.mark, GROUND.floor.mark);
    // Anyone who has read the rules knows that both lie far from the entrance.
    const near = around(facts.entrance, FAR - 1);
    this.key = facts.self.pack.some((item) => item.kind === 'key') ? null : likeliest(without(facts.key, near));
    this.exit = likeliest(without(facts.exit, near));
    this.toExit = walksTo(this.grid, this.exit);
    this.toKey = this.key === null ? this.toExit : walksTo(this.grid, this.key);
  }

  stepsLeft(from: Square, hasKey: boolean): number {
    return hasKey || this.key === null ? this.toExit.from(from) : this.toKey.from(from) + this.toExit.from(this.key);
  }
}
