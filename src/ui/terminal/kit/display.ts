import { EventEmitter } from 'node:events';
import Screen from 'blessed/lib/widgets/screen.js';
import { isSame } from '../../../engine/plain-data';
import { Canvas } from './canvas';
import { toAscii, toUnicode } from './charset';
import { type Point, type Rectangle, type Size, SMALLEST } from './geometry';
import type { Key } from './keyboard';
import type { Layer } from './layer';
import type { Damage, Surface } from './pane';
import { useCommonTerminfo } from './terminfo';
import type { Theme } from './theme';

interface Tty {
  columns: number;
  rows: number;
  write(text: string): void;
}

/** A frame of more characters may arrive in pieces, so the terminal is asked to wait for the whole. */
const LONG_FRAME = 1000;

const stackOf = (layer: Layer): Layer[] => (layer.under ? [...stackOf(layer.under), layer] : [layer]);

/** The blessed screen, and the layers that are on it. */
export class Display implements Surface {
  readonly screen: Screen;
  private layers: Layer[] = [];
  /** Where dialogs lie. */
  private covers: Rectangle[] = [];
  /** While blessed draws, what it has written so far. */
  private held: string | null = null;
  private readonly output: EventEmitter;

  constructor(
    private readonly tty: Tty,
    public theme: Theme,
    readonly isAscii: boolean,
  ) {
    useCommonTerminfo();
    const write = (text: string): void => this.send(text);
    this.output = Object.assign(new EventEmitter(), { isTTY: true, writable: true, write });
    this.measure();
    this.screen = new Screen({
      // Its key reader doubles Enter and reads a split arrow as letters, so it gets no input: see keyboard.ts.
      input: new EventEmitter(),
      output: this.output,
      terminal: 'ansi',
      forceUnicode: true,
      dockBorders: true,
    });
  }

  /** A serial line or a bare pty reports no size, and is taken to be the standard one. */
  get size(): Size {
    return { width: this.tty.columns || SMALLEST.width, height: this.tty.rows || SMALLEST.height };
  }

  /** Takes up the terminal's size, and forgets what it was showing. */
  refit(): void {
    this.stack([]);
    this.measure();
    this.output.emit('resize');
  }

  /** Sends a frame in one piece, and rests the cursor on a cell or leaves it hidden. */
  show(top: Layer): void {
    const damage = this.refresh(top);
    const canvas = new Canvas(this.covers);
    for (const paint of damage.painters) paint(canvas);
    const cursor = top.focus?.cursor;
    const rest = cursor ? `\x1b[${cursor.y + 1};${cursor.x + 1}H\x1b[?25h` : '';
    const frame = `\x1b[?25l${this.rendered(damage)}${canvas.output()}${rest}`;
    this.send(frame.length > LONG_FRAME ? `\x1b[?2026h${frame}\x1b[?2026l` : frame);
  }

  keyAt(point: Point): Key {
    return this.layers.at(-1)?.root.keyAt(point) ?? 'click';
  }

  private refresh(top: Layer): Damage {
    const isNew = top !== this.layers[this.layers.length - 1];
    if (isNew) this.stack(stackOf(top));
    const damage: Damage = { panes: [], isTotal: isNew, painters: [] };
    for (const { root } of this.layers) root.refresh(damage, isNew);
    if (!damage.isTotal) return damage;
    const before = this.covers;
    this.covers = this.layers.slice(1).map(({ root }) => root.bounds);
    // A dialog that has moved lays bare cells that were never painted.
    if (!isNew && !isSame(before, this.covers)) this.layers[0]?.root.refresh(damage, true);
    return damage;
  }

  /** What blessed sends for its part of a frame. */
  private rendered({ panes, isTotal }: Damage): string {
    if (!isTotal && panes.length === 0) return '';
    const { screen } = this;
    this.held = '';
    if (isTotal || this.layers.length > 1) screen.render();
    else {
      for (const { element } of panes) element.render();
      screen.draw(0, screen.height - 1);
    }
    screen.program.flush();
    const { held } = this;
    this.held = null;
    return held;
  }

  private send(text: string): void {
    if (this.held !== null) this.held += text;
    else this.tty.write(this.isAscii ? toAscii(text) : toUnicode(text));
  }

  private stack(layers: Layer[]): void {
    for (const { root } of this.layers) root.element.detach();
    for (const { root } of layers) this.screen.append(root.element);
    this.layers = layers;
  }

  private measure(): void {
    Object.assign(this.output, { columns: this.size.width, rows: this.size.height });
  }
}
