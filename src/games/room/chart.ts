import { SIZE, type Square, Terrain, xOf, yOf } from '../../engine/grid';
import type { Chart, Figure } from '../../engine/view';

/** Where two rows share a line, the first of these that either holds is shown. */
const BOLDEST = [Terrain.door, Terrain.wall, Terrain.pillar, Terrain.floor];
/** Marks the room's edge where it is still unknown, so that the map has a shape from the first move. */
const EDGE = ':';

type Picture = Pick<Chart, 'small' | 'large'>;

// Ground changes on few moves, and a view is built for every one.
const pictures = new WeakMap<string[], Picture>();
const spread = (row: string): string => row.split('').join(' ');

function pictureOf(ground: string[]): Picture {
  const rows = ground.map((row, y) => (y % (SIZE - 1) === 0 ? row.replaceAll(' ', EDGE) : row.replace(/^ | $/g, EDGE)));
  const small = Array.from({ length: SIZE / 2 }, (_, line) => {
    const [upper = '', lower = ''] = rows.slice(2 * line);
    let merged = '';
    for (let x = 0; x < SIZE; x++) {
      const [a, b] = [upper[x], lower[x]];
      merged += a === b ? a : (BOLDEST.find((terrain) => terrain === a || terrain === b) ?? EDGE);
    }
    return merged;
  });
  return { small, large: rows.map(spread) };
}

function put(rows: string[], x: number, y: number, glyph: string): void {
  const row = rows[y] as string;
  rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
}

/** `ladder` has a short line for each monster met, which stands beside the small map. */
export function chartOf(ground: string[], player: Square, figures: Figure[], ladder: string[], caption: string): Chart {
  const picture = pictures.get(ground) ?? pictureOf(ground);
  pictures.set(ground, picture);
  const [small, large] = [[...picture.small], [...picture.large]];
  for (const { at, glyph } of [...figures.toReversed(), { at: player, glyph: '@' }]) {
    put(small, xOf(at), yOf(at) >> 1, glyph);
    put(large, 2 * xOf(at), yOf(at), glyph);
  }
  for (const [index, rung] of ladder.entries()) small[index + 1] += ` ${rung}`;
  return { small, large, landmarks: [], caption };
}
