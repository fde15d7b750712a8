import { appendFileSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FileFault } from '../../src/engine/faults';
import { isPrintable } from '../../src/engine/words';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { PACKED_LIMIT, UNPACKED_LIMIT } from '../../src/storage/runs/format';
import { listRuns } from '../../src/storage/runs/history';
import { loadRecording } from '../../src/storage/runs/run-file';
import { caverns, edit, forge, newRun, recorded, useFreshHome, winningCommands } from './support';

useFreshHome();

const soundFile = () => recorded(newRun('room', { name: 'Mira' }), winningCommands(newRun('room')).slice(0, 5));
const withLine = (index: number, change: (line: string) => string) => (text: string) =>
  text
    .split('\n')
    .map((line, at) => (at === index ? change(line) : line))
    .join('\n');
const megabyte = gzipSync(Buffer.alloc(2 ** 20));

const HARMS: [string, (path: string) => void, RegExp][] = [
  ['cut in half', (path) => truncateSync(path, statSync(path).size >> 1), /cut short/],
  ['short of one byte', (path) => truncateSync(path, statSync(path).size - 1), /cut short/],
  [
    'with a byte flipped',
    (path) =>
      writeFileSync(
        path,
        readFileSync(path).map((byte, at) => (at === 900 ? ~byte : byte)),
      ),
    /damaged/,
  ],
  ['with a name edited', (path) => edit(path, (text) => text.replace('Mira', 'Lira')), /changed after it was saved/],
  ['with a move added', (path) => appendFileSync(path, gzipSync('["wait",[],{}]\n')), /changed after it was saved/],
  ['of text', (path) => writeFileSync(path, 'Dear diary'), /not a Treasure Caverns run/],
  ['of other gzipped JSON', (path) => writeFileSync(path, gzipSync('{"a":1}\n')), /not a Treasure Caverns run/],
  ['of a newer format', (path) => edit(path, (text) => text.replace(/"version":\d+/, '"version":99')), /newer/],
  ['too large', (path) => truncateSync(path, PACKED_LIMIT + 1), /limit of 64 MB/],
  [
    'too large unpacked',
    (path) => writeFileSync(path, Buffer.concat(new Array(UNPACKED_LIMIT / 2 ** 20 + 1).fill(megabyte))),
    /limit of 128 MB/,
  ],
  [
    'forged with a bad view',
    (path) =>
      forge(
        path,
        withLine(3, () => '["wait",[],{"player":400}]'),
      ),
    /"player" is malformed/,
  ],
  [
    'forged with one bad offer among sound ones',
    (path) =>
      forge(
        path,
        withLine(3, () => '["wait",[],{"offers":[[{"command":"wait"},{"command":7}]]}]'),
      ),
    /"offers" is malformed/,
  ],
  [
    'forged with one bad figure among sound ones',
    (path) =>
      forge(
        path,
        withLine(3, () => '["wait",[],{"figures":{"0":{"glyph":7}}}]'),
      ),
    /"figures" is malformed/,
  ],
  [
    'forged with a bad event',
    (path) =>
      forge(
        path,
        withLine(3, () => '["wait",[{}],{}]'),
      ),
    /a move is malformed/,
  ],
  [
    'forged with a prototype',
    (path) =>
      forge(
        path,
        withLine(3, () => '["wait",[],{"__proto__":{"a":1}}]'),
      ),
    /damaged/,
  ],
  [
    'forged with an unknown game',
    (path) => forge(path, (text) => text.replace('"room"', '"chess"')),
    /header is malformed/,
  ],
];

test.each(HARMS)('a file %s gets one message, is left untouched and hides no other run', (name, harm, message) => {
  const [sound, bad] = [soundFile(), soundFile()];
  harm(bad);
  const bytes = readFileSync(bad);
  for (const open of [loadRecording, ActiveRun.resume]) {
    expect(() => open(bad)).toThrow(FileFault);
    expect(() => open(bad)).toThrow(message);
  }
  const { runs, faults } = listRuns();
  expect(runs.map(({ path }) => path)).toContain(sound);
  // The list doesn't read moves, so a forged one shows only when the run is opened.
  if (!name.startsWith('forged')) expect(faults).toEqual([expect.stringMatching(message)]);
  expect(readFileSync(bad).equals(bytes)).toBe(true);
});

test('a forged state that the game cannot show is refused, and the file left as it is', () => {
  const path = soundFile();
  forge(path, (text) => text.replace(/"state":.*/, '"state":[{}]}'));
  const bytes = readFileSync(path);
  expect(() => ActiveRun.resume(path)).toThrow(/saved state/);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('--verify names the first move that differs, and still fails an edit that changes no move', () => {
  const [moved, redated] = [soundFile(), soundFile()];
  edit(
    moved,
    withLine(4, (line) => line.replace(/^\["[^"]*"/, '["wait"')),
  );
  edit(redated, (text) => text.replace('"started":"2', '"started":"1'));
  expect(caverns(['replay', moved, '--verify'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/move 3 \(wait\) differs/),
  });
  expect(caverns(['replay', redated, '--verify'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('changed after'),
  });
});

test('nothing in a file reaches the terminal as a control code', () => {
  const path = soundFile();
  forge(path, (text) => text.replaceAll('Mira', 'M\\u001b[2J\\r\u009b\\u202ei\\\\u001bra'));
  for (const args of [['replay', path], ['scores'], ['resume', path]]) {
    const { stdout } = caverns(args);
    expect(stdout).toContain('M?[2J???i\\u001bra');
    expect(stdout.split('\n').every(isPrintable)).toBe(true);
  }
});
