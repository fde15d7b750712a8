import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DOWN, ENTER, freshHome, Pty, RIGHT, UP } from '../support/pty';
import { caverns, Game, ROOM, STILL, solutionTo } from './support';

async function title(home = freshHome(STILL)) {
  const pty = new Pty([], { home });
  await pty.until('Q quit');
  return pty;
}

/** One click moves to an entry, and a second opens it. */
async function open(pty: Pty, label: string, sign: string | RegExp) {
  if (!pty.text.includes(`› ${label}`)) pty.clickOn(label);
  await pty.until(`› ${label}`);
  pty.clickOn(label);
  await pty.until(sign);
}

test('a new player is asked a name; on return it and the skill are known, and three keys reach the first step', async () => {
  const first = await title();
  await first.press(RIGHT, 'Master Adventurer');
  await first.press(ENTER, 'What is your name?');
  await first.press(`\x15${ENTER}`, "can't be empty");
  await first.press(`Mira${ENTER}`, 'Any key');
  await first.press(' ', 'The village shop');
  await first.press('q', 'Continue');
  first.send('q');
  expect((await first.exited).exitCode).toBe(0);

  const second = await title(first.home);
  await second.press(ENTER + ENTER, /Mira · Master[\s\S]*Mira\? ↑↓→← step/);
  await second.press('q', 'Continue');
  await second.press(DOWN, '› Treasure Caverns');
  await second.press(ENTER.repeat(3), /Mira · Master[\s\S]*Mira\? ↑↓→← step/);
  await second.press('q', 'Continue (2 runs)');
});

test('the seed is in plain sight, and can be typed', async () => {
  const pty = await title();
  await open(pty, 'Seed', 'Which seed?');
  await pty.press(`two words${ENTER}`, 'Seed   two words');
  await open(pty, 'The Dark Room', 'your name');
  await pty.press(ENTER + ENTER, /─ two words ─\n/);
});

test('the daily run takes its seed from the date, and an unfinished one is gone on with', async () => {
  const pty = await title();
  await open(pty, 'Daily run', 'Esc back');
  await pty.press(DOWN + ENTER.repeat(3), /The Dark Room.*daily-\d{4}/);
  await pty.press('q', 'Continue');
  await open(pty, 'Daily run', 'Esc back');
  await pty.press(DOWN + ENTER, /The Dark Room.*daily-\d{4}/);
  await pty.press('q', /Continue\s*\n/);
});

test('scores open their replays, and a damaged file is named, left alone and hides no run', async () => {
  const game = await Game.start(ROOM);
  await game.play(solutionTo(ROOM));
  if (!game.twin.isOver) await game.play(['no']);
  await game.quit();
  const damaged = join(game.pty.home, 'runs', 'torn.run');
  mkdirSync(join(game.pty.home, 'runs'), { recursive: true });
  writeFileSync(damaged, 'junk\x1b[31m');

  const pty = await title(game.pty.home);
  await open(pty, 'Scores', /Scores: The Dark Room, Rookie[\s\S]*Mira/);
  await pty.press(ENTER, `/${game.twin.moves}`);
  await pty.press('qq', 'Daily run');
  await open(pty, 'Replays', /Mira[\s\S]*can’t be read/);
  await pty.press(UP, 'torn.run');
  expect(readFileSync(damaged, 'utf8')).toBe('junk\x1b[31m');
});

test('a run that is open in another window is refused, and the title stays', async () => {
  const game = await Game.start(ROOM);
  await game.pty.press('v', 'Saved');
  const pty = await title(game.pty.home);
  await pty.press(ENTER, /another\s[\s\S]*window/);
  await pty.press(' ', () => !pty.text.includes('another'));
  expect(pty.text).toContain('Continue');
});

test('a saved hero is offered at the start of a run', async () => {
  const home = freshHome(STILL);
  const rolled = caverns(
    home,
    'hero --level 1 --race elf --class wizard --scores 15,14,13,12,10,8 --method direct --name Ysolde --save'.split(
      ' ',
    ),
  );
  expect(rolled.stderr).toBe('');
  const pty = new Pty(['play', 'room'], { home });
  await pty.until('No hero');
  await pty.press(DOWN + ENTER + ENTER, 'Ysolde?');
});

test('a theme picked on the title screen shows at once, and at the next launch', async () => {
  const pageColour = (pty: Pty) => pty.terminal.buffer.active.getLine(0).getCell(0).getBgColor();
  const first = await title();
  expect(pageColour(first)).toBe(16);
  await open(first, 'Theme', 'Theme  light');
  await first.until(() => pageColour(first) === 231);
  first.send('q');
  await first.exited;
  expect(pageColour(await title(first.home))).toBe(231);
});
