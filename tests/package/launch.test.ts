import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { CodeCache, nodeBuild } from '../../src/storage/code-cache';
import { freshHome } from '../support/pty';

const ROOT = join(__dirname, '..', '..');

/** A copy of the built program that has never been launched. */
function installed() {
  const folder = freshHome();
  const filter = (path: string) => !path.endsWith('.cache');
  for (const part of ['bin', 'dist']) cpSync(join(ROOT, part), join(folder, part), { recursive: true, filter });
  const launch = (...flags: string[]) =>
    spawnSync(process.execPath, [...flags, join(folder, 'bin', 'caverns.js'), '--version'], { encoding: 'utf8' });
  const [bundle, cache] = ['caverns.js', 'caverns.cache'].map((file) => join(folder, 'dist', 'lib', file));
  return { folder, bundle, cache, launch };
}

/** An installation whose cache holds code that prints "cached", for a bundle of the same length that prints "source". */
function withTelltaleCache() {
  const program = installed();
  writeFileSync(program.bundle, 'console.log("cached")');
  program.launch();
  const code = new CodeCache(program.cache, nodeBuild(), readFileSync(program.bundle)).read();
  writeFileSync(program.bundle, 'console.log("source")');
  const sealFor = (build: string) => new CodeCache(program.cache, build, readFileSync(program.bundle)).write(code);
  return { ...program, sealFor };
}

test('a code cache made by this Node for this bundle is used', () => {
  const { launch, sealFor } = withTelltaleCache();
  sealFor(nodeBuild());
  expect(launch().stdout).toBe('cached\n');
});

test('one made for another bundle is not', () => {
  expect(withTelltaleCache().launch().stdout).toBe('source\n');
});

test('one made by another build of Node is not', () => {
  const { launch, sealFor } = withTelltaleCache();
  sealFor(nodeBuild().replace(process.versions.node, '20.0.0'));
  expect(launch().stdout).toBe('source\n');
});

test('the game starts with a damaged code cache, and where none can be written', () => {
  const damaged = installed();
  damaged.launch();
  writeFileSync(damaged.cache, readFileSync(damaged.cache).fill(7, 5000, 20_000));
  const blocked = installed();
  mkdirSync(blocked.cache);
  for (const { launch } of [damaged, blocked])
    expect(launch()).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('the code cache takes in a function that only a later launch calls', () => {
  const { bundle, cache, launch } = installed();
  const calls = (count: number) => 'Math.abs(process.pid);'.repeat(count);
  writeFileSync(bundle, `${calls(20_000)} function rare() { ${calls(200)} } if (process.execArgv.length) rare();`);
  launch();
  const first = readFileSync(cache).length;
  launch('--no-warnings');
  expect(readFileSync(cache).length).toBeGreaterThan(first);
});

test("each game's code cache is apart from the other commands'", () => {
  const { folder } = installed();
  for (const args of [['play', '-h'], ['play', 'room', '-h'], ['hero', '-h'], ['nonsense']])
    spawnSync(process.execPath, [join(folder, 'bin', 'caverns.js'), ...args]);
  const caches = readdirSync(join(folder, 'dist', 'lib')).filter((name) => name.endsWith('.cache'));
  expect(caches).toEqual(['caverns.cache', 'play-caverns.cache', 'play-room.cache']);
});

test('an old Node is told the version needed', () => {
  const { folder, launch } = installed();
  const disguise = join(folder, 'disguise.js');
  writeFileSync(disguise, "Object.defineProperty(process.versions, 'node', { value: '24.11.0' })");
  const { status, stderr } = launch('--require', disguise);
  expect(status).toBe(1);
  expect(stderr).toContain('needs Node 26 or later, and this is Node 24.11.0');
});

test("V8's flags are left alone", () => {
  for (const file of ['caverns.js', 'launch.js'])
    expect(readFileSync(join(ROOT, 'dist', 'lib', file), 'utf8').includes('setFlagsFromString')).toBe(false);
});
