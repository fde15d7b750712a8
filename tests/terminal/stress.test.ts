import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { FLEEING, type View } from '../../src/engine/view';
import { ActiveRun } from '../../src/storage/runs/active-run';
import { DOWN, ENTER, freshHome, Pty } from '../support/pty';
import { Monkey } from './monkey';
import { bot, CAVERNS, caverns, findRun, Game, ROOM, runIn, STILL, solutionTo, type World } from './support';

const SEED = process.env.STRESS_SEED ?? 'stress';
const INPUTS = Number(process.env.STRESS_INPUTS ?? 20);
/** A longer test launches the game afresh after this many inputs, so that it keeps returning to its screen. */
const LONGEST_VISIT = 250;

/** A data folder with some runs in it, which each visit gets a copy of. */
const stock = realpathSync(mkdtempSync(join(tmpdir(), 'caverns-stress-')));
const [GUARD, ROUT, KEEPER, LOST, WON] = ['guard', 'rout', 'keeper', 'lost', 'won'].map((name) =>
  join('runs', `${name}.run`),
);
/** Rookie has no word for runners to carry, and no Keeper. */
const ADVENTURE: World = { ...CAVERNS, skill: 'adventurer' };

function record(file: string, { world, commands }: { world: World; commands: string[] }): void {
  const active = ActiveRun.start(runIn(world), join(stock, file));
  for (const command of commands) active.play(command);
  expect(active.close()).toBeFalsy();
}

/** The solver's run, up to the first view that is wanted. */
function solvedUntil(isWanted: (view: View) => boolean): { world: World; commands: string[] } {
  const [run, commands] = [runIn(ADVENTURE), solutionTo(ADVENTURE)];
  const last = commands.findIndex((command) => run.play(command) && !run.view.question && isWanted(run.view));
  expect(last).toBeGreaterThan(0);
  return { world: ADVENTURE, commands: commands.slice(0, last + 1) };
}

const hasRunner = ({ figures }: View) => figures.some(({ conditions }) => conditions?.includes(FLEEING));
const hasTwoCharms = ({ offers }: View) =>
  offers.filter(({ command, care }) => command.startsWith('take') && care).length === 2;

beforeAll(() => {
  vi.stubEnv('CAVERNS_HOME', stock);
  mkdirSync(join(stock, 'runs'));
  record(
    GUARD,
    findRun('caverns', 'rookie', bot('reckless'), ({ view }) => Boolean(view.odds)),
  );
  record(
    LOST,
    findRun('caverns', 'master', bot('reckless'), (run) => run.isOver),
  );
  record(
    ROUT,
    solvedUntil((view) => hasRunner(view) && hasTwoCharms(view)),
  );
  record(
    KEEPER,
    solvedUntil(({ figures }) => figures.some(({ name }) => name === 'Keeper')),
  );
  record(WON, { world: ROOM, commands: solutionTo(ROOM) });
}, 120_000);
afterAll(() => rmSync(stock, { recursive: true }));

interface Visit {
  home: string;
  seed: string;
  dice: Dice;
}

/** Launches the game and waits for a sign of its screen, then presses any keys and waits for the next sign. */
async function launch(home: string, args: string[], sign: string, next?: [keys: string, sign: string]): Promise<Pty> {
  const pty = new Pty(args, { home });
  await pty.until(sign);
  if (next) await pty.press(...next);
  return pty;
}

const playing = (game: string, seed: string) => ['play', game, '--seed', seed, '--name', 'Mira'];
const DWARF = ['--level', '3', '--race', 'dwarf', '--class', 'fighter', '--name', 'Mira'];

const SCREENS: Record<string, (visit: Visit) => Promise<Pty>> = {
  title: ({ home }) => launch(home, [], 'Q quit'),
  scores: ({ home }) => launch(home, [], 'Q quit', [DOWN.repeat(6) + ENTER, 'Scores:']),
  shop: ({ home, seed }) => launch(home, playing('caverns', seed), 'Any key', [' ', 'The village shop']),
  caverns: ({ home, seed }) => launch(home, [...playing('caverns', seed), '--quick'], 'Mira?'),
  guard: ({ home }) => launch(home, ['resume', GUARD], 'Odds'),
  async aim({ home }) {
    const pty = await launch(home, ['resume', GUARD], 'Odds', ['r', 'Enter choose']);
    await pty.press(ENTER, 'Enter do it');
    return pty;
  },
  runners: ({ home }) => launch(home, ['resume', ROUT], 'Mira?'),
  charms: ({ home }) => launch(home, ['resume', ROUT], 'Mira?', ['t', 'Enter choose']),
  keeper: ({ home }) => launch(home, ['resume', KEEPER], 'Keeper'),
  room: ({ home, seed }) => launch(home, [...playing('room', seed), '--quick'], 'Mira?'),
  race: ({ home, dice }) =>
    launch(home, ['play', '--rival', dice.pick([WON, LOST]), '--name', 'Tam', '--quick'], 'Tam?'),
  lessons: ({ home, dice }) => launch(home, ['learn', `${dice.roll(1, 9)}`], '@'),
  generator: ({ home, seed }) => launch(home, ['hero', '--seed', seed], 'What level?'),
  sheet: ({ home, seed }) =>
    launch(home, ['hero', '--seed', seed, ...DWARF], 'What method', [DOWN.repeat(3) + ENTER, 'Not saved yet']),
  viewer: ({ home, dice }) => launch(home, ['replay', dice.pick([LOST, WON, GUARD])], 'Move'),
  review: ({ home }) => launch(home, ['review', LOST], 'REVIEW'),
  async end({ home }) {
    const commands = solutionTo(ROOM);
    const game = await Game.after(ROOM, commands.slice(0, -1), { home });
    await game.play(commands.slice(-1));
    await game.toEndScreen();
    return game.pty;
  },
};

/** Checks each run that is new or has changed. */
function verifyRuns(home: string): void {
  for (const name of readdirSync(home, { recursive: true, encoding: 'utf8' }).filter((each) => each.endsWith('.run'))) {
    const [file, original] = [join(home, name), join(stock, name)];
    if (existsSync(original) && readFileSync(original).equals(readFileSync(file))) continue;
    const { stdout, stderr } = caverns(home, ['replay', file, '--verify']);
    expect(stdout + stderr, basename(file)).toMatch(/^Verified/);
  }
}

test.each(Object.keys(SCREENS))(
  'random input from the %s screen: no crash, no hang, and every run verifies',
  async (screen) => {
    for (let visit = 0, left = INPUTS; left > 0; visit++) {
      const seed = `${SEED}-${screen}-${visit}`;
      const dice = new Dice(seed);
      const home = freshHome(dice.pick([STILL, 'tips = false\n']));
      cpSync(join(stock, 'runs'), join(home, 'runs'), { recursive: true });
      const monkey = new Monkey(await SCREENS[screen]({ home, seed, dice }), dice);
      try {
        await monkey.play(Math.min(left, LONGEST_VISIT));
        left -= monkey.history.length;
        await monkey.leave();
        verifyRuns(home);
      } catch (cause) {
        throw new Error(`Visit ${seed}, after ${JSON.stringify(monkey.history)}`, { cause });
      }
    }
  },
  120_000 + 100 * INPUTS,
);
