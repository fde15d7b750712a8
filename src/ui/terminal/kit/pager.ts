import Box from 'blessed/lib/widgets/box.js';
import { clamp } from './geometry';
import type { Key } from './keyboard';
import { Page } from './layer';
import { scrolling, strideOf } from './list';
import { type Damage, Pane } from './pane';
import type { Terminal } from './terminal';
import { type Hint, type Row, wrapRows } from './text';

export const PAGE_WIDTH = 76;
/** The page's border, and its line of hints. */
const TRIM = 3;

const SCROLL_HINTS: Hint[] = [
  ['↑↓', 'scroll'],
  ['Space', 'next page', ' '],
  ['Esc', 'close', 'escape'],
];

class ScrollingText extends Pane {
  constructor(
    parent: Pane,
    rows: Row[],
    private readonly top: () => number,
  ) {
    const scrolls = { ...scrolling(parent.surface.theme), alwaysScroll: true };
    // The bar stands in the margin.
    super(parent, { place: { left: 0, right: -1 }, rows: () => rows }, (common) => new Box({ ...common, ...scrolls }));
  }

  protected override update(damage: Damage, hasMoved: boolean): boolean {
    super.update(damage, hasMoved);
    this.element.scroll(this.top() - this.element.childBase);
    return true;
  }
}

/** Shows a text until a key is pressed that doesn't scroll it, and returns that key. */
export async function read(terminal: Terminal, title: string, text: readonly Row[], fromEnd = false): Promise<Key> {
  const rows = wrapRows(text, PAGE_WIDTH);
  const pageful = (): number => terminal.display.size.height - TRIM;
  const lastTop = (): number => Math.max(0, rows.length - pageful());
  let top = fromEnd ? lastTop() : 0;
  const page = new Page(terminal.display, {
    title,
    note: () => (top < lastTop() ? '▼ more' : ''),
    hints: () => (lastTop() > 0 ? SCROLL_HINTS : [['Any key', 'to go on', 'enter']]),
    most: { height: rows.length + TRIM },
  });
  new ScrollingText(page.body, rows, () => Math.min(top, lastTop()));
  for (;;) {
    const key = await terminal.key(page);
    if (key === 'paste') continue;
    const stride = key === ' ' && top < lastTop() ? pageful() - 1 : strideOf(key);
    if (stride === 0 || lastTop() === 0) return key;
    top = clamp(top + stride, 0, lastTop());
  }
}
