import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type IPty, spawn } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { onTestFinished } from 'vitest';

export const BIN = join(__dirname, '..', '..', 'bin', 'caverns.js');
export const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
export const [ENTER, TAB, HOME, END] = ['\r', '\t', '\x1b[H', '\x1b[F'];
export const click = (x: number, y: number) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

// biome-ignore lint/suspicious/noControlCharactersInRegex: sequences begin with Escape
const KEY = /\x1b\[[0-?]*[@-~]|\x1bO.|./gsu;
const BUTTON_UP = '\x1b[<0;1;1m';
/** In milliseconds. */
const [MOMENT, PATIENCE] = [20, 30_000];

/** An empty data folder, removed when the test ends. */
export function freshHome(settings?: string): string {
  const home = mkdtempSync(join(tmpdir(), 'caverns-pty-'));
  if (settings !== undefined) writeFileSync(join(home, 'settings.toml'), settings);
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return home;
}

interface Options {
  home?: string;
  env?: Record<string, string>;
  size?: [columns: number, rows: number];
  /** A program to run in place of the game, such as a shell. */
  program?: string;
}

/** The built game in a real pseudo-terminal, with a terminal emulator reading its screen. */
export class Pty {
  readonly home: string;
  readonly process: IPty;
  readonly terminal: Terminal;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  /** Every byte so far. */
  output = '';

  constructor(args: string[], { home = freshHome(), env, size: [cols, rows] = [80, 24], program }: Options = {}) {
    this.home = home;
    mkdirSync(home, { recursive: true });
    this.terminal = new Terminal({ cols, rows, allowProposedApi: true });
    this.process = spawn(program ?? process.execPath, program ? args : [BIN, ...args], {
      cols,
      rows,
      cwd: home,
      name: env?.TERM ?? 'xterm-256color',
      env: { PATH: process.env.PATH ?? '', LANG: 'C.UTF-8', CAVERNS_HOME: home, ...env },
    });
    let unshown = '';
    this.process.onData((data) => {
      this.output += data;
      // As a terminal does, it shows a long frame only once that is whole.
      unshown += data;
      if (unshown.lastIndexOf('[?2026h') > unshown.lastIndexOf('[?2026l')) return;
      this.terminal.write(unshown);
      unshown = '';
    });
    let isRunning = true;
    this.exited = new Promise((resolve) =>
      this.process.onExit((status) => {
        isRunning = false;
        this.terminal.write('', () => resolve(status));
      }),
    );
    onTestFinished(async () => {
      if (isRunning) this.process.kill('SIGKILL');
      await this.exited;
    });
  }

  get lines(): string[] {
    const { active } = this.terminal.buffer;
    const line = (y: number) => active.getLine(active.baseY + y)?.translateToString() ?? '';
    return Array.from({ length: this.terminal.rows }, (_, y) => line(y));
  }

  get text(): string {
    return this.lines.join('\n');
  }

  get cursor(): { x: number; y: number } {
    return { x: this.terminal.buffer.active.cursorX, y: this.terminal.buffer.active.cursorY };
  }

  /** Presses keys. A report that the game ignores goes with each, or several at once would be taken for a paste. */
  send(keys: string): void {
    this.process.write((keys.match(KEY) ?? []).map((key) => BUTTON_UP + key).join(''));
  }

  /** Pastes as a terminal does, with marks round the text or without. */
  paste(text: string, isMarked = true): void {
    this.process.write(isMarked ? `\x1b[200~${text}\x1b[201~` : text);
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(Math.max(2, columns), rows);
    this.process.resize(columns, rows);
  }

  /** Waits until the screen holds a text, or passes a check. */
  async until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const isMet = () => {
      if (typeof wanted === 'function') return wanted();
      return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
    };
    for (const end = performance.now() + PATIENCE; !isMet(); await this.change()) {
      if (performance.now() > end) throw new Error(`Waited for ${wanted}, but the screen shows:\n${this.text}`);
    }
  }

  async press(keys: string, wanted: Parameters<Pty['until']>[0]): Promise<void> {
    this.send(keys);
    await this.until(wanted);
  }

  /** Presses Escape, which acts only once it is clear that no sequence follows. */
  escape(wanted: Parameters<Pty['until']>[0]): Promise<void> {
    return this.press('\x1b', wanted);
  }

  /** Clicks on the first place where a text stands. */
  clickOn(text: string): void {
    const y = this.lines.findIndex((line) => line.includes(text));
    this.send(click(this.lines[y].indexOf(text), y));
  }

  /** Until more is shown, or for a moment, since a check may ask about something else. */
  private change(): Promise<void> {
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(timer);
        listener.dispose();
        resolve();
      };
      const [timer, listener] = [setTimeout(done, MOMENT), this.terminal.onWriteParsed(done)];
    });
  }
}
