import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { commandsOf, squareNamed } from '../../src/engine/aim';
import { controlFor } from '../../src/engine/controls';
import { type Bot, type GameId, isRefusal, type Skill } from '../../src/engine/game';
import { xOf, yOf } from '../../src/engine/grid';
import { cached } from '../../src/engine/memo';
import { percent } from '../../src/engine/odds';
import { Run } from '../../src/engine/run/run';
import { isCreature, type Offer } from '../../src/engine/view';
import { capitalise } from '../../src/engine/words';
import { gameOf } from '../../src/games/catalogue';
import { newSetup } from '../../src/storage/new-setup';
import { loadRecording } from '../../src/storage/runs/run-file';
import { BIN, click, DOWN, ENTER, freshHome, LEFT, Pty, RIGHT, UP } from '../support/pty';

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

const solutions = cached((world: World) => gameOf(world.game).solve(runIn(world).setup) as string[], 4);
export const solutionTo = (world: World) => [...solutions(world)];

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

/** A bot that keeps its plan for as long as it is asked about one run. */
export function bot(name: 'careful' | 'recipe' | 'reckless') {
  const bots = new WeakMap<Run, Bot<unknown>>();
  return (run: Run) => {
    if (!bots.has(run)) bots.set(run, run.game.bot(name));
    return bots.get(run).advise(run.game.known(run.setup, Reflect.get(run, 'state'))).command;
  };
}

/** What a player presses for a key as the settings name it. */
const BYTES: Record<string, string> = { up: UP, down: DOWN, left: LEFT, right: RIGHT };

/** Where the screen draws a square, at 80x24. */
export const cellOf = (square: number): [x: number, y: number] => [2 * xOf(square), yOf(square) + 1];

const squeezed = (text: string) => text.replace(/\s+/g, '');

/** A run on the screen, and its twin in the test, which says what the screen ought to show. */
export class Game {
  readonly pty: Pty;
  readonly twin: Run;
  readonly file: string;

  private constructor(
    world: World,
    options: ConstructorParameters<typeof Pty>[1] = {},
    past: string[] = [],
    args?: string[],
  ) {
    const { home = freshHome(STILL) } = options;
    this.twin = runIn(world);
    this.file = join(home, `${Math.abs(process.hrtime()[1])}.run`);
    const flags = ['--seed', world.seed, '--skill', world.skill, '--name', 'Mira', '--record', this.file];
    const play = ['play', world.game, '--quick', ...flags];
    for (const command of past) this.twin.play(command);
    if (past.length > 0) expect(caverns(home, [...play, '--json'], past.join('\n')).status).toBe(0);
    this.pty = new Pty(args ?? (past.length > 0 ? ['resume', this.file] : play), { ...options, home });
  }

  static async start(world: World, options?: ConstructorParameters<typeof Pty>[1]): Promise<Game> {
    const game = new Game(world, options);
    await game.pty.until('Mira?');
    return game;
  }

  /** Launches something else, from which the test finds its own way to a new run of that world. */
  static byWayOf(args: string[], world: World, home: string): Game {
    return new Game(world, { home }, [], args);
  }

  /** Resumes a run that has had these commands. */
  static async after(world: World, past: string[], options?: ConstructorParameters<typeof Pty>[1]): Promise<Game> {
    const game = new Game(world, options, past);
    await game.pty.until(() => game.showsTwin());
    return game;
  }

  /** The player under the cursor, every creature, every meter and stat, the odds with their edges, and any question. */
  showsTwin(): boolean {
    const { player, figures, meters, stats, odds, question, counter, place, ending } = this.twin.view;
    const { lines, cursor, text } = this.pty;
    // A deal must show before the next is begun, or keys would be pressed at a list that is about to change.
    if (counter && question === null)
      return [counter.title, ...stats.map(({ label, value }) => `${label} ${value}`)].every((it) => text.includes(it));
    const at = (square: number) => lines[cellOf(square)[1]][cellOf(square)[0]];
    const side = squeezed(lines.map((line) => line.slice(41)).join(''));
    const said = [
      ending?.cause ?? question ?? '',
      ...meters.map((meter) => meter.text),
      ...stats.map((stat) => stat.label + stat.value),
      ...(odds ? [percent(odds.chance)] : []),
      ...(odds && !ending && question === null ? odds.edges.map(({ effect }) => effect) : []),
    ];
    return (
      at(player) === '@' &&
      `${[cursor.x, cursor.y]}` === `${cellOf(player)}` &&
      figures.every((figure) => !isCreature(figure) || figure.at === player || at(figure.at) === figure.glyph) &&
      said.every((words) => side.includes(squeezed(words))) &&
      lines[0].includes(this.twin.game.title) &&
      squeezed(text).includes(squeezed(`${place.name}.${place.description}`)) &&
      /^ (\w+\?|Enter to)/.test(lines[23])
    );
  }

  /** The key of the control that sends a command. */
  keyFor(command: string): string {
    const key = controlFor(this.twin.game.controls, command)?.keys[0] ?? command[0];
    return LET_GO + (BYTES[key] ?? key);
  }

  /** Plays commands by their keys, lists and aims, and checks the screen after each. */
  async play(commands: string[]): Promise<void> {
    for (const command of commands) {
      await this.give(command);
      expect(isRefusal(this.twin.play(command)), command).toBe(false);
      await this.pty.until(() => this.showsTwin());
    }
  }

  private async give(command: string): Promise<void> {
    const { pty } = this;
    const { view, game } = this.twin;
    const offer = view.offers.find((each) => commandsOf(each, view).includes(command));
    if (view.counter && view.question === null) return this.choose(offer);
    pty.send(this.keyFor(command));
    const control = controlFor(game.controls, command);
    if (!offer || !control) return;
    const kin = control.commands.flatMap((verb) => this.twin.choices(verb));
    const isBare = `${control.commands}` === offer.command;
    if ((kin.length > 1 && !isBare) || offer.care) await this.choose(offer);
    if (!offer.aim) return;
    await pty.until('Enter do it');
    const target = cellOf(squareNamed(command.slice(offer.command.length + 1), view.player));
    pty.send(click(...target) + (`${[pty.cursor.x, pty.cursor.y]}` === `${target}` ? '' : ENTER));
  }

  private async choose({ command, label = capitalise(command) }: Offer): Promise<void> {
    const { pty } = this;
    const current = () => pty.lines[pty.cursor.y].slice(pty.cursor.x);
    await pty.until(() => pty.text.includes('Enter choose') && current().startsWith('›'));
    while (!current().startsWith(`› ${`${label}  `.slice(0, 34)}`)) {
      const before = current();
      await pty.press(DOWN, () => current().startsWith('›') && current() !== before);
    }
    pty.send(ENTER);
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
  spawnSync(process.execPath, [BIN, ...args], {
    env: { CAVERNS_HOME: home },
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });

export const ROOM: World = { game: 'room', seed: 'ember', skill: 'rookie' };
export const CAVERNS: World = { game: 'caverns', seed: 'ember', skill: 'rookie' };
