/** A file that can't be used, or a failed check. The message is the whole report; the exit code is 1. */
export class FileFault extends Error {
  override name = 'FileFault';

  constructor(file: string, problem: string, line?: number) {
    super(`${file}${line === undefined ? '' : `, line ${line}`}: ${problem}`);
  }
}

/** A flag or an argument that makes no sense. The exit code is 2. */
export class UsageFault extends Error {
  override name = 'UsageFault';
}
