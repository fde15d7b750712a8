import { SIZE } from '../../../engine/grid';
import { clamp, fits, type Rectangle, type Size, SMALLEST } from '../kit/geometry';
import { FRAME } from '../kit/panel';
import { CAVE_WIDTH } from '../panes/cave';

/**
 * The framed panes beside and under the cave. They are stacked in this order unless another is given. With two columns,
 * `figures` and `ground` share the `legend`. In a short column, `foes` stands for the room's `odds`, `legend` and `map`.
 */
export const SLOTS = [
  'status',
  'odds',
  'foes',
  'aside',
  'notices',
  'legend',
  'figures',
  'pack',
  'ground',
  'place',
  'map',
  'log',
] as const;
export type Slot = (typeof SLOTS)[number];

/** For a long list, which covers the odds rather than the notices. */
const NOTICES_FIRST: readonly Slot[] = ['status', 'notices', 'odds', 'foes', 'aside', 'legend', 'map', 'pack', 'log'];

/** Borders are included, and neighbours share theirs. A pane with no rectangle is hidden. */
export interface ScreenLayout extends Partial<Record<Slot, Rectangle>> {
  cave: Rectangle;
  /** Where the squares lie within that. */
  grid: Rectangle;
  /** The order in which the slots are stacked. */
  order: readonly Slot[];
  /** The upright borders that columns share. */
  dividers: Rectangle[];
  /** On a small screen, two unframed rows stand in for `place`. */
  band?: Rectangle;
  /** The last line, with the viewer's timeline above it. */
  footer: Rectangle;
  /** Where a list may lie without hiding the cave, the status or the notices. */
  list: Rectangle;
}

interface Demands {
  /**
   * The rows that a slot would fill at a width: for `log`, only the latest move's, and for a legend its briefest form.
   * Any fewer count as `least`, so that the screen isn't laid out again for a change that would move nothing.
   */
  rows(slot: Slot, width: number, least?: number): number;
  largeMapRows: number;
  /** Whether the map tells what the cave doesn't, as in the caverns. */
  isMapVital: boolean;
  footerRows: number;
  /** The height that an open list would like at a width, or 0. */
  listRows(width: number): number;
}

/** A slot, and the most rows that it gets at this point in the sharing. It gets none if it can't have `least`. */
type Claim = [slot: Slot, most: number, least?: number];

type Need = (slot: Slot, least?: number) => number;

/** The least for two columns beside the cave, and for a cave of twice the size. */
const WIDE: Size = { width: 120, height: 28 };
const DOUBLE: Size = { width: 160, height: 46 };
/** The most columns that the panes beside the cave take, in one column and in two. */
const WIDEST = { narrow: 64, wide: 101 };
const ODDS_ROWS = 7;
const LEAST_LOG_ROWS = 2;
/** What the room's panes keep however little they have to show. */
export const STEADY = { notices: 4, odds: 2, log: 3 };
/** For the room's foes and, if there is room, its progress. */
const KNOWN_ROWS = 8;
/** The least height of a column in which the room's odds and its map each have a pane. */
const TALL_COLUMN = 28;
/** A list may cover the last notices to have this height, which holds a few choices and the longest detail. */
const LEAST_LIST_ROWS = 13;
const LARGE_MAP_WIDTH = 76;
/** The rows that two columns keep before the large map may have any. */
const COLUMN_ROWS = 22;

const gridIn = ({ left, top }: Rectangle, scale: number): Rectangle => ({
  left: left + 1,
  top: top + 1,
  width: scale * CAVE_WIDTH,
  height: scale * SIZE,
});

/** Stacks slots, giving out rows by the claims in turn. What is left goes to `elastic`, or without that to the last. */
function stack(
  area: Rectangle,
  elastic: Slot,
  claims: Iterable<Claim>,
  order: readonly Slot[] = SLOTS,
): Partial<ScreenLayout> {
  const rows = new Map<Slot, number>();
  let spare = area.height - 1;
  for (const [slot, most, least = 1] of claims) {
    const [held, border] = [rows.get(slot) ?? 0, rows.has(slot) ? 0 : 1];
    const given = Math.min(most, held + spare - border);
    if (given <= held || given < least) continue;
    rows.set(slot, given);
    spare -= given - held + border;
    if (spare === 0) break;
  }
  const shown = order.filter((slot) => rows.has(slot));
  const stretched = rows.has(elastic) ? elastic : shown.at(-1);
  const stacked: Partial<ScreenLayout> = {};
  let { top } = area;
  for (const slot of shown) {
    const height = (rows.get(slot) as number) + 2 + (slot === stretched ? spare : 0);
    stacked[slot] = { ...area, top, height };
    top += height - 1;
  }
  return stacked;
}

/**
 * Who gets the rows of a single column in the caverns, the most pressing first. The map gives way while there is danger to read. A slot
 * that no rows are left for is never asked what it needs, and so is never worked out.
 */
function* cavernsClaims(need: Need): Generator<Claim> {
  const isCalm = need('odds') + need('aside') === 0;
  const log = need('log', LEAST_LOG_ROWS);
  yield ['status', need('status')];
  yield ['aside', need('aside')];
  yield ['odds', need('odds')];
  yield ['notices', Math.min(2, need('notices'))];
  yield ['log', LEAST_LOG_ROWS];
  yield ['pack', 1];
  yield ['notices', need('notices')];
  yield ['log', Math.min(5, log)];
  // A row or two to spare keeps the panes still as edges come and go.
  yield ['odds', need('odds') && 3];
  if (isCalm) yield ['map', Math.min(7, need('map')), 3];
  yield ['log', log];
  if (!isCalm) yield ['legend', need('legend') && 3];
  yield ['log', 3];
  yield ['pack', Math.min(2, need('pack'))];
  yield ['log', 4];
  yield ['map', need('map'), isCalm ? 3 : need('map')];
  yield ['legend', need('legend'), need('legend')];
  yield ['log', 6];
  yield ['pack', need('pack')];
  yield ['legend', 3 * need('legend'), need('legend')];
}

/** In the room foes come and go every few steps, so the panes keep their rows. Only an aside or a long text moves them. */
function* roomClaims(need: Need, isTall: boolean): Generator<Claim> {
  const odds = isTall || need('aside') > 0 ? 'odds' : 'foes';
  const log = need('log', STEADY.log);
  const notices = need('notices', log > STEADY.log ? 0 : STEADY.notices);
  yield ['status', need('status')];
  yield ['aside', need('aside')];
  yield [odds, need(odds)];
  yield ['notices', Math.min(2, notices)];
  yield ['log', LEAST_LOG_ROWS];
  yield ['pack', 1];
  yield ['notices', notices];
  yield ['log', log];
  yield ['notices', STEADY.notices];
  if (odds === 'foes') yield ['foes', KNOWN_ROWS, 3];
  else if (isTall || need('odds') > 0) yield ['odds', STEADY.odds];
  if (odds === 'odds') yield ['legend', need('legend') && 3];
  if (isTall) yield ['map', KNOWN_ROWS, 3];
  yield ['pack', Math.min(2, need('pack'))];
  yield ['log', 4];
  if (isTall) yield ['map', need('map'), 3];
  yield ['log', 6];
  yield ['pack', need('pack')];
}

/** One column beside the cave. Borders that there is no room for lie off the screen, or under the band. */
function narrow({ width, height }: Size, { rows, footerRows, listRows, isMapVital }: Demands): ScreenLayout {
  const overhang = width >= 84 ? 0 : 1;
  const total = Math.min(width + 2 * overhang, CAVE_WIDTH + 1 + WIDEST.narrow);
  const left = (width - total) >> 1;
  const bandRows = Math.min(2, height - SIZE - 1 - footerRows);
  const bandTop = height - footerRows - bandRows;
  const framed = { top: 0, height: Math.max(SIZE + 2, bandTop) };
  const side = { left: left + CAVE_WIDTH + 1, width: total - CAVE_WIDTH - 1, ...framed };
  const below = { left, top: SIZE + 1, width: CAVE_WIDTH + 2, height: framed.height - SIZE - 1 };
  const isLegendBelow = below.height >= 4;
  const need: Need = (slot, least) => (isLegendBelow && slot === 'legend' ? 0 : rows(slot, side.width - FRAME, least));
  const stacked = (order: readonly Slot[]): Partial<ScreenLayout> =>
    stack(side, 'log', isMapVital ? cavernsClaims(need) : roomClaims(need, side.height >= TALL_COLUMN), order);
  const roomUnder = ({ status, notices = status }: Partial<ScreenLayout>): number =>
    bandTop - (notices ? notices.top + notices.height - 1 : 0);
  const listWish = listRows(side.width);
  const order = listWish > 0 && roomUnder(stacked(SLOTS)) < listWish ? NOTICES_FIRST : SLOTS;
  const slots = stacked(order);
  const across = { left: left + overhang, width: total - 2 * overhang };
  const listHeight = Math.max(roomUnder(slots), LEAST_LIST_ROWS);
  const cave = { left, width: CAVE_WIDTH + 2, ...framed };
  return {
    cave,
    grid: gridIn(cave, 1),
    order,
    ...slots,
    ...(isLegendBelow && { legend: below }),
    dividers: isLegendBelow ? [{ ...side, width: 1 }] : [],
    band: { top: bandTop, height: bandRows, ...across },
    footer: { top: height - footerRows, height: footerRows, ...across },
    list: { ...side, top: bandTop - listHeight, height: listHeight },
  };
}

/** Every pane at once: two columns beside the cave, with the map and the log wherever there is room. */
function wide(size: Size, { rows, largeMapRows, footerRows }: Demands): ScreenLayout {
  const scale = fits(size, DOUBLE) ? 2 : 1;
  const caveSize = { width: scale * CAVE_WIDTH + 2, height: scale * SIZE + 2 };
  const width = Math.min(size.width, caveSize.width - 1 + WIDEST.wide);
  const height = Math.min(size.height - footerRows, caveSize.height + 20);
  const cave = { left: (size.width - width) >> 1, top: (size.height - footerRows - height) >> 1, ...caveSize };
  const below = { ...cave, top: cave.top + cave.height - 1, height: height - cave.height + 1 };
  const right = { left: cave.left + cave.width - 1, top: cave.top, width: width - cave.width + 1, height };

  const isLogBelow = below.height >= 13;
  const logHeight = isLogBelow ? 0 : clamp(height - 39, 7, 13);
  const hasLargeMap = right.width - 2 >= LARGE_MAP_WIDTH && height - logHeight - largeMapRows > COLUMN_ROWS;
  const mapHeight = hasLargeMap ? largeMapRows + 1 : 0;
  const first = { ...right, width: (right.width + 1) >> 1, height: height - mapHeight - logHeight };
  const second = { ...first, left: first.left + first.width - 1, width: right.width - first.width + 1 };
  const lower = { ...right, top: first.top + first.height - 1, height: mapHeight + logHeight + 1 };
  const need = (slot: Slot): number => rows(slot, first.width - FRAME);
  return {
    cave,
    grid: gridIn(cave, scale),
    order: SLOTS,
    ...stack(below, 'log', [
      ['place', rows('place', below.width - FRAME, 3)],
      ['log', Number(isLogBelow)],
    ]),
    ...stack(lower, 'log', [
      ['map', mapHeight - 1],
      ['log', logHeight - 1],
    ]),
    ...stack(first, 'figures', [
      ['odds', rows('odds', first.width - FRAME, ODDS_ROWS)],
      ['aside', need('aside')],
      ['figures', 1],
    ]),
    ...stack(second, 'ground', [
      ['status', need('status')],
      ['pack', 2],
      ['notices', need('notices') && Math.max(2, need('notices'))],
      ['ground', 2],
      ['map', hasLargeMap ? 0 : need('map'), 3],
      ['pack', Math.min(6, need('pack'))],
      ['ground', 6],
      ['pack', need('pack')],
    ]),
    dividers: [right, second].map((column) => ({ ...column, width: 1 })),
    footer: { left: cave.left, top: cave.top + height, width, height: footerRows },
    list: { ...first, top: first.top + ODDS_ROWS + 1, height: first.height - ODDS_ROWS - 1 },
  };
}

/** The columns in the band's second row that its description leaves free: all of them in the room, where that is brief. */
export const spareInBand = (size: Size, isMapVital: boolean): number =>
  isMapVital || fits(size, WIDE) ? 0 : SMALLEST.width - 2;

export const layOutScreen = (size: Size, demands: Demands): ScreenLayout =>
  (fits(size, WIDE) ? wide : narrow)(size, demands);
