import { expect, test } from 'vitest';
import type { Run } from '../../src/engine/run/run';
import { loadTape } from '../../src/storage/runs/run-file';
import { DOWN, ENTER, freshHome, Pty } from '../support/pty';
import { bot, findRun, Game, STILL } from './support';

const endsIn = (kind: string) => (run: Run) => run.view.ending?.kind === kind;
const offered = (run: Run, wanted: RegExp) => run.view.offers.find(({ command }) => wanted.test(command))?.command;

async function playOut({ world, commands }: ReturnType<typeof findRun>) {
  const game = await Game.start(world);
  await game.play(commands);
  await game.toEndScreen();
  const { ending, stats, pack } = game.twin.view;
  const { text } = game.pty;
  for (const shown of [
    ending.cause,
    ...ending.score.map(({ label }) => label),
    ...pack.entries.map(({ name }) => name),
  ]) {
    expect(text).toContain(shown);
  }
  for (const { label, value } of stats) expect(text).toContain(`${label} ${value}`);
  expect(await game.quit()).toEqual(commands);
  return text;
}

test('the caverns are won with arrows and letters', async () => {
  const win = findRun('caverns', 'rookie', bot('careful'), endsIn('victory'));
  for (const verb of ['step', 'go', 'attack', 'take'])
    expect(win.commands.some((command) => command.startsWith(verb))).toBe(true);
  expect(await playOut(win)).toContain('VICTORY');
});

test('they are lost for want of health', async () => {
  expect(await playOut(findRun('caverns', 'master', bot('reckless'), endsIn('health')))).toContain('DEFEAT');
});

test('they are lost for want of oil', async () => {
  const waste = (run: Run) => offered(run, /^(yes|lamp)/) ?? bot('careful')(run);
  const thenWalk = (run: Run) =>
    run.view.meters[1].value > 20
      ? waste(run)
      : (offered(run, /^yes/) ?? offered(run, /^examine/) ?? bot('reckless')(run));
  expect(await playOut(findRun('caverns', 'master', thenWalk, endsIn('oil')))).toContain('DEFEAT');
});

test('they are lost by drinking the Elixir, which asks first', async () => {
  const thirst = (run: Run) => offered(run, /^drink elixir/) ?? offered(run, /^yes/) ?? bot('careful')(run);
  const loss = findRun('caverns', 'rookie', thirst, endsIn('elixir'));
  expect(loss.commands.at(-1)).toBe('yes');
  expect(await playOut(loss)).toContain('DEFEAT');
});

test('the shop sells by arrows and Enter, keeps the map and help at hand, and is never left by Escape alone', async () => {
  const home = freshHome(STILL);
  const pty = new Pty(['play', '--seed', 'ember', '--name', 'Mira', '--record', `${home}/shop.run`], { home });
  await pty.until('Any key');
  await pty.press(' ', '› Buy the suggested basket');
  await pty.press('m', '• visited');
  await pty.press(` ${DOWN}${ENTER}`, /Pack 5|You buy/);
  await pty.escape('› Go down');
  await pty.press(ENTER, 'Mira?');
  pty.send('q');
  await pty.exited;
  const tape = loadTape(`${home}/shop.run`);
  expect([tape.commandAt(1).split(' ')[0], tape.commandAt(2)]).toEqual(['buy', 'leave']);
});
