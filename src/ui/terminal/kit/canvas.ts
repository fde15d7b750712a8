import { asciiFor } from './ascii';
import type { Key } from './keyboard';
import { clip, columnsOf, glyphsOf, isNarrow, widthOf } from './text';
import type { Ink, Style, Theme, Wash } from './theme';

export type Cell = [style: Style, glyph: string];

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A stretch of text in one ink. A `Line` of a view is one. */
export interface Span {
  text: string;
  tone: Ink;
}

/** A line of text: plain, in one ink, or in several. */
export type Row = string | Span | Span[];

export const span = (text: string, tone: Ink = 'plain'): Span => ({ text, tone });

export function spansOf(row: Row): Span[] {
  if (typeof row === 'string') return [span(row)];
  return Array.isArray(row) ? row : [row];
}

export const rowWidth = (row: Row): number => spansOf(row).reduce((sum, { text }) => sum + widthOf(text), 0);

/** One frame, painted from scratch into the display's cells. Whatever falls outside them is dropped. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  /** Where the terminal's cursor is to rest, or null to hide it. */
  cursor: Point | null = null;
  private hotspots: { box: Box; key: Key | ((at: Point) => Key) }[] = [];

  constructor(
    private readonly cells: Cell[][],
    private readonly theme: Theme,
    private readonly ascii: boolean,
  ) {
    this.width = cells[0]?.length ?? 0;
    this.height = cells.length;
    this.clear({ x: 0, y: 0, width: this.width, height: this.height });
  }

  /** Writes characters that are known to be one column wide each, and returns the column after them. */
  put(x: number, y: number, glyphs: string, ink: Ink, wash: Wash = 'page'): number {
    const line = this.cells[y];
    const styles = this.theme[wash];
    const style = styles[ink];
    // A blank looks the same in any colour, and need not be sent again when its ink changes.
    const blank = ink === 'chosen' || ink === 'field' ? style : styles.plain;
    for (let i = Math.max(0, -x); line && i < glyphs.length && x + i < line.length; i++) {
      const cell = line[x + i] as Cell;
      const glyph = glyphs.charAt(i);
      cell[0] = glyph === ' ' ? blank : style;
      cell[1] = this.ascii && glyph > '~' ? asciiFor(glyph) : glyph;
    }
    return x + glyphs.length;
  }

  clear({ x, y, width, height }: Box, wash: Wash = 'page'): void {
    const style = this.theme[wash].plain;
    for (const line of this.cells.slice(Math.max(0, y), y + height)) {
      for (let column = Math.max(0, x), end = Math.min(x + width, line.length); column < end; column++) {
        const cell = line[column] as Cell;
        cell[0] = style;
        cell[1] = ' ';
      }
    }
  }

  /** Writes any text safely, clipped to `width`, and returns the column after it. */
  write(x: number, y: number, row: Row, width: number = this.width - x, wash: Wash = 'page'): number {
    let column = x;
    for (const { text, tone } of spansOf(row)) {
      if (column >= x + width) break;
      const room = x + width - column;
      if (isNarrow(text)) column = this.put(column, y, text.length > room ? clip(text, room) : text, tone, wash);
      else for (const glyph of glyphsOf(clip(text, room))) column += this.putUnusual(column, y, glyph, tone, wash);
    }
    return column;
  }

  /** Writes as many rows as the box holds. */
  rows(box: Box, rows: readonly Row[], wash: Wash = 'page'): void {
    const count = Math.min(rows.length, box.height);
    for (let i = 0; i < count; i++) this.write(box.x, box.y + i, rows[i] as Row, box.width, wash);
  }

  centre(box: Box, y: number, row: Row, wash: Wash = 'page'): void {
    this.write(box.x + Math.max(0, (box.width - rowWidth(row)) >> 1), y, row, box.width, wash);
  }

  /** Makes a click in the box count as a key. Later hotspots lie on top. */
  hotspot(box: Box, key: Key | ((at: Point) => Key)): void {
    this.hotspots.push({ box, key });
  }

  /** For a panel that takes over: nothing painted so far can be clicked. */
  cover(): void {
    this.hotspots = [];
    this.cursor = null;
  }

  keyAt(at: Point): Key {
    const hit = this.hotspots.findLast(
      ({ box }) => at.x >= box.x && at.x < box.x + box.width && at.y >= box.y && at.y < box.y + box.height,
    );
    return typeof hit?.key === 'function' ? hit.key(at) : (hit?.key ?? 'click');
  }

  // Terminals disagree about the width of emoji, so each such cell ends by sending the cursor to the next one.
  private putUnusual(x: number, y: number, glyph: string, ink: Ink, wash: Wash): number {
    if (isNarrow(glyph)) return this.put(x, y, glyph, ink, wash) - x;
    const columns = columnsOf(glyph);
    for (let i = 0; i < columns; i++) {
      this.put(x + i, y, glyph.charAt(0), ink, wash);
      const cell = this.cells[y]?.[x + i];
      if (cell && !this.ascii) cell[1] = `${i === 0 ? glyph : ''}\x1b[${x + i + 2}G`;
    }
    return columns;
  }
}
