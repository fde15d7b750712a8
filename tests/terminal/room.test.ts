import { expect, test } from 'vitest';
import { SIZE } from '../../src/engine/grid';
import { kindSeenAt, scoreOf } from '../../src/engine/view';
import { DOWN, ENTER, freshHome } from '../support/pty';
import { ARROWS, bot, findRun, Game, LET_GO, ROOM, solutionTo } from './support';

const defeat = () => findRun('room', 'adventurer', bot('reckless'), (run) => run.view.outcome === 'lost');

test('the room is won with the arrow keys, and the end screen tells of it', async () => {
  const game = await Game.start(ROOM);
  const commands = solutionTo(ROOM);
  await game.play(commands);
  if (!game.twin.isOver) await game.play(['no']);
  await game.toEndScreen();

  const { ending, pack } = game.twin.view;
  const { text } = game.pty;
  expect(text).toContain('VICTORY');
  expect(text).toMatch(new RegExp(`Total +${scoreOf(ending)}`));
  for (const shown of [ending.cause, ...pack.entries.map(({ name }) => name), 'your best'])
    expect(text).toContain(shown);
  expect(text).toMatch(/[\u2801-\u28ff]{10}/);
  expect((await game.quit()).slice(0, commands.length)).toEqual(commands);
  expect(game.pty.text).toContain('caverns play room --seed ember --skill rookie');
});

test('the room is lost with the arrow keys; then the winning way can be watched, and the seed tried again', async () => {
  const { world, commands } = defeat();
  const game = await Game.start(world);
  await game.play(commands);
  await game.toEndScreen();
  expect(game.pty.text).toContain('DEFEAT');

  await game.pty.press('s', `/${solutionTo(world).length}`);
  await game.pty.press('q', 'DEFEAT');
  await game.pty.press('r', /Mira\? ↑↓→← step/);
  expect(game.pty.lines[0]).toContain(` ${world.seed} `);
});

test('a fight is shown round by round, and is then one line of the log, with its rounds in the history', async () => {
  const { world, commands } = findRun('room', 'rookie', bot('reckless'), (run) =>
    run.events.some(({ type }) => type === 'blow'),
  );
  const game = await Game.after(world, commands.slice(0, -1), { home: freshHome('tips = false') });
  const playing = game.play(commands.slice(-1));
  await game.pty.until(/Fight[\s\S]*Mira +■[\s\S]*Any key skips/);
  await playing;
  const blow = game.twin.events.findLast(({ type }) => type === 'blow').text;
  expect(game.pty.text).not.toContain(blow);
  await game.pty.press('j', 'Messages');
  expect(game.pty.text).toContain(blow);
});

test('the last line offers to explore', async () => {
  const game = await Game.start(ROOM);
  expect(game.pty.lines.at(-1)).toContain(' explOre ');
  await game.quit();
});

test('50 arrows in one burst stop at the first new danger', async () => {
  const isDanger = (run) =>
    run.events.some(({ tone }) => tone === 'danger') && run.log.every(({ text }) => !text.includes('creaks'));
  const { world, commands } = findRun('room', 'rookie', () => 'step south', isDanger);
  const game = await Game.start(world);
  game.pty.send(DOWN.repeat(50));
  expect(await game.quit()).toEqual(commands);
});

test('a held arrow stops short of a loose board, and a fresh press steps on it', async () => {
  const isAtBoard = ({ view }) => view.progress.turn > 0 && kindSeenAt(view, view.player + SIZE) === 'boards';
  const { world, commands } = findRun(
    'room',
    'adventurer',
    () => 'step south',
    (run) => run.log.every(({ tone }) => tone !== 'danger') && isAtBoard(run),
  );
  const game = await Game.start(world);
  await game.pty.press(`${DOWN.repeat(50)}m`, 'Any key');
  await game.pty.press(' ', '5 left');
  await game.pty.press(`${LET_GO}${DOWN}`, 'A board creaks');
  expect(await game.quit()).toEqual([...commands, 'step south']);
});

test('a burst of arrows answers no question', async () => {
  const { world, commands } = findRun('room', 'rookie', bot('careful'), (run) => run.view.question !== null);
  const game = await Game.after(world, commands);
  game.pty.send(Object.values(ARROWS).join(LET_GO).repeat(13));
  expect(await game.quit()).toEqual(commands);
});

test('a burst of arrows dismisses no ending', async () => {
  const { world, commands } = defeat();
  const game = await Game.start(world);
  await game.play(commands);
  await game.pty.press(`${DOWN.repeat(50)}m`, 'Any key');
  await game.pty.press(' ', () => game.showsTwin());
  await game.pty.press(ENTER, 'The end');
});
