import { SIZE, type Square, xOf, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { cached, memoized } from '../../../engine/memo';
import type { Chart, Figure } from '../../../engine/view';

/** Where two rows share a line, the first of these that either holds is shown. */
const BOLDEST = [GROUND.door.mark, GROUND.wall.mark, GROUND.pillar.mark, GROUND.floor.mark, GROUND.boards.mark];
/** Each legend is always as wide as this, so that the map never shifts. */
const BLANK = { short: ' '.repeat(16), long: ' '.repeat(35) };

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

const picturesOf = cached((ground: string[]) => ({
  small: Array.from({ length: SIZE / 2 }, (_, line) => squashed(`${ground[2 * line]}${ground[2 * line + 1]}`)),
  large: ground.map(spaced),
}));

function append(rows: string[], gap: string, lines: string[], blank: string): void {
  lines.forEach((line, y) => {
    rows[y] += gap + line + blank.slice(line.length);
  });
}

function put(rows: string[], x: number, y: number, glyph: string): void {
  const row = rows[y] as string;
  rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
}

export function chartOf(ground: string[], player: Square, figures: Figure[], legend: Legend): Chart {
  const pictures = picturesOf(ground);
  const [small, large] = [pictures.small.slice(), pictures.large.slice()];
  for (const { at, glyph, kind } of [...figures, { at: player, glyph: '@', kind: 'player' }]) {
    if (kind !== 'clue') put(small, xOf(at), yOf(at) >> 1, glyph);
    put(large, 2 * xOf(at), yOf(at), glyph);
  }
  append(small, ' ', legend.short, BLANK.short);
  append(large, '  ', legend.long, BLANK.long);
  return { small, large, landmarks: [], legend: legend.long, caption: legend.caption };
}
