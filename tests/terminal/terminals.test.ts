import { expect, test } from 'vitest';
import { BIN, DOWN, ENTER, freshHome, Pty } from '../support/pty';
import { CAVERNS, Game, ROOM, STILL, solutionTo } from './support';

const SIZES: [number, number][] = [
  [1, 1],
  [300, 100],
  [79, 24],
  [2, 80],
  [120, 40],
  [80, 23],
  [81, 25],
];

/** Takes the screen through every size, and expects it back as it was. */
async function survivesResizing(pty: Pty) {
  const before = pty.text;
  for (const [columns, rows] of SIZES) {
    const sent = pty.output.length;
    pty.resize(columns, rows);
    await pty.until(() => pty.output.includes('[2J', sent));
  }
  pty.resize(20, 5);
  await pty.until(/Window too small\s+20x5, needs 80x24/);
  pty.resize(80, 24);
  await pty.until(() => pty.text === before);
}

test('every screen outlives any size', async () => {
  const game = await Game.start(ROOM);
  const { pty } = game;
  await survivesResizing(pty);
  for (const [key, sign] of [
    ['m', 'Any key'],
    ['h', 'Esc close'],
    ['k', 'Esc back'],
    ['i', 'Any key'],
    ['j', 'Any key'],
  ]) {
    await pty.press(key, sign);
    await survivesResizing(pty);
    await pty.press(ENTER, 'Mira?');
  }
  await game.play(solutionTo(ROOM));
  if (!game.twin.isOver) await game.play(['no']);
  await game.toEndScreen();
  await pty.until('Q quit');
  await survivesResizing(pty);
  await pty.press('w ', 'Space play');
  await survivesResizing(pty);
});

test('a launch at 1x1 waits for room, and the title, its lists and the shop outlive any size', async () => {
  const pty = new Pty([], { home: freshHome(STILL), size: [1, 1] });
  await pty.until(() => pty.output.includes('[?1049h'));
  pty.resize(80, 24);
  await pty.until('Q quit');
  await survivesResizing(pty);
  for (const sign of ['What is your name?', 'Any key', 'Esc leave']) {
    await pty.press(ENTER, sign);
    await survivesResizing(pty);
  }
  await pty.press(`${ENTER}d`, 'Esc back');
  await survivesResizing(pty);
});

test('a terminal that reports no size is taken for 80x24', async () => {
  const command = `stty rows 0 cols 0; "${process.execPath}" "${BIN}" play room --quick --name Mira`;
  const pty = new Pty(['-c', command], { program: 'sh' });
  await pty.until('Quit');
  expect(pty.lines[23]).toContain('Mira?');
});

test('a larger terminal buys a larger map and a longer log', async () => {
  const { pty, twin } = await Game.start(CAVERNS, { size: [120, 40] });
  for (const row of twin.view.chart.large) expect(pty.text).toContain(row);
  expect(37 - pty.lines.findIndex((line) => line.includes(' Log '))).toBeGreaterThan(10);
});

const stylesIn = (output: string) =>
  new Set(output.split('\x1b').flatMap((piece) => /^\[([\d;]*)m/.exec(piece)?.[1].split(';') ?? []));

test.each([
  ['NO_COLOR', { NO_COLOR: '1' }, '', /^(|1|4|7|22|24|27)$/],
  ['the Linux console', { TERM: 'linux' }, '', /^(|1|4|7|22|24|27|3\d|4\d)$/],
  ['a light background', { TERM: 'xterm-kitty' }, 'theme = "light"', /^\d*$/],
  ['colour-blind colours', { TERM: 'tmux-256color', COLORTERM: 'truecolor' }, 'theme = "colour-blind"', /^\d*$/],
])('the room is won with %s', async (_, env, settings, allowed) => {
  const game = await Game.start(ROOM, { env, home: freshHome(STILL + settings) });
  await game.play(solutionTo(ROOM));
  const styles = stylesIn(game.pty.output);
  for (const style of styles) expect(style).toMatch(allowed);
  if ('TERM' in env && env.TERM === 'linux') expect(styles).not.toContain('38');
});

test('under LANG=C nothing but ASCII is sent, from the title to the end screen', async () => {
  const env = { LANG: 'C', TERM: 'screen-256color' };
  const game = await Game.start(ROOM, { env });
  await game.play(solutionTo(ROOM));
  if (!game.twin.isOver) await game.play(['no']);
  await game.toEndScreen();
  const title = new Pty([], { home: freshHome(STILL), env });
  await title.until('T  R  E  A  S  U  R  E');
  await title.press(DOWN.repeat(4) + ENTER, 'Every run');
  expect([...(game.pty.output + title.output)].filter((character) => character > '~')).toEqual([]);
});

test.each(['alacritty', 'foot', 'screen', 'no-such-terminal'])(
  '%s gets the same screen, and no noise',
  async (TERM) => {
    const [usual, other] = [await Game.start(ROOM), await Game.start(ROOM, { env: { TERM } })];
    await other.pty.until(() => other.showsTwin() && other.pty.text === usual.pty.text);
    expect(other.pty.output.startsWith('\x1b[')).toBe(true);
  },
);

test.each(['{bold}{/}"\\', '🦊漢字e\u0301', 'किताब', '__proto__'])(
  'the name %s stays text, and moves no border',
  async (name) => {
    const pty = new Pty(['play', 'room', '--quick', '--name', name, '--seed', name]);
    await pty.until('Quit');
    expect(pty.lines[23].replaceAll(' ', '')).toContain(`${name}?`);
    const cells = pty.terminal.buffer.active;
    for (let y = 1; y <= 20; y++) expect(cells.getLine(y).getCell(40).getChars()).toMatch(/[│├]/);
  },
);
