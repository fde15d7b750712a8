import { SIZE, type Square, Terrain, xOf, yOf } from '../../engine/grid';
import type { Chart, Figure } from '../../engine/view';

/** Where two rows share a line, the first of these that either holds is shown. */
const BOLDEST = [Terrain.door, Terrain.wall, Terrain.pillar, Terrain.floor];
/** Marks the room's edge where it is still unknown, so that the map has a shape from the first move. */
const EDGE = ':';

/** Two rows of ground, as one line of the small map and two of the large. */
interface Strip {
  upper: string;
  lower: string;
  small: string;
  large: string[];
}

// A move changes few rows, and a view is built for every move, so the last strips drawn are kept.
const strips: Strip[] = [];

const edged = (row: string, y: number): string =>
  y % (SIZE - 1) === 0 ? row.replaceAll(' ', EDGE) : row.replace(/^ | $/g, EDGE);

function stripOf(ground: string[], line: number): Strip {
  const [upper, lower] = [ground[2 * line] as string, ground[2 * line + 1] as string];
  const last = strips[line];
  if (last?.upper === upper && last.lower === lower) return last;
  const [top, bottom] = [edged(upper, 2 * line).split(''), edged(lower, 2 * line + 1).split('')];
  const small = top.map((a, x) => (a === bottom[x] ? a : (BOLDEST.find((it) => it === a || it === bottom[x]) ?? EDGE)));
  strips[line] = { upper, lower, small: small.join(''), large: [top.join(' '), bottom.join(' ')] };
  return strips[line];
}

function put(rows: string[], x: number, y: number, glyph: string): void {
  const row = rows[y] as string;
  rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
}

/** `ladder` has a short line for each monster met, which stands beside the small map. */
export function chartOf(ground: string[], player: Square, figures: Figure[], ladder: string[], caption: string): Chart {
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
  // Always there, so that the map doesn't shift when the first monster is met.
  small[0] += ' Your odds'.padEnd(17);
  for (const [index, rung] of ladder.entries()) small[index + 1] += ` ${rung}`;
  return { small, large, landmarks: [], caption };
}
