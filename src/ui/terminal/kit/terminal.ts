import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../../../storage/settings';
import type { ThemeName } from '../../../storage/theme-names';
import { Canvas } from './canvas';
import { Display, sizeOf } from './display';
import { type Input, type Key, Keyboard } from './keyboard';
import { type Theme, themeNamed } from './theme';

export const COLUMNS = 80;
export const ROWS = 24;
/** A key that comes again within this many milliseconds is being held down. */
const REPEAT_GAP = 110;
/** A question is shown once no key has come for this many milliseconds. */
const QUIET = 20;

/** Paints a whole screen. It may be called at any time, such as after a resize, so it changes nothing. */
export type Paint = (canvas: Canvas) => void;

/** As much of a terminal as an animation needs. */
export interface Stage extends Pick<Terminal, 'pause'> {
  settings: Pick<Settings, 'animation'>;
}

/**
 * The screen and the keyboard. A screen is an async function that loops over `await terminal.key(paint)`, so the stack
 * of screens is the call stack, and a panel over another screen is a `Paint` that calls that screen's first.
 */
export class Terminal {
  /** Whether the last key was held down, or came in a burst behind others. */
  hurried = false;
  /** The text of the last key, if that was `paste`. */
  pasted = '';
  private theme: Theme;
  private readonly keyboard = new Keyboard((inputs) => this.receive(inputs));
  private readonly queue: { key: Key; hurried: boolean; pasted: string }[] = [];
  private display: Display | null = null;
  private canvas: Canvas | null = null;
  private paint: Paint = () => {};
  private wake: (() => void) | null = null;
  private last = { key: '', at: 0 };

  constructor(readonly settings: Settings) {
    this.theme = themeNamed(settings.theme);
    process.stdin.setEncoding('utf8').on('data', (text: string) => this.keyboard.read(text));
    process.stdout.on('resize', () => this.redraw());
  }

  get rows(): number {
    return sizeOf(process.stdout).rows;
  }

  get isOpen(): boolean {
    return this.display !== null;
  }

  wear(theme: ThemeName): void {
    this.settings.theme = theme;
    this.theme = themeNamed(theme);
  }

  open(): void {
    process.stdin.setRawMode(true).resume();
    this.display ??= new Display(this.settings.mouse);
  }

  /** Leaves the terminal as it was found. */
  close(): void {
    if (!this.display) return;
    this.display.close();
    this.display = null;
    process.stdin.setRawMode(false).pause();
  }

  /** The next key. The screen is painted only if there is none waiting, so a burst of keys costs one frame. */
  async key(paint: Paint): Promise<Key> {
    for (;;) {
      const next = this.queue.shift();
      if (next) {
        this.hurried = next.hurried;
        this.pasted = next.pasted;
        return next.key;
      }
      await this.pause(paint);
    }
  }

  /** For before a question: what was typed without seeing it is no answer. */
  async discardTypeAhead(): Promise<void> {
    const giveUp = Date.now() + 10 * QUIET;
    do {
      this.queue.length = 0;
      await sleep(QUIET);
    } while (this.queue.length > 0 && Date.now() < giveUp);
    this.queue.length = 0;
  }

  /** Shows a frame of an animation. Returns false as soon as a key is waiting, and leaves that key to be read. */
  async pause(paint: Paint, milliseconds?: number): Promise<boolean> {
    if (this.queue.length > 0) return false;
    this.show(paint);
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
    return this.queue.length === 0;
  }

  /** Paints now, as before a long job. */
  show(paint: Paint): void {
    this.paint = paint;
    if (!this.display) return;
    const canvas = new Canvas(this.display.cells, this.theme, this.settings.ascii);
    this.canvas = canvas;
    (this.isCramped() ? paintTooSmall : paint)(canvas);
    this.display.show(canvas.cursor);
  }

  redraw(): void {
    this.display?.refit();
    this.show(this.paint);
  }

  private isCramped(): boolean {
    return sizeOf(process.stdout).columns < COLUMNS || this.rows < ROWS;
  }

  private receive(inputs: Input[]): void {
    const at = Date.now();
    for (const input of inputs) {
      const pasted = typeof input === 'object' && 'pasted' in input ? input.pasted : '';
      const key = typeof input === 'string' ? input : 'x' in input ? (this.canvas?.keyAt(input) ?? 'click') : 'paste';
      // Raw mode turns these two into plain keys.
      if (key === 'ctrl-c') process.emit('SIGINT', 'SIGINT');
      else if (key === 'ctrl-z') process.emit('SIGTSTP', 'SIGTSTP');
      else if (key === 'ctrl-l') this.redraw();
      // Nobody should play blind.
      else if (!this.isCramped()) {
        const held = key === this.last.key && at - this.last.at < REPEAT_GAP;
        this.queue.push({ key, pasted, hurried: held || this.queue.length > 0 });
      }
      this.last = { key, at };
    }
    if (this.queue.length > 0) this.wake?.();
  }
}

function paintTooSmall(canvas: Canvas): void {
  const { width, height } = canvas;
  const rows = ['Window too small', `${width}x${height}, needs ${COLUMNS}x${ROWS}`, 'Ctrl-C quits'];
  const top = Math.max(0, (height - rows.length) >> 1);
  for (const [i, row] of rows.entries()) canvas.centre({ x: 0, y: 0, width, height }, top + i, row);
}
