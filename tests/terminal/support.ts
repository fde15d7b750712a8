import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { type GameId, isRefusal, type Skill } from '../../src/engine/game';
import { xOf, yOf } from '../../src/engine/grid';
import { Run } from '../../src/engine/run/run';
import type { View } from '../../src/engine/view';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';
import { loadRecording } from '../../src/storage/runs/run-file';
import { BIN, DOWN, ENTER, freshHome, HOME, LEFT, Pty, RIGHT, UP } from '../support/pty';

export const STILL = 'animation = false\ntips = false\n';
export const ARROWS: Record<string, string> = { north: UP, south: DOWN, east: RIGHT, west: LEFT };
/** A turn of the mouse wheel does nothing in play, and shows that the key after it is not being held down. */
export const LET_GO = '\x1b[<64;1;1M';

export interface World {
  game: GameId;
  seed: string;
  skill: Skill;
}

export const runIn = (world: World) => Run.start(gameOf(world.game), newSetup({ ...world, name: 'Mira', quick: true }));
export const solutionTo = (world: World) => gameOf(world.game).solve(runIn(world).setup) as string[];

/** The first seed in which a way of playing comes to what is wanted, with its commands. */
export function findRun(
  game: GameId,
  skill: Skill,
  choose: (run: Run) => string,
  isWanted: (run: Run) => boolean,
): { world: World; commands: string[] } {
  for (let seed = 1; seed < 300; seed++) {
    const world = { game, skill, seed: `${seed}` };
    const run = runIn(world);
    const commands: string[] = [];
    while (!run.isOver && commands.length < 400) {
      const command = choose(run);
      if (isRefusal(run.play(command))) break;
      commands.push(command);
      if (isWanted(run)) return { world, commands };
    }
  }
  throw new Error('No seed came to that.');
}

export const bot = (name: 'careful' | 'reckless') => (run: Run) => run.game.bot(name).advise(run.view).command;

const LETTERS: Record<string, string> = {
  ...{ wait: '.', yes: 'y', no: 'n', attack: 'a', flee: 'f', examine: 'x', take: 't', drop: 'd', use: 'u' },
  ...{ lamp: 'l', travel: 'g', talk: 'b', eat: 'p', drink: 'p' },
};

/** What a player presses to give a command. */
function keysFor({ offers, counter, question }: View, command: string, lines: string[]): string[] {
  const picking = (choices: View['offers']) =>
    DOWN.repeat(choices.findIndex((offer) => offer.command === command)) + ENTER;
  if (counter && question === null) {
    const { label } = offers.find((offer) => offer.command === command);
    return [HOME + DOWN.repeat(lines.findIndex((line) => line.includes(label)) - counter.lines.length - 2) + ENTER];
  }
  const [verb, way] = command.split(' ');
  if (verb === 'step') return [LET_GO + ARROWS[way]];
  if (verb === 'go') return [LET_GO + way[0]];
  const kin = offers.filter((offer) => LETTERS[offer.command.split(' ')[0]] === LETTERS[verb]);
  const asks = command !== 'flee' && (kin.length > 1 || /^(drop|drink|use|travel) /.test(command));
  return [LET_GO + LETTERS[verb], ...(asks ? [picking(kin)] : [])];
}

const squeezed = (text: string) => text.replace(/\s+/g, '');

/** A run on the screen, and its twin in the test, which says what the screen ought to show. */
export class Game {
  readonly pty: Pty;
  readonly twin: Run;
  readonly file: string;

  private constructor(world: World, options: ConstructorParameters<typeof Pty>[1] = {}) {
    const { home = freshHome(STILL) } = options;
    this.twin = runIn(world);
    this.file = join(home, `${Math.abs(process.hrtime()[1])}.run`);
    const flags = ['--seed', world.seed, '--skill', world.skill, '--name', 'Mira', '--record', this.file];
    this.pty = new Pty(['play', world.game, '--quick', ...flags], { ...options, home });
  }

  static async start(world: World, options?: ConstructorParameters<typeof Pty>[1]): Promise<Game> {
    const game = new Game(world, options);
    await game.pty.until('Mira?');
    return game;
  }

  /** The player under the cursor, every monster, every meter and stat, and every notice and question in full. */
  showsTwin(): boolean {
    const { player, figures, meters, stats, notices, question, counter, place, ending } = this.twin.view;
    const { lines, cursor, text } = this.pty;
    if (counter && question === null) return text.includes(counter.title);
    const at = (square: number) => lines[1 + yOf(square)][2 * xOf(square)];
    const columns = [0, 41].map((x) => squeezed(lines.map((line) => line.slice(x, x + 40)).join('')));
    const said = ending ? [ending.cause] : [...notices.map((notice) => notice.text), question ?? ''];
    return (
      at(player) === '@' &&
      lines[cursor.y][cursor.x] === '@' &&
      figures.every((figure) => figure.kind !== 'monster' || figure.at === player || at(figure.at) === figure.glyph) &&
      meters.every((meter) => text.includes(meter.text)) &&
      stats.every((stat) => text.includes(`${stat.label} ${stat.value}`)) &&
      said.every((sentence) => columns.some((column) => column.includes(squeezed(sentence)))) &&
      squeezed(text).includes(squeezed(place.description))
    );
  }

  keysFor(command: string): string[] {
    return keysFor(this.twin.view, command, this.pty.lines);
  }

  /** Plays commands by their keys, and checks the screen after each. */
  async play(commands: string[]): Promise<void> {
    for (const command of commands) {
      const [key, choice] = this.keysFor(command);
      this.pty.send(key);
      if (choice) await this.pty.until('Enter choose').then(() => this.pty.send(choice));
      expect(isRefusal(this.twin.play(command)), command).toBe(false);
      await this.pty.until(() => this.showsTwin());
    }
  }

  async toEndScreen(): Promise<void> {
    await this.pty.until('Enter');
    await this.pty.press(ENTER + ENTER, 'Tell a friend');
  }

  /** Quits, and gives the commands that the run's file holds. */
  async quit(): Promise<string[]> {
    this.pty.send('q');
    expect((await this.pty.exited).exitCode).toBe(0);
    return commandsIn(this.file);
  }
}

export function commandsIn(file: string): string[] {
  expect(existsSync(file)).toBe(true);
  const recording = loadRecording(file);
  return Array.from({ length: recording.length }, (_, move) => recording.commandAt(move + 1));
}

/** Runs a command with no terminal. */
export const caverns = (home: string, args: string[], input = '') =>
  spawnSync(process.execPath, [BIN, ...args], { env: { CAVERNS_HOME: home }, input, encoding: 'utf8' });

export const ROOM: World = { game: 'room', seed: 'ember', skill: 'rookie' };
export const CAVERNS: World = { game: 'caverns', seed: 'ember', skill: 'rookie' };
