import type { ReadStream } from 'node:tty';
import type { Settings } from '../../../storage/settings';
import type { ThemeName } from '../../../storage/theme-names';
import { Display } from './display';
import { fits, type Size, SMALLEST } from './geometry';
import { openInput } from './input';
import { type InputEvent, type Key, Keyboard } from './keyboard';
import type { Layer } from './layer';
import { Pane } from './pane';
import { centred, type Row } from './text';
import { Theme } from './theme';

/** A key that comes again within this many milliseconds is being held down. */
const REPEAT_GAP = 110;
/** A question is shown once no key has come for this many milliseconds. */
const QUIET = 20;

const MARKED_PASTES = [2004];
const MOUSE_REPORTS = [1000, 1006];

/** As much of a terminal as an animation needs. */
export interface Animator extends Pick<Terminal, 'pause'> {
  settings: Pick<Settings, 'animation'>;
}

interface Press {
  key: Key;
  /** Whether it was held down, or came in a burst behind others. */
  isHurried: boolean;
  /** The text, if the key is `paste`. */
  pasted: string;
}

function tooSmallRows({ width, height }: Size): Row[] {
  const rows = ['Window too small', `${width}x${height}, needs ${SMALLEST.width}x${SMALLEST.height}`, 'Ctrl-C quits'];
  return [...Array(Math.max(0, (height - rows.length) >> 1)).fill(''), ...rows.map((row) => centred(row, width))];
}

/**
 * The screen and the keyboard. A screen is an async function that builds a layer and loops over
 * `await terminal.key(layer)`, so the stack of screens is the call stack.
 */
export class Terminal {
  readonly display: Display;
  readonly input: ReadStream;
  /** The key that was last read. */
  latest: Press = { key: '', isHurried: false, pasted: '' };
  isOpen = false;
  private readonly queue: Press[] = [];
  private layer: Layer | null = null;
  private wake: (() => void) | null = null;
  private received = { key: '', at: 0 };

  constructor(readonly settings: Settings) {
    this.display = new Display(process.stdout, new Theme(settings.theme, settings.hasTrueColour), settings.ascii);
    const keyboard = new Keyboard((inputs) => this.receive(inputs));
    this.input = openInput((text) => keyboard.read(text));
    process.stdout.on('resize', () => this.redraw());
  }

  /** Layers that are built from now on take the theme. */
  setTheme(theme: ThemeName): void {
    this.settings.theme = theme;
    this.display.theme = new Theme(theme, this.settings.hasTrueColour);
  }

  open(): void {
    this.input.setRawMode(true).resume();
    this.isOpen = true;
    this.display.screen.enter();
    this.setModes('h');
  }

  /** Leaves the terminal as it was found. */
  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.setModes('l');
    this.display.screen.leave();
    this.input.setRawMode(false).pause();
  }

  /** The next key. The layer is shown only if there is none waiting, so a burst of keys costs one frame. */
  async key(layer: Layer): Promise<Key> {
    while (this.queue.length === 0) {
      this.show(layer);
      await this.woken();
    }
    this.latest = this.queue.shift() as Press;
    return this.latest.key;
  }

  /** For before a question: what was typed without seeing it is no answer. */
  async discardTypeAhead(): Promise<void> {
    const giveUp = Date.now() + 10 * QUIET;
    do {
      this.queue.length = 0;
      await new Promise((resolve) => setTimeout(resolve, QUIET));
    } while (this.queue.length > 0 && Date.now() < giveUp);
    this.queue.length = 0;
  }

  /** Shows a frame of an animation. Returns false as soon as a key is waiting, and leaves that key to be read. */
  async pause(layer: Layer, milliseconds: number): Promise<boolean> {
    if (this.queue.length > 0) return false;
    this.show(layer);
    const timer = setTimeout(() => this.wake?.(), milliseconds);
    await this.woken();
    clearTimeout(timer);
    return this.queue.length === 0;
  }

  /** Shows it now, as before a long job. */
  show(layer: Layer): void {
    this.layer = layer;
    if (!this.isOpen) return;
    this.display.show(this.isCramped() ? { root: new Pane(this.display, { rows: tooSmallRows }) } : layer);
  }

  redraw(): void {
    if (this.isOpen) this.display.refit();
    if (this.layer) this.show(this.layer);
  }

  private woken(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  private setModes(state: 'h' | 'l'): void {
    const modes = [...MARKED_PASTES, ...(this.settings.mouse ? MOUSE_REPORTS : [])];
    process.stdout.write(modes.map((mode) => `\x1b[?${mode}${state}`).join(''));
  }

  private isCramped(): boolean {
    return !fits(this.display.size, SMALLEST);
  }

  private keyOf(input: InputEvent): Key {
    if (typeof input === 'string') return input;
    return 'pasted' in input ? 'paste' : this.display.keyAt(input);
  }

  private receive(inputs: InputEvent[]): void {
    const at = Date.now();
    for (const input of inputs) {
      const key = this.keyOf(input);
      // Raw mode turns these two into plain keys.
      if (key === 'ctrl-c') process.emit('SIGINT', 'SIGINT');
      else if (key === 'ctrl-z') process.emit('SIGTSTP', 'SIGTSTP');
      else if (key === 'ctrl-l') this.redraw();
      // Nobody should play blind.
      else if (!this.isCramped()) {
        const isHeld = key === this.received.key && at - this.received.at < REPEAT_GAP;
        const pasted = typeof input === 'object' && 'pasted' in input ? input.pasted : '';
        this.queue.push({ key, pasted, isHurried: isHeld || this.queue.length > 0 });
      }
      this.received = { key, at };
    }
    if (this.queue.length > 0) this.wake?.();
  }
}
