import { expect, test } from 'vitest';
import { bearing } from '../../src/engine/grid';
import { Run } from '../../src/engine/run/run';
import { scoreOf } from '../../src/engine/view';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';
import { loadRecording } from '../../src/storage/runs/run-file';
import { wrap } from '../../src/ui/terminal/kit/text';
import { click, DOWN, ENTER, freshHome, Pty } from '../support/pty';
import { bot, CAVERNS, caverns, cellOf, commandsIn, findRun, Game, runIn, STILL } from './support';

const offered = (run: Run, wanted: RegExp) => run.view.offers.find(({ command }) => wanted.test(command))?.command;

let found: ReturnType<typeof findRun>;
/** One win of the careful bot's serves every test that needs to be deep in the caverns. */
const win = () => {
  found ??= findRun('caverns', 'rookie', bot('careful'), (run) => run.view.outcome === 'won');
  return found;
};

/** That win, resumed at the first move where such a command is on offer. */
async function whereOffered(wanted: RegExp) {
  const { world, commands } = win();
  const run = runIn(world);
  const count = commands.findIndex((command) => offered(run, wanted) || void run.play(command));
  expect(count).toBeGreaterThan(0);
  return { game: await Game.after(world, commands.slice(0, count)), command: offered(run, wanted) };
}

async function endOf(game: Game) {
  await game.toEndScreen();
  const { ending, stats } = game.twin.view;
  const { text } = game.pty;
  expect(text).toContain(ending.cause);
  expect(text).toMatch(new RegExp(`Total +${scoreOf(ending)}`));
  for (const { label, value } of stats) expect(text).toContain(`${label} ${value}`);
  for (const { name } of game.twin.view.pack.entries) expect(text).toContain(name);
  return text;
}

/** Plays the last moves of a run by their keys. */
async function playOut({ world, commands }: ReturnType<typeof findRun>, last: number) {
  const game = await Game.after(world, commands.slice(0, -last));
  await game.play(commands.slice(-last));
  const text = await endOf(game);
  expect(await game.quit()).toEqual(commands);
  return text;
}

test('the caverns are won with arrows, letters, lists and aims', async () => {
  for (const verb of ['step', 'go', 'attack', 'take'])
    expect(win().commands.some((command) => command.startsWith(verb))).toBe(true);
  expect(await playOut(win(), Infinity)).toContain('VICTORY');
});

test('they are lost for want of health', async () => {
  const loss = findRun('caverns', 'master', bot('reckless'), (run) => run.view.ending?.kind === 'health');
  expect(await playOut(loss, 3)).toContain('DEFEAT');
});

test('they are lost for want of oil', async () => {
  const waste = (run: Run) => offered(run, /^yes/) ?? offered(run, /^examine/) ?? offered(run, /^lamp/) ?? 'wait';
  const pace = (run: Run) =>
    run.view.meters[1].value > 12 ? waste(run) : (offered(run, /^yes/) ?? bot('reckless')(run));
  expect(
    await playOut(
      findRun('caverns', 'master', pace, (run) => run.view.ending?.kind === 'oil'),
      3,
    ),
  ).toContain('DEFEAT');
});

test("the Elixir is never a list's default, and asks before it ends the run", async () => {
  const { game, command } = await whereOffered(/^drink elixir/);
  await game.pty.press('p', 'Enter choose');
  expect(game.pty.lines[game.pty.cursor.y]).not.toMatch(/Elixir/);
  await game.pty.escape('Mira?');
  await game.play([command, 'yes']);
  expect(await endOf(game)).toContain('DEFEAT');
});

test('the trader is dealt with from a list, and Escape says farewell', async () => {
  const sociable = (careful) => (run: Run) => offered(run, /^talk/) ?? careful(run);
  const { world, commands } = findRun('caverns', 'rookie', sociable(bot('careful')), (run) =>
    Boolean(offered(run, /^sell/)),
  );
  const game = await Game.after(world, commands);
  const sale = offered(game.twin, /^sell/);
  await game.play([sale]);
  await game.pty.escape('Mira?');
  expect((await game.quit()).slice(-2)).toEqual([sale, 'leave']);
});

test.each([/^flee$/, /^travel /])('%s has its key', async (wanted) => {
  const { game, command } = await whereOffered(wanted);
  await game.play([command]);
  expect((await game.quit()).at(-1)).toBe(command);
});

test.each(['mine', 'temple', 'warren'])(
  'the %s fits the map pane and the full map, and each description its two lines',
  async (map) => {
    const { view, setup } = Run.start(
      gameOf('caverns'),
      newSetup({ game: 'caverns', seed: 'ember', map, quick: true }),
    );
    const pty = new Pty(['play', '--quick', '--seed', 'ember', '--map', map], { home: freshHome(STILL) });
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
  await pty.press(' ', 'Go down');
  const [ware] = /Buy \w+ (Armour|Coat|Cloak)/.exec(pty.text);
  pty.clickOn(ware);
  await pty.press(ENTER.repeat(4), `› (${ware}`);
  pty.send('q');
  await pty.exited;
  expect(commandsIn(`${home}/shop.run`)).toEqual([expect.stringMatching(/^buy /)]);
});

test('a hint in the shop asks over the shop', async () => {
  const pty = new Pty(['play', '--seed', 'ember', '--name', 'Mira'], { home: freshHome(STILL) });
  await pty.until('Any key');
  await pty.press(' ', '› Buy the suggested basket');
  await pty.press('?', 'never ranks');
  expect(pty.text).toContain('Buy the suggested basket');
  await pty.press('y', 'Hint: basket');
});

test('U and Enter never swap gear for worse', async () => {
  const { world, commands } = findRun('caverns', 'rookie', bot('careful'), ({ view }) => {
    const uses = view.offers.filter(({ command }) => command.startsWith('use '));
    return !view.counter && uses.length > 0;
  });
  const game = await Game.after(world, commands);
  await game.pty.press('u', '› Never mind');
  await game.pty.press(ENTER, 'Mira?');
  expect(await game.quit()).toEqual(commands);
});

test('looking at a narrow place says so, on the screen and in plain mode', async () => {
  const game = await Game.start(CAVERNS);
  const { view, vantages } = game.twin;
  const [{ at }] = vantages;
  await game.pty.press('k', 'look about');
  await game.pty.press(click(...cellOf(at)), 'Narrow place');
  const lines = ['look', `look ${bearing(view.player, at)}`, 'look narrow'].join('\n');
  const { stdout } = caverns(
    freshHome(),
    ['play', '--seed', 'ember', '--skill', 'rookie', '--quick', '--plain'],
    lines,
  );
  expect(stdout.match(/Narrow place/g)).toHaveLength(3);
});
