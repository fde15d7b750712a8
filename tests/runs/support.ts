import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, beforeEach } from 'vitest';
import { commandsOf } from '../../src/engine/aim';
import { Dice } from '../../src/engine/dice';
import { type Game, type GameId, isRefusal } from '../../src/engine/game';
import { Run } from '../../src/engine/run/run';
import { gameOf } from '../../src/games/catalogue';
import { newSetup, type SetupChoices } from '../../src/storage/new-setup';
import { ActiveRun, closeActiveRuns } from '../../src/storage/runs/active-run';
import { sealOf } from '../../src/storage/runs/format';
import { goldenFile, replaysIn } from './golden/replays';

export const BIN = join(__dirname, '../../bin/caverns.js');

/** Gives each test an empty data folder. */
export function useFreshHome() {
  beforeEach(() => {
    process.env.CAVERNS_HOME = mkdtempSync(join(tmpdir(), 'caverns-'));
  });
  afterEach(() => {
    closeActiveRuns();
    rmSync(inHome(), { recursive: true, force: true });
  });
}

export const inHome = (...parts: string[]) => join(process.env.CAVERNS_HOME as string, ...parts);

export const newRun = (game: GameId, choices: Partial<SetupChoices> = {}, rules: Game = gameOf(game)) =>
  Run.start(rules, newSetup({ game, seed: '1', quick: true, ...choices }));

/** A game in which any command is accepted and nothing happens, for runs of any length. */
export const idle = (id: GameId): Game => ({ ...gameOf(id), step: () => [] });

/** The same data, with every name and sentence changed. */
export const reword = <T>(data: T): T =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    typeof value === 'string' &&
    key !== 'command' &&
    /[A-Z][a-z]{2}|[a-z]{2} [a-z]{2}/.test(value) &&
    !/###/.test(value)
      ? `Lo, ${value}`
      : value,
  );

/** The same game in other words. */
export const reworded = (game: Game): Game => ({
  ...game,
  step: (setup, state, command) => reword(game.step(setup, state, command)),
  narrate: () => ({ text: 'Something happens.', tone: 'quiet' }),
  view: (setup, state) => ({ ...reword(game.view(setup, state)), notices: [{ text: 'Take care.', tone: 'cue' }] }),
});

export const anyOffer = ({ view }: Run, dice: Dice) => dice.pick(commandsOf(dice.pick(view.offers), view));

/** Plays offers at random, and returns them. */
export function wander(player: Run | ActiveRun, moves: number, dice = new Dice('wander')) {
  const run = player instanceof ActiveRun ? player.run : player;
  const commands: string[] = [];
  while (commands.length < moves && !run.isOver) {
    // Saying no to everything keeps a run alive for longer.
    const command = run.view.question ? 'no' : anyOffer(run, dice);
    player.play(command);
    commands.push(command);
  }
  return commands;
}

/** Solving takes seconds, so a golden replay's commands serve if they win. */
export function winningCommands({ game, setup }: Run) {
  const golden = existsSync(goldenFile(game)) ? replaysIn(readFileSync(goldenFile(game), 'utf8')) : [];
  const { commands = [] } = golden.find(({ seed, skill }) => seed === setup.seed && skill === setup.skill) ?? {};
  const { state } = game.start(setup);
  const isAccepted = commands.every((command) => !isRefusal(game.step(setup, state, command)));
  return isAccepted && game.view(setup, state).outcome === 'won' ? commands : (game.solve(setup) as string[]);
}

/** Keeps the run, plays the commands and closes it. Returns the file. */
export function recorded(run: Run, commands: string[]) {
  const active = ActiveRun.start(run);
  for (const command of commands) active.play(command);
  active.close();
  return active.path;
}

const unpacked = (path: string) => gunzipSync(readFileSync(path)).toString();
export const edit = (path: string, change: (text: string) => string) =>
  writeFileSync(path, gzipSync(change(unpacked(path))));

/** Edits a closed file as somebody would who knew how to seal it again. */
export const forge = (path: string, change: (text: string) => string) =>
  edit(path, (text) => {
    const batch = change(text.replace(/"\w+"\n$/, ''));
    return batch + sealOf('', batch);
  });

/** Runs the built program to its end. */
export function caverns(args: string[], input: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input: input.map((line) => `${line}\n`).join(''),
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Starts the built program in JSON mode, to be played a line at a time. */
export async function livePlayer(args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args, '--json']);
  const exited = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  await lines.next();
  const send = (command: string) => {
    child.stdin.write(`${command}\n`);
    return lines.next();
  };
  return { child, exited, send };
}
