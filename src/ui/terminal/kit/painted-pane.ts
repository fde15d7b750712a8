import Box from 'blessed/lib/widgets/box.js';
import type { Canvas, Stretch } from './canvas';
import { NO_BREAK_SPACE } from './charset';
import { type Damage, Pane, type PaneOptions } from './pane';

/** A blessed element that paints its own cells, since they change at most keys. blessed places, stacks and hides it. */
export abstract class PaintedPane extends Pane {
  constructor(parent: Pane, options: PaneOptions) {
    // To blessed it is full of a blank that no text holds, so blessed draws whatever comes to take its place.
    super(parent, options, (common) => new Box({ ...common, ch: NO_BREAK_SPACE }));
  }

  protected override update(damage: Damage, hasMoved: boolean): boolean {
    damage.painters.push((canvas) => this.paint(canvas, hasMoved));
    return false;
  }

  /** Paints what has changed since the last frame, or every cell. */
  protected abstract paint(canvas: Canvas, isWhole: boolean): void;
}

const isAlike = (a: Stretch, b: Stretch | undefined): boolean =>
  a.cells === b?.cells && a.x === b.x && a.attribute === b.attribute;

function endOf(stretches: readonly Stretch[]): number {
  const last = stretches[stretches.length - 1];
  return last ? last.x + last.cells.length : 0;
}

/** Rows of text, painted a span at a time. Giving the same row again is quickest. */
export class PaintedText extends PaintedPane {
  protected override paint(canvas: Canvas, isWhole: boolean): void {
    const before = this.rows;
    this.rows = this.options.rows?.(this.size) ?? before;
    if (this.rows === before && !isWhole) return;
    for (let y = 0; y < this.size.height; y++) {
      if (isWhole) this.paintRow(canvas, y, undefined);
      else if (this.rows[y] !== before[y])
        this.paintRow(canvas, y, this.stretchesOf(before[y] ?? '', this.size.width, y));
    }
  }

  private paintRow(canvas: Canvas, y: number, before: Stretch[] | undefined): void {
    const { origin, size } = this;
    const stretches = this.stretchesOf(this.rows[y] ?? '', size.width, y);
    for (let i = 0; i < stretches.length; i++) {
      const stretch = stretches[i] as Stretch;
      if (!isAlike(stretch, before?.[i])) canvas.paint(origin.x, origin.y, stretch);
    }
    const x = endOf(stretches);
    const left = (before ? endOf(before) : size.width) - x;
    if (left > 0) canvas.paint(origin.x, origin.y, { x, y, attribute: this.usual, cells: ' '.repeat(left) });
  }
}
