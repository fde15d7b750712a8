import { EventEmitter } from 'node:events';
import { toAscii, toUnicode } from './charset';
import { type Point, type Size, SMALLEST } from './geometry';
import type { Key } from './keyboard';
import type { Layer } from './layer';
import type { Damage, Surface } from './pane';
import { useCommonTerminfo } from './terminfo';
import { TerseScreen } from './terse-screen';
import type { Theme } from './theme';

interface Tty {
  columns: number;
  rows: number;
  write(text: string): void;
}

const stackOf = (layer: Layer): Layer[] => (layer.under ? [...stackOf(layer.under), layer] : [layer]);

/** The blessed screen, and the layers that are on it. */
export class Display implements Surface {
  readonly screen: TerseScreen;
  private layers: Layer[] = [];
  private readonly output: EventEmitter;

  constructor(
    private readonly tty: Tty,
    public theme: Theme,
    readonly isAscii: boolean,
  ) {
    useCommonTerminfo();
    const encode = isAscii ? toAscii : toUnicode;
    const write = (text: string): void => tty.write(encode(text));
    this.output = Object.assign(new EventEmitter(), { isTTY: true, writable: true, write });
    this.measure();
    this.screen = new TerseScreen({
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

  show(top: Layer): void {
    const { screen } = this;
    const layers = stackOf(top);
    const isNew = top !== this.layers.at(-1);
    if (isNew) this.stack(layers);
    const damage: Damage = { panes: [], isTotal: isNew };
    for (const { root } of layers) root.refresh(damage, isNew);

    if (damage.isTotal || layers.length > 1) screen.render();
    else {
      for (const pane of damage.panes) pane.render();
      screen.draw(0, screen.height - 1);
    }
    screen.send(top.focus?.cursor ?? null);
  }

  keyAt(point: Point): Key {
    return this.layers.at(-1)?.root.keyAt(point) ?? 'click';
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
