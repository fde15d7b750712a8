import { expect, test } from 'vitest';
import { BOTS } from '../../src/engine/game';
import { caverns, jsonLines, useFreshHome } from '../runs/support';

useFreshHome();

test('solve gives the same lines, in order, on any number of threads', () => {
  const [one, three] = ['1', '3'].map((jobs) =>
    caverns(['solve', 'room', '--seeds', '1..5', '--json', '--jobs', jobs]),
  );
  expect(jsonLines(one.stdout).map(({ seed }) => seed)).toEqual(['1', '2', '3', '4', '5']);
  expect(three).toEqual(one);
});

test('simulate gives the same tally on any number of threads, for more seeds than are handed out at once', () => {
  const [one, two] = ['1', '2'].map((jobs) =>
    caverns(['simulate', 'room', '--seeds', '1..70', '--bot', 'reckless', '--json', '--jobs', jobs]),
  );
  expect(JSON.parse(one.stdout).games).toBe(70);
  expect(two).toEqual(one);
});

test.each(BOTS)('simulate has a %s bot', (bot) => {
  expect(caverns(['simulate', 'room', '--seeds', '1..1', '--bot', bot]).stdout).toMatch(`The ${bot} bot won`);
});

test.each([
  ['no/such.txt', 1, 'caverns: no/such.txt: no such file or directory\n'],
  ['moon', 2, expect.stringMatching(/^caverns: --map must be .*\n$/)],
])('a fault in a thread is reported as any other: --map %s', (map, status, stderr) => {
  expect(caverns(['solve', '--seeds', '1..9', '--jobs', '2', '--map', map])).toEqual({ status, stdout: '', stderr });
});

test.each(['0', '1.5', '9999'])('--jobs %s is refused', (jobs) => {
  expect(caverns(['simulate', '--jobs', jobs]).status).toBe(2);
});
