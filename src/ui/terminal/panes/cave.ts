import { SIZE, type Square, squareAt, xOf, yOf } from '../../../engine/grid';
import type { Point } from '../kit/geometry';
import type { Key } from '../kit/keyboard';
import { type Damage, Pane, type PaneOptions } from '../kit/pane';
import type { Wash } from '../kit/theme';
import { type CaveView, type Glyph, type Overlay, type Tile, TileBuilder } from './tiles';

/** At the usual scale. A square is two columns wide, so that the grid looks square. */
export const CAVE_WIDTH = 2 * SIZE;

export interface CaveShown {
  cave: CaveView;
  overlay: Overlay;
  /** The square that the cursor rests on. */
  focus: Square;
}

const BLANK: Glyph = { text: ' ', ink: 'plain' };

const isBare = ({ kind }: Tile): boolean => kind === 'floor' || kind === 'unknown';

/** A creature stands on a plate, to be seen among the marks. */
const plateOf = ({ isCreature, wash }: Tile): Wash =>
  isCreature && wash !== 'highlit' && wash !== 'blow' ? 'plate' : wash;

/** A square's two columns. The second is the ground's if that has a rule, so nothing ever hides one. */
function columnsOf(tile: Tile): { left: Glyph; right: Glyph } {
  const { figure, mood, mark, ground } = tile;
  const first = ground.text[0] ?? ' ';
  const second = ground.text[1] ?? ' ';
  const upper = figure ?? mark;
  const left = upper ?? { text: first, ink: ground.ink };
  if (!isBare(tile)) return { left, right: { text: upper && second === ' ' ? first : second, ink: ground.ink } };
  // Below a figure, only a blow matters more than its mood.
  return { left, right: (figure && (mark?.ink === 'blow' ? mark : (mood ?? mark))) || BLANK };
}

/** The cave, which paints its own cells. It is twice the size if its element is. */
export class CavePane extends Pane {
  private readonly tileBuilder = new TileBuilder(this.surface.isAscii);
  private tiles: Tile[] = [];
  private painted: Tile[] = [];
  private shown: CaveShown | undefined;

  constructor(
    parent: Pane,
    private readonly source: () => CaveShown,
    place?: PaneOptions['place'],
  ) {
    super(parent, { place });
    this.element.on('render', () => {
      this.painted = [];
      this.render();
    });
  }

  override get cursor(): Point | null {
    if (!this.shown) return null;
    const { x, y } = this.cornerOf(this.shown.focus);
    return { x: x + this.scale - 1, y };
  }

  /** Paints only the squares that have changed, unless blessed has just blanked the element. */
  override render(): void {
    const { scale } = this;
    const squares = Math.min(this.tiles.length, (SIZE * this.size.height) / scale);
    for (let square = 0; square < squares; square++) {
      if (this.tiles[square] === this.painted[square]) continue;
      if (scale > 1) this.paintLarge(this.cornerOf(square), this.tiles[square] as Tile);
      else this.paintSmall(this.cornerOf(square), this.tiles[square] as Tile);
    }
    this.painted = this.tiles;
  }

  protected override update(_damage: Damage, hasMoved: boolean): boolean {
    const before = this.shown;
    const shown = this.source();
    this.shown = shown;
    if (!hasMoved && shown.cave === before?.cave && shown.overlay === before.overlay) return false;
    this.tiles = this.tileBuilder.tilesOf(shown.cave, shown.overlay);
    return true;
  }

  protected override clicked({ x, y }: Point): Key {
    return `square ${squareAt(Math.floor(x / (2 * this.scale)), Math.floor(y / this.scale))}`;
  }

  private get scale(): number {
    return this.size.width >= 2 * CAVE_WIDTH ? 2 : 1;
  }

  private cornerOf(square: Square): Point {
    const { origin, scale } = this;
    return { x: origin.x + 2 * scale * xOf(square), y: origin.y + scale * yOf(square) };
  }

  private paintSmall({ x, y }: Point, tile: Tile): void {
    const { left, right } = columnsOf(tile);
    const wash = plateOf(tile);
    this.paint(x, y, left, wash);
    this.paint(x + 1, y, right, wash);
  }

  /** Four columns by two rows have room for everything: the ground all round, a figure and its mood above, a mark below. */
  private paintLarge({ x, y }: Point, tile: Tile): void {
    const { ground, figure, mood, mark, wash } = tile;
    const [first = ' ', second = ' '] = ground.text;
    const isSingle = second === ' ';
    const pattern = tile.kind === 'pillar' ? `${first}██${second}` : first.repeat(4);
    const cells = [...(isSingle ? ` ${first}      ` : pattern + pattern)].map((text) => ({ text, ink: ground.ink }));
    if (figure) cells.splice(0, 4, BLANK, figure, mood ?? BLANK, BLANK);
    if (mark) cells[figure ? 5 : 1] = mark;
    for (const [i, cell] of cells.entries()) this.paint(x + (i % 4), y + (i >> 2), cell, i < 4 ? plateOf(tile) : wash);
  }

  private paint(x: number, y: number, { text, ink }: Glyph, wash: Wash): void {
    const { screen, theme } = this.surface;
    const { attribute } = theme.style(text === ' ' ? 'plain' : ink, wash);
    screen.fillRegion(attribute, text, x, x + 1, y, y + 1);
  }
}
