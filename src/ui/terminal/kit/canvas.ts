import { backgroundOf, codeBetween, DEFAULT_ATTRIBUTE } from './attributes';
import { contains, type Rectangle } from './geometry';

/** Cells in one style, a character to each, and where they start within a pane or a square. */
export interface Stretch {
  x: number;
  y: number;
  attribute: number;
  cells: string;
}

/** What is to be written in one style, and where that leaves the cursor. */
interface Batch {
  attribute: number;
  text: string;
  x: number;
  y: number;
}

/**
 * One frame's cells from the panes that paint their own. blessed sends cells in reading order, and spells out the whole
 * style at every change of it, so a moving pool of light costs 2,000 bytes a step. This sends them a style at a time.
 */
export class Canvas {
  private readonly batches: Batch[] = [];

  /** Nothing is painted under the `covers`. */
  constructor(private readonly covers: readonly Rectangle[]) {}

  paint(left: number, top: number, { x, y, attribute, cells }: Stretch): void {
    if (this.covers.length === 0) this.add(left + x, top + y, attribute, cells);
    else
      for (let i = 0; i < cells.length; i++) this.addUnlessCovered(left + x + i, top + y, attribute, cells.charAt(i));
  }

  /** What to send to the terminal. */
  output(): string {
    let output = '';
    let style = DEFAULT_ATTRIBUTE;
    for (const { attribute, text } of this.batches) {
      output += codeBetween(style, attribute) + text;
      style = attribute;
    }
    return output && `${output}\x1b[m`;
  }

  private addUnlessCovered(x: number, y: number, attribute: number, cell: string): void {
    if (!this.covers.some((cover) => contains(cover, x, y))) this.add(x, y, attribute, cell);
  }

  private add(x: number, y: number, attribute: number, cells: string): void {
    const batch = this.batchFor(attribute);
    if (y !== batch.y || x < batch.x) batch.text += `\x1b[${y + 1};${x + 1}H`;
    else if (x > batch.x) batch.text += `\x1b[${x - batch.x}C`;
    batch.text += cells;
    batch.x = x + cells.length;
    batch.y = y;
  }

  /** Batches with one background stay together, so that it is sent once. */
  private batchFor(attribute: number): Batch {
    const { batches } = this;
    let place = batches.length;
    for (let i = 0; i < batches.length; i++) {
      const batch = batches[i] as Batch;
      if (batch.attribute === attribute) return batch;
      if (backgroundOf(batch.attribute) === backgroundOf(attribute)) place = i;
    }
    const batch = { attribute, text: '', x: 0, y: -1 };
    batches.splice(place, 0, batch);
    return batch;
  }
}
