import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { freshHome } from '../support/pty';

const ROOT = join(__dirname, '..', '..');

test('the game starts with a damaged code cache, or with none', () => {
  const copy = freshHome();
  for (const folder of ['bin', 'dist']) cpSync(join(ROOT, folder), join(copy, folder), { recursive: true });
  const launch = () =>
    spawnSync(process.execPath, [join(copy, 'bin', 'caverns.js'), '--version'], { encoding: 'utf8' });
  const cache = join(copy, 'dist', 'lib', 'caverns.cache');
  writeFileSync(cache, readFileSync(cache).fill(7, 5000, 60_000));
  expect(launch().stdout.trim()).toBe(version);
  rmSync(cache);
  expect(launch().stdout.trim()).toBe(version);
});
