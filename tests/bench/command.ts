import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { median } from './figures';

export const BIN = join(__dirname, '../../bin/caverns.js');

const SCRATCH = mkdtempSync(join(tmpdir(), 'caverns-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }));

export const freshFolder = () => mkdtempSync(join(SCRATCH, 'home-'));

/** All that any measured program is given, so that nothing like NODE_EXTRA_CA_CERTS slows its start. */
export const envFor = (home: string) => ({
  PATH: process.env.PATH ?? '',
  LANG: 'C.UTF-8',
  HOME: home,
  CAVERNS_HOME: home,
});

export function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

// Not `resourceUsage().maxRSS`, which a process inherits from the one that started it.
const WITH_PEAK = `
  process.on('exit', () => console.error(/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]));
  require(process.argv[1]);`;

/** The built program from launch to exit, with its output going to a file. Of several launches, the median counts. */
export function caverns(args: string[], { home = freshFolder(), launches = 1, mayFail = false, input = '' } = {}) {
  const path = join(SCRATCH, 'output');
  const peaks: number[] = [];
  const launch = () => {
    const output = openSync(path, 'w');
    const { status, stderr } = spawnSync(process.execPath, ['-e', WITH_PEAK, BIN, ...args], {
      env: envFor(home),
      input,
      stdio: ['pipe', output, 'pipe'],
      encoding: 'utf8',
    });
    closeSync(output);
    if (status !== 0 && !mayFail) throw new Error(`caverns ${args.join(' ')}: ${stderr}`);
    peaks.push(Number(stderr.trim().split('\n').at(-1)) / 1024);
  };
  const time = median(Array.from({ length: launches }, () => timed(launch)));
  return { time, megabytes: median(peaks), output: () => readFileSync(path, 'utf8') };
}

/** The built program, left running. `next` sends it a line, if given one, and times the wait for its next line of JSON. */
export function dialogue(args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args], { env: envFor(freshFolder()) });
  const exit = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async next(line?: string) {
      const start = performance.now();
      if (line) child.stdin.write(`${line}\n`);
      const { value } = await lines.next();
      return { time: performance.now() - start, reply: JSON.parse(value) };
    },
    close() {
      child.stdin.end();
      return exit;
    },
  };
}
