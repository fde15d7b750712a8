import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { COMMANDS } from '../../src/cli/commands';
import { BIN, caverns, useFreshHome } from '../runs/support';

useFreshHome();

test.each([
  ['dance', 2, '"dance" is not a command'],
  ['constructor', 2, 'is not a command'],
  ['--loud', 2, 'no flag --loud'],
  ['play chess', 2, 'caverns or room'],
  ['play room again', 2, 'no use for "again"'],
  ['play --seed', 2, '--seed needs a value'],
  ['play --seed --quick', 2, '--seed needs a value'],
  ['play --seed 1 --seed 2', 2, 'given twice'],
  ['play --quick=no', 2, '--quick takes no value'],
  ['play --skill god', 2, 'rookie, adventurer or master'],
  ['play --daily --seed 1', 2, "can't be used together"],
  ['play --name \x1b[2J', 2, '--name: A name can'],
  [`play --seed ${'x'.repeat(201)}`, 2, 'at most 200'],
  ['play room --map mine', 2, '--map is for the caverns'],
  ['world --seeds 9..1', 2, 'backward'],
  ['solve --seeds 1-9', 2, 'as in 1..100'],
  ['simulate --seeds 007..010', 2, 'as in 1..100'],
  ['simulate --bot lucky', 2, 'careful, clumsy, recipe or reckless'],
  ['replay --at soon', 2, '--at must be'],
  ['replay nowhere', 1, 'nowhere: no such file'],
  ['replay .', 1, 'not a file'],
  ['resume', 1, 'no unfinished run'],
  ['play --record no/such/folder', 1, 'no such file or directory'],
  ['play --map no/such.txt', 1, 'no such file or directory'],
  ['play --hero Nobody', 1, 'no such saved hero'],
])('%j exits %i with one line', (line, code, cause) => {
  const { status, stdout, stderr } = caverns(line.split(' '));
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toMatch(/^caverns: [ -~]+\n$/);
  expect(stderr).toContain(cause);
});

test.each(Object.keys(COMMANDS))('%s has --help', (name) => {
  expect(caverns([name, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: caverns ${name}`),
  });
});

test('--version works anywhere, and a bare command off a terminal lists the commands', () => {
  expect(caverns(['solve', '--version']).stdout).toBe(`${version}\n`);
  expect(caverns([])).toMatchObject({ status: 0, stdout: expect.stringContaining('simulate') });
});

test('a closed pipe ends an endless job quietly', async () => {
  const child = spawn(process.execPath, [BIN, 'world', 'room', '--seeds', '1..999999999999', '--json']);
  const [exited, stderr] = [once(child, 'exit'), text(child.stderr)];
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await exited, await stderr]).toEqual([[0, null], '']);
});

test("a flag's value is never taken for a request for help or the version", () => {
  expect(JSON.parse(caverns(['world', 'room', '--seed', '-h', '--json']).stdout).seed).toBe('-h');
  for (const value of ['--help', '--version'])
    expect(caverns(['world', '--seed', value])).toMatchObject({ status: 2, stdout: '' });
});
