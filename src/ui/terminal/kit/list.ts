import { type Box, type Canvas, type Row, span, spansOf } from './canvas';
import { type Hint, page } from './frame';
import type { Key } from './keyboard';
import type { Terminal } from './terminal';
import { padded, wrap } from './text';

export interface Choice<T> {
  label: string;
  /** What choosing it would do: text to be wrapped, or rows as they are. */
  detail?: string | Row[];
  value: T;
  /** Can't be had just now. */
  isOut?: boolean;
}

export const LIST_HINTS: Hint[] = [
  ['↑↓', 'move'],
  ['Enter', 'choose', 'enter'],
  ['Esc', 'back', 'escape'],
];

const STRIDES: Record<Key, number> = {
  ...{ up: -1, 8: -1, wheelup: -1, backtab: -1, down: 1, 2: 1, wheeldown: 1, tab: 1 },
  ...{ pageup: -10, pagedown: 10, home: -Infinity, end: Infinity },
};

/** How many rows a key moves up (negative) or down a list or a page; 0 for any other key. */
export const strideOf = (key: Key): number => STRIDES[key] ?? 0;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Choices to move through with the arrows. It scrolls to keep the current one in sight. */
export class List<T> {
  constructor(
    readonly choices: readonly Choice<T>[],
    public index = 0,
  ) {}

  get current(): Choice<T> | undefined {
    return this.choices[this.index];
  }

  /** Returns true if the key chooses the current entry. A click moves to an entry, and a second chooses it. */
  press(key: Key): boolean {
    const count = this.choices.length;
    if (count === 0) return false;
    if (key.startsWith('row ')) {
      const before = this.index;
      this.index = Number(key.slice(4));
      return this.index === before;
    }
    const stride = strideOf(key);
    const wraps = key === 'up' || key === 'down';
    this.index = wraps ? (this.index + stride + count) % count : clamp(this.index + stride, 0, count - 1);
    return key === 'enter';
  }

  /** `gapAt` puts an empty row before that entry. */
  paint(canvas: Canvas, { x, y, width, height }: Box, gapAt = Number.POSITIVE_INFINITY): void {
    const top = clamp(this.index - (height >> 1), 0, this.choices.length - height);
    for (const [i, { label, isOut }] of this.choices.slice(top, top + height).entries()) {
      const isCurrent = top + i === this.index;
      const row = y + i + Number(top + i >= gapAt);
      const text = padded(`${isCurrent ? '›' : ' '} ${isOut ? `(${label})` : label}`, width);
      canvas.write(x, row, span(text, isCurrent ? 'chosen' : isOut ? 'old' : 'plain'));
      canvas.hotspot({ x, y: row, width, height: 1 }, `row ${top + i}`);
      if (isCurrent) canvas.cursor = { x, y: row };
    }
    if (top > 0) canvas.put(x + width, y, '▲', 'key');
    if (top + height < this.choices.length) canvas.put(x + width, y + height - 1, '▼', 'key');
  }

  paintDetail(canvas: Canvas, box: Box): void {
    const detail = this.current?.detail ?? '';
    canvas.rows(box, typeof detail === 'string' ? wrap(detail, box.width) : detail);
  }
}

/** Wraps each row that is in one ink; rows in several are left as they are. */
export const wrapRows = (rows: readonly Row[], width: number): Row[] =>
  rows.flatMap((row): Row[] => {
    const [only, second] = spansOf(row);
    return only && !second ? wrap(only.text, width).map((text) => span(text, only.tone)) : [row];
  });

/** A page with a list on the left and the current entry's detail on the right. Escape gives undefined. */
export async function choose<T>(terminal: Terminal, title: string, list: List<T>): Promise<T | undefined> {
  const paint = (canvas: Canvas): void => {
    const box = page(canvas, title, LIST_HINTS);
    const [y, height] = [box.y + 1, box.height - 1];
    list.paint(canvas, { x: box.x, y, width: 28, height });
    list.paintDetail(canvas, { x: box.x + 31, y, width: box.width - 31, height });
  };
  for (;;) {
    const key = await terminal.key(paint);
    if (key === 'escape') return undefined;
    if (list.press(key)) return list.current?.value;
  }
}
