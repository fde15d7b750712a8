import Box from 'blessed/lib/widgets/box.js';
import type Screen from 'blessed/lib/widgets/screen.js';
import { isSame } from '../../../engine/plain-data';
import { widthOf } from '../../text-width';
import { codeBetween } from './attributes';
import type { Canvas, Stretch } from './canvas';
import { toCells } from './charset';
import { contains, type Point, type Rectangle, type Size } from './geometry';
import type { Key } from './keyboard';
import { type Row, spansOf } from './text';
import type { Ink, Theme, Wash } from './theme';

/** What every pane draws on. */
export interface Surface {
  readonly screen: Screen;
  readonly theme: Theme;
  readonly isAscii: boolean;
}

/** A position within a parent, in blessed's terms: cells, `center`, or the likes of `50%-1`. */
export type Place = Partial<Record<'left' | 'right' | 'top' | 'bottom' | 'width' | 'height', number | string>>;

export interface PaneOptions {
  /** The whole of its parent unless given. A function is asked at every frame, and hides the pane by giving null. */
  place?: Place | (() => Place | null);
  /** Asked at every frame. Giving the same array again is quickest. */
  rows?: (size: Size) => readonly Row[];
  /** Asked at every frame. For as long as it gives the same thing, this pane and all within it are left alone. */
  watch?: () => unknown;
  /** Where within it the terminal's cursor rests, while it is its layer's focus. */
  cursor?: () => Point;
  wash?: Wash;
  ink?: Ink;
}

/** What blessed must render again (some panes, or everything if any has moved), and what is painted after that. */
export interface Damage {
  panes: Pane[];
  isTotal: boolean;
  painters: ((canvas: Canvas) => void)[];
}

const WHOLE: Place = { left: 0, right: 0, top: 0, bottom: 0 };

/** A blessed element that is kept up to date with what it is to show, and is rendered only when that changes. */
export class Pane<Element extends Box = Box> {
  readonly surface: Surface;
  readonly element: Element;
  /** As of the last frame. */
  size: Size = { width: 0, height: 0 };
  protected origin: Point = { x: 0, y: 0 };
  protected readonly wash: Wash;
  /** The attribute of its blank cells. */
  protected readonly usual: number;
  protected rows: readonly Row[] = [];
  private readonly children: Pane[] = [];
  private place: Place | null = null;
  private content = '';
  private watched: unknown;

  /** `create` makes any element but a plain box, given the options that every element needs. */
  constructor(
    parent: Pane | Surface,
    protected readonly options: PaneOptions = {},
    create?: (options: { style: object }) => Element,
  ) {
    this.surface = parent instanceof Pane ? parent.surface : parent;
    this.wash = options.wash ?? (parent instanceof Pane ? parent.wash : 'page');
    const { attribute, options: style } = this.surface.theme.style(options.ink ?? 'plain', this.wash);
    this.usual = attribute;
    const common = { screen: this.surface.screen, style: { ...style }, wrap: false, hidden: true, width: 1, height: 1 };
    this.element = create?.(common) ?? (new Box(common) as Element);
    if (!(parent instanceof Pane)) return;
    parent.children.push(this);
    parent.element.append(this.element);
  }

  /** Brings it and all within it up to date. */
  refresh(damage: Damage, hasParentMoved: boolean): void {
    const hasMoved = this.move() || hasParentMoved;
    damage.isTotal ||= hasMoved;
    if (this.place === null) return;
    const before = this.watched;
    const watched = this.options.watch?.();
    this.watched = watched;
    if (watched !== undefined && watched === before && !hasMoved) return;
    if (hasMoved) {
      const { aleft, atop, width, height } = this.element;
      [this.origin, this.size] = [
        { x: aleft, y: atop },
        { width, height },
      ];
    }
    if (this.update(damage, hasMoved)) damage.panes.push(this);
    for (const child of this.children) child.refresh(damage, hasMoved);
  }

  get bounds(): Rectangle {
    return { left: this.origin.x, top: this.origin.y, ...this.size };
  }

  /** Where on the screen it wants the terminal's cursor. */
  get cursor(): Point | null {
    const within = this.options.cursor?.();
    return within ? { x: this.origin.x + within.x, y: this.origin.y + within.y } : null;
  }

  /** The key that a click at this point of the screen counts as. Later children lie on top. */
  keyAt(point: Point): Key | undefined {
    if (this.element.hidden || !contains(this.bounds, point.x, point.y)) return undefined;
    const [x, y] = [point.x - this.origin.x, point.y - this.origin.y];
    return this.children.map((child) => child.keyAt(point)).findLast(Boolean) ?? this.clicked({ x, y });
  }

  protected clicked({ x, y }: Point): Key | undefined {
    let end = 0;
    for (const { text, key } of spansOf(this.rows[y] ?? '')) {
      end += widthOf(text);
      if (x < end) return key;
    }
    return undefined;
  }

  /** Gives the element its content. Returns whether that has changed. */
  protected update(_damage: Damage, hasMoved: boolean): boolean {
    const rows = this.options.rows?.(this.size) ?? this.rows;
    if (rows === this.rows && !hasMoved) return false;
    this.rows = rows;
    const content = rows.map((row) => this.contentOf(row, this.size.width)).join('\n');
    if (content === this.content) return false;
    this.content = content;
    this.element.setContent(content, true);
    return true;
  }

  /** As much of a row as fits. */
  protected stretchesOf(row: Row, width: number, y = 0): Stretch[] {
    const stretches: Stretch[] = [];
    let x = 0;
    for (const { text, tone, wash = this.wash } of spansOf(row)) {
      if (text === '' || x >= width) continue;
      const cells = toCells(text, width - x);
      stretches.push({ x, y, attribute: this.surface.theme.style(tone, wash).attribute, cells });
      x += cells.length;
    }
    return stretches;
  }

  /** Tags stay off, so that users' text is only ever text, and colours go as codes. */
  protected contentOf(row: Row, width: number): string {
    let content = '';
    let last = this.usual;
    for (const { attribute, cells } of this.stretchesOf(row, width)) {
      content += codeBetween(last, attribute) + cells;
      last = attribute;
    }
    return last === this.usual ? content : `${content}\x1b[m`;
  }

  private move(): boolean {
    const { place: given = WHOLE } = this.options;
    const old = this.place;
    const place = typeof given === 'function' ? given() : given;
    if (place === old) return false;
    this.place = place;
    if (old && place && isSame(old, place)) return false;
    this.element.hidden = place === null;
    if (place) this.element.position = place;
    return true;
  }
}
