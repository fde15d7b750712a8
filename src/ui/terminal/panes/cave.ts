import { SIZE, type Square, squareAt, xOf, yOf } from '../../../engine/grid';
import type { Canvas, Stretch } from '../kit/canvas';
import type { Point } from '../kit/geometry';
import type { Key } from '../kit/keyboard';
import { PaintedPane } from '../kit/painted-pane';
import type { Pane, PaneOptions } from '../kit/pane';
import { largeSquare, smallSquare } from './square';
import { type CaveView, type Overlay, type Tile, TileBuilder } from './tiles';

/** At the usual scale. A square is two columns wide, so that the grid looks square. */
export const CAVE_WIDTH = 2 * SIZE;

export interface CaveShown {
  cave: CaveView;
  overlay: Overlay;
  /** The square that the cursor rests on. */
  focus: Square;
}

/** The cave. It is twice the size if its element is. */
export class CavePane extends PaintedPane {
  private readonly tileBuilder = new TileBuilder(this.surface.isAscii);
  private readonly stretches = new Map<Tile, Stretch[]>();
  private painted: readonly Tile[] = [];
  private shown: CaveShown | undefined;
  private scale = 1;

  constructor(
    parent: Pane,
    private readonly source: () => CaveShown,
    place?: PaneOptions['place'],
  ) {
    super(parent, { place });
  }

  override get cursor(): Point | null {
    const { origin, scale, shown } = this;
    if (!shown) return null;
    return { x: origin.x + 2 * scale * xOf(shown.focus) + scale - 1, y: origin.y + scale * yOf(shown.focus) };
  }

  protected override paint(canvas: Canvas, isWhole: boolean): void {
    const before = this.shown;
    const shown = this.source();
    this.shown = shown;
    if (isWhole) this.refit();
    else if (shown.cave === before?.cave && shown.overlay === before.overlay) return;
    const { painted } = this;
    const tiles = this.tileBuilder.tilesOf(shown.cave, shown.overlay);
    const squares = Math.min(tiles.length, (SIZE * this.size.height) / this.scale);
    for (let square = 0; square < squares; square++) {
      if (tiles[square] !== painted[square]) this.paintSquare(canvas, square, tiles[square] as Tile);
    }
    this.painted = tiles;
  }

  protected override clicked({ x, y }: Point): Key {
    return `square ${squareAt(Math.floor(x / (2 * this.scale)), Math.floor(y / this.scale))}`;
  }

  private refit(): void {
    this.scale = this.size.width >= 2 * CAVE_WIDTH ? 2 : 1;
    this.painted = [];
    this.stretches.clear();
  }

  private paintSquare(canvas: Canvas, square: Square, tile: Tile): void {
    const { origin, scale } = this;
    const stretches = this.stretches.getOrInsertComputed(tile, () =>
      (scale > 1 ? largeSquare : smallSquare)(tile, this.surface.theme),
    );
    const left = origin.x + 2 * scale * xOf(square);
    const top = origin.y + scale * yOf(square);
    for (let i = 0; i < stretches.length; i++) canvas.paint(left, top, stretches[i] as Stretch);
  }
}
