import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import type { Dice } from '../../src/engine/dice';
import { click, DOWN, END, ENTER, HOME, LEFT, type Pty, RIGHT, TAB, UP } from '../support/pty';

const [ESCAPE, REDRAW, CLEAR] = ['\x1b', '\x0c', '\x1b[2J'];
const ARROWS = [UP, DOWN, LEFT, RIGHT];
// Q would end most visits early, so it is kept for leaving.
const CHARACTERS = [...'abcdefghijklmnoprstuvwxyzAFNSEWY0123456789 .,[]?+-/é龍'];
const NAMED_KEYS = [TAB, HOME, END, '\x1b[Z', '\x1b[5~', '\x1b[6~', '\x1b[3~', '\x7f', '\x15', '\x1b[15~'];
const WHEEL = ['\x1b[<64;9;9M', '\x1b[<65;9;9M'];
const PASTES = [
  '',
  ' ',
  '7',
  '-1',
  '1e99',
  'Mira',
  'yes\nq\n',
  '{bold}a{/}',
  '龍🐉e\u0301',
  '\x1b[31m\t',
  'long '.repeat(300),
];
const CRASH = /went wrong|\b[A-Z][a-z]+Error\b|\n\s+at .+:\d+/;
/** In milliseconds. A question discards keys that come sooner; that would waste them, but fail nothing. */
const PAUSE = 22;

/** Gives a running game random input, and fails if it crashes or stops answering. */
export class Monkey {
  /** What it has done, for whoever has to repeat a failure. */
  readonly history: string[] = [];
  private exitCode: number | undefined;

  constructor(
    private readonly pty: Pty,
    private readonly dice: Dice,
  ) {
    pty.exited.then(({ exitCode, signal }) => {
      this.exitCode = signal ? 128 + signal : exitCode;
    });
  }

  /** Stops early if the input happens to quit the game. */
  async play(inputs: number): Promise<void> {
    while (this.history.length < inputs && this.exitCode === undefined) {
      if (this.dice.chance(8)) await this.resize();
      for (let burst = this.dice.roll(1, 4); burst > 0; burst--) this.input();
      await this.answered();
    }
  }

  /** Backs out of every screen by keys alone, which a screen that had stopped reading them wouldn't allow. */
  async leave(): Promise<void> {
    for (let presses = 0; presses < 300 && this.exitCode === undefined; presses++) {
      this.send(this.dice.pick(['q', ESCAPE, 'y']));
      await this.answered();
    }
    expect(this.exitCode, this.pty.text).toBe(0);
  }

  private input(): void {
    const { dice } = this;
    const kind = dice.roll(1, 100);
    if (kind <= 34) this.send(dice.pick(CHARACTERS));
    else if (kind <= 60) this.send(dice.pick(ARROWS));
    else if (kind <= 72) this.send(ENTER);
    else if (kind <= 75) this.send(ESCAPE);
    else if (kind <= 83) this.send(dice.pick(NAMED_KEYS));
    else if (kind <= 87) this.send(dice.pick(WHEEL));
    else if (kind <= 96) this.click();
    else this.paste(dice.pick(PASTES));
  }

  private send(keys: string): void {
    this.history.push(keys);
    this.pty.send(keys);
  }

  private paste(text: string): void {
    this.history.push(`paste ${text.slice(0, 20)}`);
    this.pty.paste(text);
  }

  /** Once or twice, since a second click chooses; and often on the last line, where the keys are. */
  private click(): void {
    const { dice } = this;
    const { cols, rows } = this.pty.terminal;
    const y = dice.chance(20) ? rows : dice.roll(1, rows);
    this.send(click(dice.roll(0, cols - 1), y - 1).repeat(dice.roll(1, 2)));
  }

  /** Keys do nothing in a window that is too small, so one gets a single input and then grows again. */
  private async resize(least = [40, 12]): Promise<void> {
    const [columns, rows] = [160, 48].map((most, axis) => this.dice.roll(least[axis], most));
    if (this.exitCode !== undefined) return;
    this.history.push(`resize ${columns}x${rows}`);
    try {
      this.pty.resize(columns, rows);
    } catch {
      // The last key quit the game, and its terminal closed before the news came.
      await this.pty.exited;
    }
    if (columns >= 80 && rows >= 24) return;
    this.input();
    await this.answered();
    await this.resize([80, 24]);
  }

  /** Asks for a redraw, and waits for that or for the game's end. */
  private async answered(): Promise<void> {
    const { pty } = this;
    const from = pty.output.length;
    pty.send(REDRAW);
    await sleep(PAUSE);
    await pty.until(() => this.exitCode !== undefined || pty.output.includes(CLEAR, from));
    expect(pty.output.match(CRASH), pty.text).toBeNull();
    pty.output = pty.output.slice(-100);
  }
}
