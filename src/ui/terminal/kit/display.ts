import { EventEmitter } from 'node:events';
import Tput from 'blessed/lib/tput.js';
import Screen from 'blessed/lib/widgets/screen.js';
import type { Cell, Point } from './canvas';
import { Pen } from './pen';

// blessed can't read today's terminfo files, and compiles some 200 capabilities at every launch. These few are all that
// it needs, and every terminal since the VT220 shares them. Leaving out the rest also keeps it from switching the
// keypad's mode and from drawing lines in the alternate character set.
Tput.prototype.readTerminfo = (): object => ({
  name: 'ansi',
  names: ['ansi'],
  bools: {},
  numbers: { max_colors: 256 },
  strings: {
    clear_screen: '\x1b[m\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    parm_right_cursor: '\x1b[%p1%dC',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?25h',
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
  },
});

const PASTES_MARKED = '\x1b[?2004h';
const PASTES_UNMARKED = '\x1b[?2004l';
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

interface Tty {
  columns: number;
  rows: number;
  write(text: string): void;
}

/** A serial line or a bare pty reports no size, and is taken to be the standard one. */
export const sizeOf = ({ columns, rows }: Tty): Omit<Tty, 'write'> => ({ columns: columns || 80, rows: rows || 24 });

/** The alternate screen. blessed keeps its cells and sends the terminal only those that changed. */
export class Display {
  private readonly screen: Screen;
  private readonly pen: Pen;
  private unsent = '';
  // blessed writes to a stand-in for the terminal, so that a frame leaves in one piece.
  private readonly output = Object.assign(new EventEmitter(), {
    isTTY: true,
    writable: true,
    write: (text: string): void => {
      this.unsent += text;
    },
  });

  constructor(
    private readonly mouse: boolean,
    private readonly tty: Tty = process.stdout,
  ) {
    this.pen = new Pen(false);
    this.screen = new Screen({
      // Its key reader doubles Enter and reads a split arrow as letters, so it gets no input: see keyboard.ts.
      input: new EventEmitter(),
      output: Object.assign(this.output, sizeOf(tty)),
      terminal: 'ansi',
      forceUnicode: true,
    });
    this.unsent += PASTES_MARKED;
    if (mouse) this.unsent += MOUSE_ON;
  }

  get cells(): Cell[][] {
    return this.screen.lines;
  }

  /** Takes up the terminal's size, and forgets what it was showing. */
  refit(): void {
    Object.assign(this.output, sizeOf(this.tty)).emit('resize');
  }

  show(cursor: Point | null): void {
    const { lines, program } = this.screen;
    for (const line of lines) line.dirty = true;
    program.hideCursor();
    this.screen.draw(0, lines.length - 1);
    if (cursor) {
      program.cup(cursor.y, cursor.x);
      program.showCursor();
    }
    program.flush();
    this.send();
  }

  close(): void {
    this.screen.destroy();
    this.unsent += PASTES_UNMARKED;
    if (this.mouse) this.unsent += MOUSE_OFF;
    this.send();
  }

  private send(): void {
    this.tty.write(this.pen.shorten(this.unsent));
    this.unsent = '';
  }
}
