import { readFileSync } from 'node:fs';
import { Terminal } from '@xterm/headless';
import { expect, test } from 'vitest';
import { caverns, inHome, jsonLines, newRun, recorded, useFreshHome, winningCommands } from '../runs/support';

useFreshHome();

function wonRun() {
  const run = newRun('room', { name: 'Mira' });
  return { path: recorded(run, winningCommands(run)), run };
}

test('--cast writes the full screen as an asciicast, and never over another file', async () => {
  const { path, run } = wonRun();
  expect(caverns(['replay', path, '--cast', inHome('cast')])).toEqual({ status: 0, stdout: '', stderr: '' });
  const [header, ...frames] = jsonLines(readFileSync(inHome('cast'), 'utf8'));
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  expect(frames.length).toBeGreaterThan(run.moves);
  const times = frames.map(([time]) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));

  // The last line only gives the screen back.
  const terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise<void>((done) =>
    terminal.write(
      frames
        .slice(0, -1)
        .map(([, , text]) => text)
        .join(''),
      done,
    ),
  );
  const screen = Array.from({ length: 24 }, (_, y) => terminal.buffer.active.getLine(y)?.translateToString()).join(
    '\n',
  );
  for (const text of [run.game.title, 'Mira', `${run.moves}/${run.moves}`]) expect(screen).toContain(text);
  expect(caverns(['replay', path, '--cast', path])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
});

test('--at starts the story at that move, with the pack as it stood, and knows where the run ends', () => {
  const { run } = wonRun();
  expect(caverns(['replay', '--at', '3']).stdout).toMatch(/^[^\n]*Mira\nMove 3: .*Pack.*Move 4: /s);
  expect(caverns(['replay', '--at', `${run.moves + 1}`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`has ${run.moves} moves`),
  });
});
