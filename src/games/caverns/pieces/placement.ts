import { beside, type Direction, SIZE, type Square, squareAt, wayTowards, xOf, yOf } from '../../../engine/grid';
import { MIDDLE } from '../map/chamber';
import type { Post } from '../state';
import type { PiecePost, SetPiece } from './set-piece';

/** A plan can be turned four ways, and mirrored. */
export const ORIENTATIONS = 8;

/** A set piece as it lies in the middle of a cave. */
export class Placement {
  private readonly width: number;
  private readonly height: number;

  /** The bits of `orientation` flip it across, flip it down, and swap the two. */
  constructor(
    readonly piece: SetPiece,
    private readonly orientation: number,
  ) {
    this.width = Math.max(...piece.plan.map((row) => row.length));
    this.height = piece.plan.length;
  }

  /** Every drawn square, with its mark. */
  get marks(): [Square, string][] {
    return this.piece.plan.flatMap((row, y) =>
      [...row].flatMap((mark, x): [Square, string][] => (mark === ' ' ? [] : [[this.squareAt(x, y), mark]])),
    );
  }

  /** Every square of the plan's rectangle, drawn or not. */
  get footprint(): Square[] {
    return this.piece.plan.flatMap((_, y) => Array.from({ length: this.width }, (_, x) => this.squareAt(x, y)));
  }

  squareOf(mark: string): Square {
    const y = this.piece.plan.findIndex((row) => row.includes(mark));
    return this.squareAt(this.piece.plan[y]?.indexOf(mark) ?? 0, y);
  }

  postOf({ mark, facing, walks, asleep }: PiecePost): Post {
    return {
      at: this.squareOf(mark),
      facing: this.turned(facing),
      beat: walks.map((letter) => this.squareOf(letter)),
      asleep,
    };
  }

  /** Where a direction in the plan points in the cave. */
  turned(way: Direction): Direction {
    const ahead = beside(MIDDLE, way) as Square;
    const [east, south] = [xOf(ahead) - xOf(MIDDLE), yOf(ahead) - yOf(MIDDLE)];
    return wayTowards(this.squareAt(1, 1), this.squareAt(1 + east, 1 + south));
  }

  private squareAt(x: number, y: number): Square {
    const { orientation, width, height } = this;
    const across = ((SIZE - width) >> 1) + (orientation & 1 ? width - 1 - x : x);
    const down = ((SIZE - height) >> 1) + (orientation & 2 ? height - 1 - y : y);
    return orientation & 4 ? squareAt(down, across) : squareAt(across, down);
  }
}

/** The two orientations that turn the front of a piece, the left of its plan, to one side of the cave. */
export const frontingOn = (piece: SetPiece, side: Direction): number[] =>
  [...Array(ORIENTATIONS).keys()].filter((orientation) => new Placement(piece, orientation).turned('west') === side);
