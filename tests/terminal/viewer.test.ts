import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRecording } from '../../src/storage/runs/run-file';
import { click, END, ENTER, freshHome, HOME, LEFT, Pty, RIGHT, UP } from '../support/pty';
import { caverns, Game, ROOM, STILL } from './support';

function recorded(game: string) {
  const home = freshHome(STILL);
  const file = join(home, 'won.run');
  // Watching needs no rules, and the caverns take seconds to solve.
  if (game === 'caverns') copyFileSync(join(__dirname, '../fixtures/rules-1/runs/way-home.run'), file);
  else expect(caverns(home, ['solve', game, '--seed', 'ember', '--record', file]).status).toBe(0);
  const recording = loadRecording(file);
  const at = (move: number) => new RegExp(`Move +${move}/${recording.length}[\\s\\S]*Q quit`);
  const open = async (move: number) => {
    const pty = new Pty(['replay', file, '--at', `${move}`], { home });
    await pty.until(at(move));
    return pty;
  };
  return { home, file, recording, at, open };
}

test.each(['room', 'caverns'])('%s: seeking, stepping and rewinding to a move show one screen', async (game) => {
  const { recording, at, open } = recorded(game);
  const move = recording.length >> 1;
  const pty = await open(move);
  const { text } = pty;
  const isSame = () => pty.text === text;
  await pty.press(HOME, at(0));
  await pty.press(RIGHT.repeat(move), isSame);
  await pty.press(END, at(recording.length));
  await pty.press(LEFT.repeat(recording.length - move), isSame);
  await pty.press(`g0${ENTER}`, at(0));
  await pty.press(`g99999${ENTER}`, `Type a number from 0 to ${recording.length}`);
  await pty.press(`\x15${move}${ENTER}`, isSame);
});

test('it jumps between fights and caves, seeks by a click, and plays to the end', async () => {
  const { recording, at, open } = recorded('caverns');
  const pty = await open(0);
  await pty.press('[', 'no earlier fight');
  const fight = recording.find('fight', 0, 1);
  await pty.press(']', at(fight));
  await pty.press('.', at(recording.find('place', fight, 1)));
  await pty.press('[', at(fight));
  await pty.press(click(9, 22), at(0));
  await pty.press(`${END + LEFT.repeat(9) + UP.repeat(9)} `, at(recording.length));
  await pty.until('32×');
});

test('revealing shows what was hidden, and taking over starts an unranked run from that move', async () => {
  const { home, open } = recorded('room');
  const pty = await open(2);
  const chests = () => pty.lines.slice(1, 21).filter((line) => line.slice(0, 40).includes('$')).length;
  const known = chests();
  await pty.press('r', () => chests() > known);
  await pty.press('t', 'Stranger?');
  pty.send('.q');
  await pty.exited;
  expect(caverns(home, ['scores']).stdout).toMatch(/ 3 .*unranked: taken over/);
});

test('revealing an unfinished run asks first, and marks it as helped', async () => {
  const game = await Game.start(ROOM);
  await game.play(['wait']);
  await game.quit();
  const pty = new Pty(['replay', '--at', '1'], { home: game.pty.home });
  await pty.until('Q quit');
  await pty.press('r', 'would never rank');
  await pty.press('n', () => !pty.text.includes('would never rank'));
  expect(loadRecording(game.file).marks).toEqual([]);
  await pty.press('r', 'would never rank');
  // A chest or two may be in sight from the door, but not all three.
  await pty.press('y', () => pty.text.split('$').length > 3);
  expect(loadRecording(game.file).marks).toEqual(['helped']);
});

test('its help is shown whole', async () => {
  const home = freshHome(STILL);
  caverns(home, ['play', '--quick', '--json']);
  const pty = new Pty(['replay'], { home });
  await pty.until('take over');
  await pty.press('h', /End +the last move[\s\S]*leave the replay|leave the replay[\s\S]*End +the last/);
  expect(pty.text).not.toContain('…');
});

test('V races the run being watched; the end compares the two, and X exports it', async () => {
  const { home, recording, open } = recorded('room');
  const pty = await open(0);
  await pty.press('v', /Stranger: 0 chests[\s\S]*Stranger\?/);
  pty.send('q');
  await pty.exited;
  const all = Array.from({ length: recording.length }, (_, move) => recording.commandAt(move + 1));
  expect(caverns(home, ['resume', '--json'], all.slice(0, -1).join('\n')).status).toBe(0);
  const last = new Pty(['resume'], { home });
  await last.until('Yes No');
  await last.press('n', 'Enter to go on');
  await last.press(ENTER + ENTER, /are level[\s\S]*Score/);
  await last.press(' x', /Written to \S+/);
  expect(loadRecording(join(home, /Written to (\S+run)/.exec(last.text)[1])).length).toBe(recording.length);
});
