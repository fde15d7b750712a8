import { SIZE, type Square, xOf, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { cached, memoized } from '../../../engine/memo';
import type { Chart, Figure } from '../../../engine/view';

/** Where two rows share a line, the first of these that either holds is shown. */
const BOLDEST = [GROUND.door.mark, GROUND.wall.mark, GROUND.pillar.mark, GROUND.floor.mark, GROUND.boards.mark];
/** Each legend is always as wide as this, so that the map never shifts. */
const COLUMNS = { short: { gap: ' ', blank: ' '.repeat(16) }, long: { gap: '  ', blank: ' '.repeat(35) } };

/** Lines to stand beside the small map, and beside the large one. */
interface Lines {
  short: string[];
  long: string[];
}

export interface Legend {
  /** These seldom change. */
  ladder: Lines;
  /** These follow them beside either map, and change at every move. */
  progress: string[];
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

function append(rows: string[], top: number, lines: string[], { gap, blank }: typeof COLUMNS.short): void {
  lines.forEach((line, y) => {
    rows[top + y] += gap + line + blank.slice(line.length);
  });
}

const picturesOf = cached((ground: string[], { short, long }: Lines) => {
  const small = Array.from({ length: SIZE / 2 }, (_, line) => squashed(`${ground[2 * line]}${ground[2 * line + 1]}`));
  const large = ground.map(spaced);
  append(small, 0, short, COLUMNS.short);
  append(large, 0, long, COLUMNS.long);
  return { small, large };
});

function put(rows: string[], x: number, y: number, glyph: string): void {
  const row = rows[y] as string;
  rows[y] = row.slice(0, x) + glyph + row.slice(x + 1);
}

export function chartOf(ground: string[], player: Square, figures: Figure[], legend: Legend): Chart {
  const { ladder, progress, caption } = legend;
  const pictures = picturesOf(ground, ladder);
  const small = pictures.small.slice();
  const large = pictures.large.slice();
  const draw = (at: Square, glyph: string, isOnBoth: boolean): void => {
    if (isOnBoth) put(small, xOf(at), yOf(at) >> 1, glyph);
    put(large, 2 * xOf(at), yOf(at), glyph);
  };
  for (const { at, glyph, kind } of figures) draw(at, glyph, kind !== 'clue');
  draw(player, '@', true);
  append(small, ladder.short.length, progress, COLUMNS.short);
  append(large, ladder.long.length, progress, COLUMNS.long);
  return { small, large, landmarks: [], legend: [...ladder.long, ...progress], caption };
}
