import { createInterface } from 'node:readline';

/** Lines from standard input, with a prompt if a person is typing them. The terminal does its own line editing. */
export class Input {
  readonly isTyped = process.stdin.isTTY === true;
  private readonly reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private putBack: string | undefined;

  /** Null at the end of input. */
  async next(prompt: string): Promise<string | null> {
    if (this.isTyped) process.stdout.write(prompt);
    const line = this.putBack ?? (await this.lines.next()).value ?? null;
    this.putBack = undefined;
    return line;
  }

  unread(line: string): void {
    this.putBack = line;
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }
}
