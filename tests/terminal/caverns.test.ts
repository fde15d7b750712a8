import { expect, test } from 'vitest';
import { Run } from '../../src/engine/run/run';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';
import { loadRecording } from '../../src/storage/runs/run-file';
import { wrap } from '../../src/ui/terminal/kit/text';
import { DOWN, ENTER, freshHome, Pty } from '../support/pty';
import { bot, CAVERNS, commandsIn, findRun, Game, STILL } from './support';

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

test('the trader is dealt with from a list, and Escape says farewell', async () => {
  const sociable = (run: Run) => offered(run, /^talk/) ?? bot('careful')(run);
  const { world, commands } = findRun('caverns', 'rookie', sociable, (run) => Boolean(offered(run, /^sell/)));
  const game = await Game.start(world);
  await game.play(commands);
  const sale = offered(game.twin, /^sell/);
  await game.play([sale]);
  await game.pty.escape('Mira?');
  expect((await game.quit()).slice(-2)).toEqual([sale, 'leave']);
});

test('fleeing takes one key, and travelling a list', async () => {
  const hasFled = (run: Run) => run.log.some(({ type }) => type === 'fled');
  const timid = (run: Run) => offered(run, hasFled(run) ? /^travel/ : /^flee$/) ?? bot('careful')(run);
  const isDone = (run: Run) => hasFled(run) && offered(run, /^travel/) !== undefined;
  const { world, commands } = findRun('caverns', 'rookie', timid, isDone);
  const game = await Game.start(world);
  await game.play(commands);
  const journey = offered(game.twin, /^travel/);
  await game.play([journey]);
  expect(await game.quit()).toEqual([...commands, journey]);
});

test.each(['mine', 'temple', 'warren'])(
  'the %s fits the map pane and the full map, and each description its two lines',
  async (map) => {
    const { view, setup } = Run.start(
      gameOf('caverns'),
      newSetup({ game: 'caverns', seed: 'ember', map, quick: true }),
    );
    const pty = new Pty(['play', '--quick', '--seed', 'ember', '--map', map]);
    await pty.until(() => view.chart.small.every((row) => pty.text.includes(row)));
    await pty.press('m', () =>
      [...view.chart.large, ...view.chart.landmarks.map(({ name }) => name)].every((row) => pty.text.includes(row)),
    );
    for (const { name, description } of setup.content.map.caves)
      expect(wrap(`${name}. ${description}`, 78).length).toBeLessThan(3);
  },
);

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
  const recording = loadRecording(`${home}/shop.run`);
  expect([recording.commandAt(1).split(' ')[0], recording.commandAt(2)]).toEqual(['buy', 'leave']);
});

test('searching, the lantern and the pack each have a key, and walking out early is a retreat', async () => {
  const game = await Game.start(CAVERNS);
  const wayOut = game.twin.view.figures.find(({ name }) => name === 'The way out').glyph;
  const go = game.twin.view.offers.find(({ command }) => command.startsWith(`go ${wayOut.toLowerCase()}`)).command;
  await game.play(['examine', 'lamp', 'use sword', 'drop food', 'take food', go, 'yes']);
  await game.toEndScreen();
  expect(game.pty.text).toContain('Walked out with the vow unkept');
});

test('no row of the shop moves, so Enter held on a ware buys nothing else', async () => {
  const home = freshHome(STILL);
  const pty = new Pty(['play', '--seed', 'ember', '--name', 'Mira', '--record', `${home}/shop.run`], { home });
  await pty.until('Any key');
  await pty.press(' ', 'Buy Leather Armour');
  pty.clickOn('Buy Leather Armour');
  await pty.press(ENTER.repeat(4), /› \(Buy Leather Armour[\s\S]*isn't for sale/);
  pty.send('q');
  await pty.exited;
  expect(commandsIn(`${home}/shop.run`)).toEqual(['buy leather']);
});
