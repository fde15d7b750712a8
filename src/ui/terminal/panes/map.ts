import { cached, memoized } from '../../../engine/memo';
import type { Chart, Landmark } from '../../../engine/view';
import { widthOf } from '../../text-width';
import { clamp, type Size } from '../kit/geometry';
import type { Key } from '../kit/keyboard';
import { Page } from '../kit/layer';
import { Pane } from '../kit/pane';
import type { Terminal } from '../kit/terminal';
import { clip, type Row, rowWidth, type Span, span, spansOf, spread } from '../kit/text';
import type { Ink } from '../kit/theme';
import { chanceInk } from './odds';

const STATUS: Record<Landmark['status'], [sign: string, ink: Ink]> = {
  here: ['@', 'player'],
  visited: ['•', 'title'],
  unvisited: [' ', 'quiet'],
  threat: ['!', 'danger'],
};

/** What a map of landmarks draws besides them. */
const SIGNS: [glyph: string, ink: Ink][] = [
  ['+', 'unlit'],
  ['&', 'treasure'],
  ['!', 'danger'],
  ['?', 'cue'],
  ['*', 'treasure'],
  ['~', 'cue'],
  ['#', 'earth'],
  ...[...'^0123456789'].map((sign): [string, Ink] => [sign, 'danger']),
];

const NARROWEST_COLUMN = 28;

const widest = (rows: readonly Row[]): number => Math.max(0, ...rows.map(rowWidth));

/** A picture in the middle of a pane. If it is too tall, the rows round the player are shown. */
function pictureRows(picture: string[], landmarks: Landmark[], { width, height }: Size): Row[] {
  const inks = new Map<string, Ink>(landmarks.map(({ mark, status }) => [mark, STATUS[status][1]])).set('@', 'player');
  if (landmarks.length > 0) for (const [sign, ink] of SIGNS) inks.set(sign, ink);
  const inkOf = (glyph: string): Ink =>
    inks.get(glyph) ?? (' -|<>:./\\'.includes(glyph) ? 'unlit' : glyph === '#' ? 'earth' : 'plain');
  const here = picture.findIndex((row) => row.includes('@'));
  const top = clamp(here - (height >> 1), 0, picture.length - height);
  const margin = span(' '.repeat(Math.max(0, (width - widest(picture)) >> 1)), 'unlit');
  // In the words beside a picture, a colon or the sign before a chance is no wall.
  const runsOf = (row: string): Span[] =>
    (row.match(/[<>]\d+%|\w+: |[ |-]+|(.)\1*/g) ?? []).map((run) =>
      span(run, /%$|\w: $/.test(run) ? 'plain' : inkOf(run.charAt(0))),
    );
  const above = Array<Row>(Math.max(0, (height - picture.length) >> 1)).fill('');
  return [...above, ...picture.slice(top, top + height).map((row) => [margin, ...runsOf(row)])];
}

/** Where even the small picture would be cut, a chart's legend says more than half a picture. */
export const showsLegend = ({ legend, small }: Chart, { height }: Size): boolean =>
  Boolean(legend) && height < small.length;

/** A foe's line, such as "O Ogre, skill 11: 6%", is set out as a row of a table. */
function headlineRow(line: string, width: number): Row {
  const [, glyph, name = '', skill = '', chance = ''] = /^(\S) (.+), (skill \d+): ([<>]?\d+%)$/.exec(line) ?? [];
  if (!glyph) return span(line, 'quiet');
  const ink = chanceInk(Number(chance.replace(/\D/g, '')) / 100);
  const figures = [span(skill.padEnd(9), 'quiet'), span(chance.padStart(4), ink)];
  return spread([span(glyph, 'monster'), span(` ${clip(name, width - rowWidth(figures) - 3)}`)], figures, width);
}

/** Only the count of turns changes at a step, and a row that is the very same needs no painting. */
const headlinesAt = cached((width: number) => memoized(64, (line) => headlineRow(line, width)));

/** A chart's legend, without the indented lines that say more of an entry. */
export const headlineRows = (legend: Chart['legend'], width: number): Row[] =>
  (legend ?? []).filter((line) => line && line[0] !== ' ').map(headlinesAt(width));

/** The large picture if it fits, or else the small one. */
export function fittingPicture(chart: Chart, size: Size): Row[] {
  const { large, small, landmarks, legend } = chart;
  if (showsLegend(chart, size)) return headlineRows(legend, size.width - 2).map((row) => [span(' '), ...spansOf(row)]);
  return pictureRows(size.height >= large.length && size.width >= widest(large) ? large : small, landmarks, size);
}

/** As many whole clauses of the caption as fit. */
export function captionOf({ caption }: Chart, width: number): string {
  return caption.length > width ? caption.slice(0, Math.max(0, caption.lastIndexOf(',', width))) : caption;
}

/** The columns that an entry's signs and letter take, with the gaps before and after its words. */
const ENTRY_TRIM = 5;
const SHORTEST_NAME = 5;

/**
 * It repeats whatever sign follows its letter in the picture, so that its note explains that. If it is too wide, the
 * name gives way before the note does, since the letter stands for it.
 */
function entryOf({ mark, name, note, status }: Landmark, picture: string, width = Infinity): Span[] {
  const room = width - ENTRY_TRIM - widthOf(note && `: ${note}`);
  const told = !note || room >= Math.min(SHORTEST_NAME, widthOf(name)) ? clip(name, room) : '';
  const [sign, ink] = STATUS[status];
  const after = picture.charAt(picture.indexOf(status === 'here' ? '@' : mark) + 1);
  const signInk = new Map(SIGNS).get(after === '+' ? '' : after);
  return [
    span(sign + mark, ink),
    span(signInk ? after : ' ', signInk),
    span(` ${told}`, status === 'unvisited' ? 'quiet' : 'plain'),
    span(note && told ? `: ${note}` : note, 'cue'),
  ];
}

/** Shows the large picture, with every landmark in two columns under it, and returns the key that closes it. */
export async function showFullMap(
  terminal: Terminal,
  title: string,
  { large, landmarks, caption }: Chart,
): Promise<Key> {
  const legend = landmarks.length > 0 ? '    @ here  • visited  ! danger' : '';
  const height = Math.ceil(landmarks.length / 2);
  const picture = large.join('\n');
  const column = (index: number, width?: number): Row[] =>
    landmarks.slice(index * height, (index + 1) * height).map((each) => entryOf(each, picture, width));
  const [left, right] = [column(0), column(1)];
  const page = new Page(terminal.display, {
    title,
    note: caption,
    hints: () => [['Any key', `to go on${legend}`, 'enter']],
    most: { width: Math.max(80, widest(left) + widest(right) + 6), height: large.length + height + 5 },
  });
  const { body } = page;
  // Long notes in one column borrow from the other.
  const split = (): number =>
    clamp(
      (body.size.width + 2 + widest(left) - widest(right)) >> 1,
      NARROWEST_COLUMN,
      body.size.width - NARROWEST_COLUMN,
    );
  new Pane(body, { place: { top: 0, bottom: height }, rows: (size) => pictureRows(large, landmarks, size) });
  new Pane(body, {
    place: () => (height ? { left: -1, width: split(), bottom: 0, height } : null),
    rows: ({ width }) => column(0, width),
  });
  new Pane(body, {
    place: () => (height ? { left: split(), right: -1, bottom: 0, height } : null),
    rows: ({ width }) => column(1, width),
  });
  for (;;) {
    const key = await terminal.key(page);
    if (key !== 'paste') return key;
  }
}
