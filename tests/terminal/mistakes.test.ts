import { expect, test } from 'vitest';
import { columns } from '../../src/ui/columns';
import { ENTER, freshHome, Pty } from '../support/pty';
import { bot, CAVERNS, findRun, Game, LET_GO, ROOM, STILL } from './support';

test.each([true, false])('a paste is no move, and closes no page (marked: %s)', async (isMarked) => {
  const game = await Game.start(CAVERNS);
  expect(game.pty.terminal.modes.bracketedPasteMode).toBe(true);
  game.pty.paste('anyway, see you\r', isMarked);
  await game.pty.until('Pasted text is ignored');
  await game.pty.press('h', 'KEYS');
  game.pty.paste('anyway', isMarked);
  await game.pty.press('z', () => !game.pty.text.includes('KEYS'));
  expect(game.pty.text).not.toContain('Z does nothing');
  expect(await game.quit()).toEqual([]);
});

test('a paste is text for a field, and does not accept it', async () => {
  const pty = new Pty(['play', 'room'], { home: freshHome(STILL) });
  await pty.until('What is your name?');
  pty.paste('Mira\tthe\r');
  await pty.until(/your name[\s\S]*Mira the/);
  await pty.press(` Bold${ENTER}${ENTER}`, 'Mira the Bo');
});

test('keys typed ahead answer no question, and Y and N can be rebound', async () => {
  const { world, commands } = findRun('room', 'rookie', bot('careful'), (run) => run.view.question !== null);
  const game = await Game.after(world, commands.slice(0, -1), {
    home: freshHome(`${STILL}[keys]\nyes = "д"\nno = ["т", "n"]`),
  });
  const key = game.keyFor(commands.at(-1));
  game.twin.play(commands.at(-1));
  await game.pty.press(`${key}д`, () => game.showsTwin());
  await game.pty.press('y', 'Answer Д for yes or Т for no');
  game.pty.send(`${LET_GO}Т`);
  expect(await game.quit()).toEqual([...commands, 'no']);
});

test('Escape answers no, and quitting leaves the question standing', async () => {
  const game = await Game.after(CAVERNS, ['use sword', 'drop sword']);
  expect(game.pty.text).toContain('Yes or no?');
  await game.pty.escape(() => !game.pty.text.includes('Yes or no?'));
  await game.pty.until('Mira?');
  game.twin.play('no');
  await game.play(['drop sword']);
  expect(await game.quit()).toEqual(['use sword', 'drop sword', 'no', 'drop sword']);
});

test("Escape gives no answer on a room's way out, where a no ends the run", async () => {
  const isOut = (run) => run.view.question?.startsWith('You are out!');
  const { world, commands } = findRun('room', 'rookie', bot('careful'), isOut);
  const game = await Game.after(world, commands);
  await game.pty.escape('Answer Y for yes');
  expect(await game.quit()).toEqual(commands);
});

test('a letter of another keyboard layout gets a word about the layout', async () => {
  const { pty } = await Game.start(ROOM);
  await pty.press('у', 'У is from another keyboard layout');
});

test('inside GNU screen no true colour is sent, whatever COLORTERM was inherited', async () => {
  const { pty } = await Game.start(CAVERNS, { env: { TERM: 'screen-256color', STY: '1.pts', COLORTERM: 'truecolor' } });
  expect(pty.output).toMatch(/48;5;/);
  expect(pty.output).not.toMatch(/[34]8;2;/);
  const outside = await Game.start(CAVERNS, { env: { COLORTERM: 'truecolor' } });
  expect(outside.pty.output).toMatch(/48;2;/);
});

test('columns line up by the width of their text', () => {
  expect(
    columns([
      ['漢字', 'a'],
      ['किताब', 'b'],
      ['e\u0301', 'c'],
    ]),
  ).toEqual(['漢字   a', 'किताब  b', 'e\u0301      c']);
});
