import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLessons } from '../../src/storage/lessons';
import { click, DOWN, ENTER, freshHome, Pty, RIGHT, TAB, UP } from '../support/pty';
import { caverns, LET_GO, STILL } from '../terminal/support';

const BACKSPACE = '\x7f';
const lessons = loadLessons();

/** Presses keys one at a time, as a player who reads would, until the panes beside the cave say something. */
async function press(pty: Pty, keys: string | string[], words: string) {
  const squeezed = (text: string) => text.replace(/[\s│]+/g, '');
  for (const key of keys) pty.send(LET_GO + key);
  await pty.until(() => squeezed(pty.lines.map((line) => line.slice(41)).join('')).includes(squeezed(words)));
}

async function throwStone(pty: Pty) {
  await pty.press('r', '› Stone');
  await pty.press(ENTER, 'Enter do it');
}

test('every lesson is passed by doing what the coach says, and no run is kept', { timeout: 120_000 }, async () => {
  const pty = new Pty(['learn'], { home: freshHome(STILL) });
  const pass = async (keys: string | string[], next: string) => {
    await press(pty, keys, 'Passed.');
    await pty.press(ENTER, next);
  };
  await press(pty, '', 'Douse yours with L');
  await press(pty, 'l', 'Step round the marks');
  await press(pty, [UP, UP, ...Array(5).fill(RIGHT), UP, RIGHT, RIGHT, RIGHT], 'now list Ambush');
  await pass('a', 'Lesson 2 of 9');

  await throwStone(pty);
  await press(pty, ENTER, 'too far off to help');
  await pass('a', 'Lesson 3 of 9');

  await press(pty, [RIGHT, RIGHT], 'hold your ground');
  await press(pty, '..', 'You are above it');
  await pass('a', 'Lesson 4 of 9');

  await throwStone(pty);
  await press(pty, ENTER, 'helpers are crushed');
  await pass('a', 'Lesson 5 of 9');

  await press(pty, [DOWN], 'hit the pillar');
  await pass('a', 'Lesson 6 of 9');

  await press(pty, '....', 'in its face');
  await press(pty, 'l', 'It is dazzled');
  await pass('a', 'Lesson 7 of 9');

  await press(pty, 'se', 'There they are');
  await press(pty, 't', 'Put on the Boots');
  await press(pty, 'y', 'Now home');
  await pty.press('g', "› C Pilgrims' Porch");
  await pass(ENTER, 'Lesson 8 of 9');

  await pass([...Array(5).fill(RIGHT), ...Array(4).fill(UP)], 'Lesson 9 of 9');

  await press(pty, 'c', 'aim a pebble');
  await pty.press('r', 'Enter do it');
  await pty.until(/Tip: It sleeps beside/);
  await pty.press(click(8, 9), /3 north, 3 east: /);
  await press(pty, ENTER, 'It stumbles');
  await press(pty, '....', 'walk east to the key');
  await pass(Array(8).fill(RIGHT), 'That was the last lesson');
  expect((await pty.exited).exitCode).toBe(0);
  expect(existsSync(join(pty.home, 'runs'))).toBe(false);
});

test("a slip is told and retried with one key, lessons can be skipped or picked, and the keys are the player's", async () => {
  const pty = new Pty(['learn', '5'], { home: freshHome(`${STILL}[keys]\nattack = "z"\n`) });
  await press(pty, '', 'will charge');
  await press(pty, '.', 'A slip. You ended your move on a mark');
  await press(pty, ENTER, 'will charge');
  await press(pty, [UP], 'Attack with Z');
  await press(pty, BACKSPACE, 'will charge');
  await pty.press(TAB, 'Lesson 6 of 9');
  await pty.escape('› 6. Dazzle');
  await pty.press(DOWN + ENTER, 'Lesson 7 of 9');
  pty.send('q');
  expect((await pty.exited).exitCode).toBe(0);
});

test('a new player is offered the lessons once, and the title screen keeps them', async () => {
  const first = new Pty([]);
  await first.until('New here?');
  await first.press('y', 'Lesson 1 of 9');
  await first.press('q', '› Treasure Caverns');

  const second = new Pty([], { home: first.home });
  await second.until('Q quit');
  await second.press(DOWN.repeat(6), '› Lessons');
  await second.press(ENTER, 'Lesson 1 of 9');

  const third = new Pty(['play']);
  await third.until('New here?');
  await third.press('n', 'What is your name?');
});

test('plain mode plays them all, and starts again by itself after a slip', () => {
  const home = freshHome();
  const script = ['attack', 'yes', 'again', ...lessons.flatMap(({ way }) => way)];
  const { stdout, status } = caverns(home, ['learn'], script.join('\n'));
  expect(status).toBe(0);
  expect(stdout).toContain('Coach: The Ogre faces you, and sees a lantern from far off. Douse yours with "lamp".');
  expect(stdout.match(/^A slip:/gm)).toHaveLength(1);
  expect(stdout.match(/^Passed:/gm)).toHaveLength(lessons.length);
  expect(existsSync(join(home, 'runs'))).toBe(false);
});

test('plain mode offers them once to a new player who is typing, and goes on to the run after them', async () => {
  const home = freshHome();
  expect(caverns(freshHome(), ['play', 'room'], 'Mira').stdout).not.toContain('New here?');
  const first = new Pty(['play', 'room', '--plain'], { home });
  await first.until('New here?');
  first.paste(`yes\r${'skip\r'.repeat(lessons.length)}`, false);
  await first.until('What is your name?');
  expect(first.output).toContain(`Lesson ${lessons.length} of`);
  const second = new Pty(['play', 'room', '--plain'], { home });
  await second.until('What is your name?');
  expect(second.output).not.toContain('New here?');
});

test('in plain mode, no goes on to the run, and quitting the lessons starts none', async () => {
  const home = freshHome();
  const [declining, quitting] = [new Pty(['play', '--plain']), new Pty(['play', '--plain'], { home })];
  for (const pty of [declining, quitting]) await pty.until('New here?');
  declining.paste('no\r', false);
  await declining.until('What is your name?');
  quitting.paste('y\rquit\r', false);
  expect(await quitting.exited).toMatchObject({ exitCode: 0 });
  expect(existsSync(join(home, 'runs'))).toBe(false);
});

test('a lesson that does not exist is a usage error', () => {
  const { stderr, status } = caverns(freshHome(), ['learn', '10']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('from 1 to 9')]);
});

test('Escape answers a question, and stays in the lesson', async () => {
  const pty = new Pty(['learn', '7'], { home: freshHome(STILL) });
  await pty.until('Lesson 7 of 9');
  await press(pty, 'se', 'There they are');
  await press(pty, 't', 'Put on the Boots');
  await pty.escape(() => !pty.text.includes('Yes or no?') && pty.text.includes('Lesson 7 of 9'));
  await press(pty, '', 'Now home');
});
