import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { bin, name, version } from '../../package.json';
import { GAME_IDS } from '../../src/engine/game';
import { freshHome, Pty } from '../support/pty';

const ROOT = join(__dirname, '..', '..');

/** Packs a copy of the clone, since packing builds afresh and other tests are running the build that is here. */
function unpackedTarball() {
  const [clone, elsewhere] = [freshHome(), freshHome()];
  const filter = (path: string) => !['.git', 'dist', 'node_modules'].includes(relative(ROOT, path));
  cpSync(ROOT, clone, { recursive: true, filter });
  mkdirSync(join(clone, 'dist', 'lib'), { recursive: true });
  writeFileSync(join(clone, 'dist', 'lib', 'caverns.cache'), 'left by a launch');
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'), 'junction');
  execSync(`npm pack --silent --pack-destination "${elsewhere}"`, { cwd: clone });
  execSync(`tar -xzf ${name}-${version}.tgz`, { cwd: elsewhere });
  return join(elsewhere, 'package');
}

test('the tarball plays both games with nothing else installed, and carries every licence', async () => {
  const folder = unpackedTarball();
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  const held = readdirSync(folder).filter((entry) => !entry.endsWith('.md'));
  expect(held.sort()).toEqual(['LICENSE', 'assets', 'bin', 'dist', 'package.json']);
  expect(JSON.parse(read('package.json')).dependencies).toBeUndefined();
  for (const library of ['blessed', 'blessed-contrib', 'rot-js', 'valibot'])
    expect(read('dist/LICENSES.txt')).toMatch(new RegExp(`^${library} \\d`, 'm'));
  for (const author of ['Vangie Du', 'Masaki Komagata', 'Mathias Bynens'])
    expect(read('dist/LICENSES.txt')).toContain(author);
  for (const section of read('dist/LICENSES.txt').split('-'.repeat(80))) expect(section).toMatch(/warrant/i);
  expect(readdirSync(join(folder, 'dist', 'lib')).filter((file) => !file.endsWith('.js'))).toEqual([]);

  const caverns = `"${process.execPath}" "${join(folder, bin.caverns)}"`;
  const run = (args: string, input = '') =>
    execSync(`${caverns} ${args}`, { env: { CAVERNS_HOME: freshHome() }, input, encoding: 'utf8', maxBuffer: 2 ** 26 });
  for (const game of GAME_IDS) {
    const { commands } = JSON.parse(run(`solve ${game} --seed ember --json`));
    const answers = run(`play ${game} --seed ember --quick --json`, commands.join('\n')).trim().split('\n');
    expect(JSON.parse(answers[answers.length - 1]).outcome).toBe('won');

    const pty = new Pty([join(folder, bin.caverns), 'play', game, '--quick'], { program: process.execPath });
    await pty.until('Stranger?');
    pty.send('q');
    expect((await pty.exited).exitCode).toBe(0);
  }
  expect(run('hero --level 1 --race elf --class fighter --method 4d6')).toContain('Elf');
});
