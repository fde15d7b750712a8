import ListElement from 'blessed/lib/widgets/list.js';
import { clamp, type Point } from './geometry';
import type { Key } from './keyboard';
import { Page } from './layer';
import { Pane, type PaneOptions } from './pane';
import type { Terminal } from './terminal';
import { type Hint, padded, type Row, span, wrapRows } from './text';
import type { Theme } from './theme';

export interface Option<T> {
  label: string;
  /** What choosing it would do: text to be wrapped, or rows as they are. */
  detail?: string | Row[];
  value: T;
  /** Can't be had just now. */
  isOut?: boolean;
  /** Has an empty row above it. */
  startsGroup?: boolean;
}

export const LIST_HINTS: Hint[] = [
  ['↑↓', 'move'],
  ['Enter', 'choose', 'enter'],
  ['Esc', 'back', 'escape'],
];

const STRIDES: Record<Key, number> = {
  up: -1,
  8: -1,
  wheelup: -1,
  backtab: -1,
  down: 1,
  2: 1,
  wheeldown: 1,
  tab: 1,
  pageup: -10,
  pagedown: 10,
  home: -Infinity,
  end: Infinity,
};

/** How many rows a key moves up (negative) or down a list or a page; 0 for any other key. */
export const strideOf = (key: Key): number => STRIDES[key] ?? 0;

/** Options to move through with the arrows. */
export class Selection<T> {
  constructor(
    public options: readonly Option<T>[],
    public index = 0,
  ) {}

  get current(): Option<T> | undefined {
    return this.options[this.index];
  }

  /** Returns true if the key chooses the current option. A click moves to an option, and a second chooses it. */
  press(key: Key): boolean {
    const count = this.options.length;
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

  detailRows(width: number): Row[] {
    const detail = this.current?.detail ?? '';
    return wrapRows(typeof detail === 'string' ? [detail] : detail, width);
  }
}

/** The options that make a blessed element scroll, with a bar when there is more than fits. */
export const scrolling = (theme: Theme): object => ({
  scrollable: true,
  scrollbar: { ch: '█', style: theme.style('quiet', 'page').options },
});

/** A blessed list that shows a selection. */
export class List extends Pane<ListElement> {
  private items: string[] = [];
  /** The option on each row; null for an empty one. */
  private indexes: (number | null)[] = [];

  constructor(
    parent: Pane,
    private readonly selection: Selection<unknown>,
    place?: PaneOptions['place'],
  ) {
    const { theme } = parent.surface;
    super(parent, { place }, (common) => {
      const style = { ...common.style, item: { ...common.style }, selected: theme.style('chosen', 'page').options };
      return new ListElement({ ...common, ...scrolling(theme), style });
    });
  }

  override get cursor(): Point | null {
    const row = this.indexes.indexOf(this.selection.index);
    return row < 0 ? null : { x: this.origin.x, y: this.origin.y + row - this.element.childBase };
  }

  protected override clicked({ y }: Point): Key | undefined {
    const index = this.indexes[this.element.childBase + y];
    return typeof index === 'number' ? `row ${index}` : undefined;
  }

  protected override update(): boolean {
    const { options, index } = this.selection;
    this.indexes = options.flatMap(({ startsGroup }, i) => (startsGroup ? [null, i] : [i]));
    const items = this.indexes.map((i) => (i === null ? '' : this.itemOf(options[i] as Option<unknown>, i === index)));
    if (items.length !== this.items.length) this.element.setItems(items);
    else for (const [row, item] of items.entries()) if (item !== this.items[row]) this.element.setItem(row, item);
    this.items = items;
    // From the top, or a list that has just grown taller would stay scrolled.
    if (items.length <= this.size.height) this.element.scroll(-items.length);
    this.element.select(this.indexes.indexOf(index));
    return true;
  }

  private itemOf({ label, isOut }: Option<unknown>, isCurrent: boolean): string {
    const width = this.size.width - 1;
    const text = padded(`${isCurrent ? '›' : ' '} ${isOut ? `(${label})` : label}`, width);
    return this.contentOf(span(text, isOut && !isCurrent ? 'old' : 'plain'), width);
  }
}

/** A page with a list on the left and the current option's detail on the right. Escape gives undefined. */
export async function choose<T>(terminal: Terminal, title: string, selection: Selection<T>): Promise<T | undefined> {
  const page = new Page(terminal.display, { title, hints: () => LIST_HINTS });
  page.focus = new List(page.body, selection, { top: 1, width: 29 });
  new Pane(page.body, { place: { top: 1, left: 31 }, rows: ({ width }) => selection.detailRows(width) });
  for (;;) {
    const key = await terminal.key(page);
    if (key === 'escape') return undefined;
    if (selection.press(key)) return selection.current?.value;
  }
}
