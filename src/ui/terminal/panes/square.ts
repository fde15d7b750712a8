import { blanksAlike, underlined } from '../kit/attributes';
import type { Stretch } from '../kit/canvas';
import type { Theme, Wash } from '../kit/theme';
import { MARKS } from './glyphs';
import { type Glyph, isBare, type Tile } from './tiles';

const BLANK: Glyph = { text: ' ', ink: 'plain' };

/** A creature stands on a plate, to be seen among the marks. */
const plateOf = ({ isCreature, wash }: Tile): Wash =>
  isCreature && wash !== 'highlit' && wash !== 'blow' ? 'plate' : wash;

/** One row of a square. A blank joins its neighbour where it would look the same, which saves sending a style. */
function stretchesOf(glyphs: Glyph[], wash: Wash, y: number, theme: Theme): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [x, { text, ink }] of glyphs.entries()) {
    const { attribute } = theme.style(text === ' ' ? 'plain' : ink, wash);
    const last = stretches.at(-1);
    if (last && (last.attribute === attribute || (text === ' ' && blanksAlike(last.attribute, attribute))))
      last.cells += text;
    else stretches.push({ x, y, attribute, cells: text });
  }
  return stretches;
}

/** A slash beside a letter or a digit reads as part of it, so boards under anything are an underline instead. */
const isOnBoards = ({ kind, figure, mark }: Tile): boolean => kind === 'boards' && (figure ?? mark) !== undefined;

/** The second column is the ground's if that has a rule, so nothing ever hides one. */
function columnsOf(tile: Tile): Glyph[] {
  const { figure, mood, mark, facing, ground } = tile;
  const [first = ' ', second = ' '] = ground.text;
  const upper = figure ?? facing ?? mark;
  const left = upper ?? { text: first, ink: ground.ink };
  if (!isBare(tile) && !isOnBoards(tile))
    return [left, { text: upper && second === ' ' ? first : second, ink: ground.ink }];
  // Below a figure, only a blow matters more than its mood.
  return [left, (figure && (mark?.ink === 'blow' ? mark : (mood ?? (mark?.ink !== MARKS.route.ink && mark)))) || BLANK];
}

/** A field of crosses would bury ground that has a rule, so that is underlined instead, unless it is a line itself. */
const showsThroughWatch = (tile: Tile): boolean =>
  tile.mark?.ink === 'watched' && !tile.figure && !tile.facing && !isBare(tile) && tile.kind !== 'oil';

/** A tile in two columns. */
export function smallSquare(tile: Tile, theme: Theme): Stretch[] {
  if (!theme.washesWatched || !showsThroughWatch(tile)) {
    const stretches = stretchesOf(columnsOf(tile), plateOf(tile), 0, theme);
    return isOnBoards(tile) ? stretches.map((it) => ({ ...it, attribute: underlined(it.attribute) })) : stretches;
  }
  const { text, ink } = tile.ground;
  return [{ x: 0, y: 0, attribute: underlined(theme.style(ink, tile.wash).attribute), cells: text }];
}

/** Four columns by two rows have room for everything: the ground all round, a figure and its mood above, a mark below. */
export function largeSquare(tile: Tile, theme: Theme): Stretch[] {
  const { ground, figure, mood, mark, wash } = tile;
  const [first = ' ', second = ' '] = ground.text;
  const pattern = tile.kind === 'pillar' ? `${first}██${second}` : first.repeat(4);
  const cells = [...(second === ' ' ? ` ${first}      ` : pattern + pattern)].map((text) => ({
    text,
    ink: ground.ink,
  }));
  if (figure) cells.splice(0, 4, BLANK, figure, mood ?? BLANK, BLANK);
  if (mark) cells[figure ? 5 : 1] = mark;
  return [...stretchesOf(cells.slice(0, 4), plateOf(tile), 0, theme), ...stretchesOf(cells.slice(4), wash, 1, theme)];
}
