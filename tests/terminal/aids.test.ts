import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { aimed } from '../../src/engine/aim';
import { holds } from '../../src/engine/area';
import { Dice } from '../../src/engine/dice';
import { squareAt, xOf, yOf } from '../../src/engine/grid';
import { GROUND } from '../../src/engine/ground';
import { loadRecording } from '../../src/storage/runs/run-file';
import { loadTips } from '../../src/storage/texts';
import { click, DOWN, ENTER, freshHome, LEFT, RIGHT, TAB, UP } from '../support/pty';
import { bot, CAVERNS, caverns, cellOf, Game, LET_GO, ROOM } from './support';

const squeezed = (text: string) => text.replace(/\s+/g, '');

test('unknown keys, refusals, sequences and every page cost no move', async () => {
  const game = await Game.start(CAVERNS);
  const { pty } = game;
  await pty.press('y', 'Y does nothing');
  await pty.press('f', game.twin.play('flee').refused.slice(0, 20));
  await pty.press('\x1bOS', 'That key does nothing');
  await pty.press('m', () => game.twin.view.chart.landmarks.every(({ name }) => pty.text.includes(name)));
  await pty.press('ai', '* in use');
  await pty.press('aj', 'Messages');
  await pty.press('ad', 'Enter choose');
  await pty.press('H', 'KEYS');
  await pty.press('a', 'Enter choose');
  await pty.escape('Mira?');
  await pty.press('v', 'Saved.');
  expect(await game.quit()).toEqual([]);
});

test('the number pad steps, in both of its modes', async () => {
  const game = await Game.start(ROOM);
  const way = game.twin.view.offers[0].command;
  const [digit, sequence] = { north: '8x', south: '2r', east: '6v', west: '4t' }[way.slice(5)];
  game.pty.send(`${digit}${LET_GO}5${LET_GO}\x1bO${sequence}`);
  expect(await game.quit()).toEqual([way, 'wait', way]);
});

test('looking describes any square, and Tab goes from thing to thing', async () => {
  const { pty, twin } = await Game.start(CAVERNS);
  pty.send('k');
  const seen = new Set<string>();
  for (const _ of twin.view.figures) {
    const under = () =>
      twin.view.figures.find(({ at }) => 2 * xOf(at) === pty.cursor.x && yOf(at) + 1 === pty.cursor.y);
    await pty.until(() => under() !== undefined && !seen.has(under().about) && pty.text.includes(under().name));
    seen.add(under().about);
    pty.send(TAB);
  }
  await pty.press(click(...cellOf(twin.view.player)), 'You stand here');
  const wall = twin.view.ground.join('').indexOf('#');
  await pty.press(click(...cellOf(wall)), GROUND.wall.about);
});

test('a click walks to a square, and exploring finds new ground by steps alone', async () => {
  const game = await Game.start(ROOM);
  const step = game.twin.view.offers.findLast(({ command }) => command.startsWith('step')).command;
  game.twin.play(step);
  const { player, ground } = game.twin.view;
  await game.pty.press(click(...cellOf(player)), () => game.showsTwin());
  game.pty.send(`o${LET_GO}o${LET_GO}o`);
  const commands = await game.quit();
  expect(commands[0]).toBe(step);
  expect(commands.every((command) => command.startsWith('step '))).toBe(true);
  const { view } = loadRecording(game.file).last;
  expect(squeezed(view.ground.join('')).length).toBeGreaterThan(squeezed(ground.join('')).length);
});

test.each([CAVERNS, ROOM])(
  '$game: aiming shows what would come of it, and costs no move until it is done',
  async (world) => {
    const game = await Game.start(world);
    const { pty, twin } = game;
    // The caverns offer a throw only with somebody to hear it, or something to hit.
    const careful = bot('careful');
    const aimable = () => twin.view.offers.find(({ aim }) => aim);
    const before: string[] = [];
    while (!aimable()) {
      before.push(careful(twin));
      await game.play(before.slice(-1));
    }
    const { command, aim } = aimable();
    const commandAt = (square: number) => aimed(command, twin.view.player, square);
    const underCursor = () => squareAt(pty.cursor.x / 2, pty.cursor.y - 1);
    const showsPreview = () =>
      holds(aim, underCursor()) &&
      twin
        .preview(commandAt(underCursor()))
        .lines.every(({ text }) => squeezed(pty.lines.map((line) => line.slice(41)).join('')).includes(squeezed(text)));
    const begin = async () => {
      await pty.press(game.keyFor(command), /Enter (choose|do it)/);
      if (pty.text.includes('Enter choose')) pty.send(ENTER);
      await pty.until(() => pty.text.includes('Enter do it') && showsPreview());
    };

    await begin();
    await pty.press(click(0, 1) + ENTER, 'Too far');
    await pty.press(RIGHT, () => underCursor() === 1);
    await pty.press(TAB, showsPreview);
    await pty.escape('Mira?');
    await begin();
    const chosen = commandAt(underCursor());
    await pty.press(click(pty.cursor.x, pty.cursor.y), 'Mira?');
    expect(await game.quit()).toEqual([...before, chosen]);
  },
);

test('a hint asks first, once, and marks the run as helped', async () => {
  const game = await Game.start(ROOM);
  await game.pty.press('?y', 'never ranks');
  await game.pty.press('nv', 'Saved');
  expect(loadRecording(game.file).marks).toEqual([]);
  await game.pty.press('?', 'never ranks');
  await game.pty.press('y', `Hint: ${game.twin.hint().command}`);
  await game.pty.press('v', 'Saved');
  await game.pty.press('?', 'Hint: ');
  await game.quit();
  expect(loadRecording(game.file).marks).toEqual(['helped']);
});

test('a tip is shown to a new player once', async () => {
  const home = freshHome();
  const first = await Game.start(ROOM, { home });
  const tip = /Tip: (.{20})/.exec(first.pty.text)[1];
  expect([...loadTips('room').values()].some((text) => text.startsWith(tip))).toBe(true);
  await first.pty.press('v', 'Saved');
  await first.quit();
  expect((await Game.start(ROOM, { home })).pty.text).not.toContain(tip);
});

test('when saving fails the player is told, and play goes on', async () => {
  const game = await Game.start(ROOM);
  await game.pty.press('v', 'Saved');
  const { home } = game.pty;
  renameSync(home, `${home}.away`);
  writeFileSync(home, 'A file, where the folder was.');
  await game.pty.press('.', "Can't save");
  rmSync(home);
  renameSync(`${home}.away`, home);
  game.pty.send(`${LET_GO}.`);
  expect(await game.quit()).toEqual(['wait', 'wait']);
});

test.each([CAVERNS, ROOM])('$game: random keys, with panels and cancels, leave a run that verifies', async (world) => {
  const keys = [...'nsewxafptdulgbmhvikjor?.z', UP, DOWN, LEFT, RIGHT, UP, DOWN, LEFT, RIGHT, ENTER, TAB, '\x1b'];
  const dice = new Dice('monkey', world.game);
  const { pty, file } = await Game.start(world);
  const press = () => (dice.chance(5) ? click(dice.roll(0, 79), dice.roll(0, 21)) : dice.pick(keys));
  for (let burst = 0; burst < 50; burst++) {
    pty.send(Array.from({ length: 10 }, press).join(''));
    await sleep(25);
  }
  pty.send('\x03');
  expect((await pty.exited).exitCode).toBe(130);
  expect(loadRecording(file).length).toBeGreaterThan(0);
  expect(caverns(pty.home, ['replay', file, '--verify']).stdout).toContain('Verified');
});
