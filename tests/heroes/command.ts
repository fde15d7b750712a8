import { spawnSync } from 'node:child_process';

export const command = (args: string[], lines: string[] = []) =>
  spawnSync(process.execPath, ['bin/caverns.js', ...args], {
    input: lines.map((line) => `${line}\n`).join(''),
    encoding: 'utf8',
  });

/** The heroes that these flags print. */
export const rolled = (flags: string, ...more: string[]) =>
  command(['hero', '--json', ...flags.split(' '), ...more])
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
