import { SIZE, type Square, xOf, yOf } from '../../engine/grid';
import { GROUND } from '../../engine/ground';
import type { Chart, Figure } from '../../engine/view';

/** Where two rows share a line, the first of these that either holds is shown. */
const BOLDEST = [GROUND.door.mark, GROUND.wall.mark, GROUND.pillar.mark, GROUND.floor.mark];
const LEGEND = 16;

/** Two rows of ground, as one line of the small map and two of the large. */
interface Strip {
  upper: string;
  lower: string;
  small: string;
  large: string[];
}

// A move changes few rows, and a view is built for every move, so the last strips drawn are kept.
const strips: Strip[] = [];

function stripOf(ground: string[], line: number): Strip {
  const [upper, lower] = [ground[2 * line] as string, ground[2 * line + 1] as string];
  const last = strips[line];
  if (last?.upper === upper && last.lower === lower) return last;
  const [top, bottom] = [upper.split(''), lower.split('')];
  const small = top.map((a, x) =>
    a === bottom[x] ? a : (BOLDEST.find((it) => it === a || it === bottom[x]) ?? GROUND.edge.mark),
  );
  strips[line] = { upper, lower, small: small.join(''), large: [top.join(' '), bottom.join(' ')] };
  return strips[line];
}

function put(rows: string[], x: number, y: number, glyph: string): void {
  const row = rows[y] as string;
  rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
}

/** `legend` is a few short lines, which stand beside the small map. */
export function chartOf(ground: string[], player: Square, figures: Figure[], legend: string[], caption: string): Chart {
  const small: string[] = [];
  const large: string[] = [];
  for (let line = 0; line < SIZE / 2; line++) {
    const strip = stripOf(ground, line);
    small.push(strip.small);
    large.push(...strip.large);
  }
  for (const { at, glyph } of [...figures.toReversed(), { at: player, glyph: '@' }]) {
    put(small, xOf(at), yOf(at) >> 1, glyph);
    put(large, 2 * xOf(at), yOf(at), glyph);
  }
  // Always as wide, so that the map never shifts.
  for (const [index, line] of legend.entries()) small[index] += ` ${line.padEnd(LEGEND)}`;
  return { small, large, landmarks: [], caption };
}
