import { readdirSync, readFileSync } from 'node:fs';
import { type IPty, spawn } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';

const SIZE = { cols: 80, rows: 24 };
/** A frame is finished at the last byte before this many milliseconds of silence. */
const SILENCE = 10;
const NO_ANSWER = 250;
const PATIENCE = 120_000;

export interface Frame {
  time: number;
  bytes: number;
}

/** Any program in a pty, with one clock for all. Its screen is emulated only between measurements. */
export class TimedPty {
  readonly terminal = new Terminal({ ...SIZE, allowProposedApi: true });
  private readonly process: IPty;
  private readonly exited: Promise<unknown>;
  private unread = '';
  private since = performance.now();
  private lastByte = 0;
  private hasExited = false;
  private onData = () => {};

  constructor([file, ...args]: string[], env: Record<string, string>) {
    this.process = spawn(file, args, { ...SIZE, name: 'xterm-256color', env, cwd: env.HOME });
    this.process.onData((data) => {
      this.lastByte = performance.now();
      this.unread += data;
      this.onData();
    });
    this.exited = new Promise((resolve) => this.process.onExit(resolve)).then(() => {
      this.hasExited = true;
    });
  }

  get lines(): string[] {
    const { active } = this.terminal.buffer;
    return Array.from({ length: SIZE.rows }, (_, y) => active.getLine(active.baseY + y)?.translateToString() ?? '');
  }

  /** The time from the launch to the end of the first frame that shows this text. */
  async launched(sign: string): Promise<number> {
    while (!this.lines.some((line) => line.includes(sign))) {
      if (performance.now() - this.since > PATIENCE) throw new Error(`No "${sign}" in:\n${this.lines.join('\n')}`);
      await this.frame(SILENCE);
    }
    return this.lastByte - this.since;
  }

  press(key: string, silence = SILENCE): Promise<Frame> {
    this.since = performance.now();
    this.process.write(key);
    return this.frame(silence);
  }

  get megabytes(): number {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.process.pid}/status`, 'utf8'))?.[1]) / 1024;
  }

  /** Milliseconds on a processor so far, over all its threads. */
  get cpu(): number {
    const tasks = `/proc/${this.process.pid}/task`;
    const nanoseconds = (task: string) => Number.parseInt(readFileSync(`${tasks}/${task}/schedstat`, 'utf8'), 10);
    return readdirSync(tasks).reduce((sum, task) => sum + nanoseconds(task), 0) / 1e6;
  }

  async leave(signal = 'SIGKILL'): Promise<void> {
    this.process.kill(signal);
    await this.exited;
  }

  private async frame(silence: number): Promise<Frame> {
    if (this.hasExited) throw new Error(`The program has ended, showing:\n${this.lines.join('\n')}`);
    await new Promise<void>((resolve) => {
      let timer = setTimeout(resolve, NO_ANSWER);
      this.onData = () => {
        clearTimeout(timer);
        if (silence === 0) resolve();
        else timer = setTimeout(resolve, silence);
      };
    });
    const [output, time] = [this.unread, this.lastByte - this.since];
    this.unread = '';
    await new Promise<void>((resolve) => this.terminal.write(output, resolve));
    return { time, bytes: Buffer.byteLength(output) };
  }
}
