import { FileFault } from '../../engine/faults';

const LINE_LIMIT = 10_000;

/** Node's own line reader has no limit, and would hold a line of any length in memory. */
async function* standardLines(): AsyncGenerator<string, undefined> {
  let [unfinished, count] = ['', 0];
  const checked = (line: string): string => {
    if (line.length <= LINE_LIMIT) return line;
    throw new FileFault('standard input', `longer than the limit of ${LINE_LIMIT} characters`, count + 1);
  };
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const lines = `${unfinished}${chunk}`.split(/\r?\n|\r(?!$)/);
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      yield checked(line);
      count++;
    }
    checked(unfinished);
  }
  if (unfinished) yield unfinished;
}

/** Lines from standard input, with a prompt if a person is typing them. The terminal does its own line editing. */
export class Input {
  readonly isTyped = process.stdin.isTTY === true;
  private readonly lines = standardLines();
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
    process.stdin.destroy();
  }
}
