// Makes the README's picture: the careful bot plays until a trap has gone off under a guard, and the run is resumed in a pty.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { IBufferCell } from '@xterm/headless';
import { stepsApart } from '../src/engine/grid';
import { Run } from '../src/engine/run/run';
import { caverns } from '../src/games/caverns/game';
import { MIDDLE } from '../src/games/caverns/map/chamber';
import { newSetup } from '../src/storage/new-setup';
import { TimedPty } from './bench/timed-pty';

const ROOT = join(__dirname, '..');
const [WIDTH, HEIGHT] = [12, 24];
const SHADES = { '▓': 0.8, '▒': 0.5 };

/** In the middle of the cave: flames, a guard that is reeling, and odds that several edges have made near certain. */
function isWorthShowing({ view: { odds, figures, lights, question, player }, events }: Run): boolean {
  const edges = odds?.edges.filter(({ side }) => side === 'player') ?? [];
  const isSprung = events.some(({ type }) => type === 'mishap') && figures.some(({ conditions }) => conditions);
  const isBurning = lights.some(({ source }) => source === 'fire');
  const isCentral = stepsApart(player, MIDDLE) <= 5;
  return isCentral && isSprung && isBurning && edges.length > 2 && odds.chance > 0.9 && question === null;
}

function findScene(): { seed: string; commands: string[] } {
  for (let seed = 1; ; seed++) {
    const run = Run.start(caverns, newSetup({ game: 'caverns', seed: `ember-${seed}`, quick: true }));
    const commands: string[] = [];
    while (!run.isOver) {
      commands.push(run.hint().command);
      run.play(commands.at(-1));
      if (isWorthShowing(run)) return { seed: run.setup.seed, commands };
    }
  }
}

/** The game uses true colours, and the 240 fixed ones of the 256. */
function hex(colour: number, isTrue: boolean): string {
  const level = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].reduce((sum, size) => sum * 256 + level(Math.floor((colour - 16) / size) % 6), 0);
  const value = isTrue ? colour : colour > 231 ? 0x010101 * (8 + 10 * (colour - 232)) : cube;
  return `#${value.toString(16).padStart(6, '0')}`;
}

function draw(cell: IBufferCell, x: number, y: number): [behind: string, glyph: string] {
  const [glyph, ink] = [cell.getChars(), hex(cell.getFgColor(), cell.isFgRGB())];
  const paper = hex(cell.getBgColor(), cell.isBgRGB());
  const box = (fill: string, opacity = 1) =>
    `<path d="M${x * WIDTH} ${y * HEIGHT}h${WIDTH}v${HEIGHT}h-${WIDTH}z" fill="${fill}" opacity="${opacity}"/>`;
  const behind = paper === '#000000' ? '' : box(paper);
  if (glyph in SHADES) return [behind + box(ink, SHADES[glyph]), ''];
  const emphasis =
    (cell.isBold() ? ' font-weight="700"' : '') + (cell.isUnderline() ? ' text-decoration="underline"' : '');
  const text = `<text x="${x * WIDTH}" y="${y * HEIGHT + 19}" fill="${ink}"${emphasis}>&#${glyph.codePointAt(0)};</text>`;
  return [behind, glyph.trim() && text];
}

async function main(): Promise<void> {
  const { seed, commands } = findScene();
  const home = mkdtempSync(join(tmpdir(), 'caverns-picture-'));
  const env = { HOME: home, CAVERNS_HOME: home, LANG: 'C.UTF-8', COLORTERM: 'truecolor' };
  const bin = join(ROOT, 'bin', 'caverns.js');
  writeFileSync(join(home, 'settings.toml'), 'tips = false\n');
  const flags = ['--seed', seed, '--name', 'Mira', '--quick', '--json'];
  execFileSync(process.execPath, [bin, 'play', ...flags], {
    env,
    input: commands.join('\n'),
    stdio: ['pipe', 'ignore'],
  });

  const pty = new TimedPty([process.execPath, bin, 'resume'], env);
  await pty.launched('Mira?');
  const screen = pty.terminal.buffer.active;
  const cells = pty.lines.flatMap((_, y) =>
    Array.from({ length: 80 }, (_, x) => draw(screen.getLine(y).getCell(x), x, y)),
  );
  await pty.leave();
  rmSync(home, { recursive: true });

  const frame = `x="-12" y="-12" width="${82 * WIDTH}" height="${25 * HEIGHT}"`;
  const font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="20"';
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 ${82 * WIDTH} ${25 * HEIGHT}" ${font}>`,
    `<title>Treasure Caverns of Doom, seed ${seed}</title><rect ${frame} rx="8"/>`,
    `<g shape-rendering="crispEdges">${cells.map(([behind]) => behind).join('')}</g>`,
    `${cells.map(([, glyph]) => glyph).join('')}</svg>\n`,
  ];
  writeFileSync(join(ROOT, 'docs', 'caverns.svg'), svg.join('\n'));
}

main();
