import { SIZE, type Square, xOf, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { memoized } from '../../../engine/memo';
import type { Chart, Figure } from '../../../engine/view';

/** Where two rows share a line, the first of these that either holds is shown. */
const BOLDEST = [GROUND.door.mark, GROUND.wall.mark, GROUND.pillar.mark, GROUND.floor.mark, GROUND.boards.mark];
const LEGEND = { short: 16, long: 35 };

/** The lines that stand beside the small map, beside the large one, and under either. */
export interface Legend {
  short: string[];
  long: string[];
  caption: string;
}

/** Two rows of ground as one line of the small map. A move changes few rows, and a view is built for every move. */
const squashed = memoized(64, (pair) => {
  const marks = Array.from({ length: SIZE }, (_, x) => {
    const [upper, lower] = [pair[x], pair[SIZE + x]];
    return upper === lower ? upper : (BOLDEST.find((it) => it === upper || it === lower) ?? GROUND.edge.mark);
  });
  return marks.join('');
});

const spaced = memoized(128, (row) => row.split('').join(' '));

function put(rows: string[], x: number, y: number, glyph: string): void {
  const row = rows[y] as string;
  rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
}

export function chartOf(ground: string[], player: Square, figures: Figure[], legend: Legend): Chart {
  const small = Array.from({ length: SIZE / 2 }, (_, line) => squashed(`${ground[2 * line]}${ground[2 * line + 1]}`));
  const large = ground.map(spaced);
  for (const { at, glyph, kind } of [...figures, { at: player, glyph: '@', kind: 'player' }]) {
    if (kind !== 'clue') put(small, xOf(at), yOf(at) >> 1, glyph);
    put(large, 2 * xOf(at), yOf(at), glyph);
  }
  // Always as wide, so that the map never shifts.
  for (const [index, line] of legend.short.entries()) small[index] += ` ${line.padEnd(LEGEND.short)}`;
  for (const [index, line] of legend.long.entries()) large[index] += `  ${line.padEnd(LEGEND.long)}`;
  return { small, large, landmarks: [], legend: legend.long, caption: legend.caption };
}
