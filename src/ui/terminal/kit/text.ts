import { glyphsOf, isNarrow, widthOf } from '../../text-width';
import { clamp } from './geometry';
import type { Key } from './keyboard';
import type { Ink, Wash } from './theme';

/** A stretch of text in one ink. A `Line` of a view is one. */
export interface Span {
  text: string;
  tone: Ink;
  /** Its pane's, unless given. */
  wash?: Wash;
  /** What a click on it counts as. */
  key?: Key;
}

/** A line of text: plain, in one ink, or in several. */
export type Row = string | Span | Span[];

/** A key on offer: how it is written, what it does, and the key that a click on it counts as. */
export type Hint = [keys: string, does: string, key?: Key];

export const span = (text: string, tone: Ink = 'plain'): Span => ({ text, tone });

export function spansOf(row: Row): Span[] {
  if (typeof row === 'string') return [span(row)];
  return Array.isArray(row) ? row : [row];
}

export const rowWidth = (row: Row): number => spansOf(row).reduce((sum, { text }) => sum + widthOf(text), 0);

export const clickable = (row: Row, key: Key | undefined): Span[] => spansOf(row).map((each) => ({ ...each, key }));

/** As much of the start of a text as fits. */
function head(text: string, width: number): string {
  if (isNarrow(text)) return text.slice(0, Math.max(0, width));
  let left = width;
  let kept = '';
  for (const glyph of glyphsOf(text)) {
    left -= widthOf(glyph);
    if (left < 0) break;
    kept += glyph;
  }
  return kept;
}

export const clip = (text: string, width: number): string =>
  widthOf(text) <= width ? text : `${head(text, width - 1)}…`;

/** Pads or clips to exactly this many columns. */
export function padded(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - widthOf(clipped)));
}

/** Breaks at spaces, and inside any word that is wider than a line. blessed's own wrapping breaks words of ten letters. */
export function wrap(text: string, width: number): string[] {
  if (text.includes('\n')) return text.split('\n').flatMap((paragraph) => wrap(paragraph, width));
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest) > Math.max(0, width)) {
    const most = head(rest, width).length;
    const space = rest.lastIndexOf(' ', most);
    const end = space > 0 ? space : Math.max(1, most);
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}

/** Wraps each row that is in one ink; rows in several are left as they are. */
export const wrapRows = (rows: readonly Row[], width: number): Row[] =>
  rows.flatMap((row): Row[] => {
    const [only, second] = spansOf(row);
    return only && !second ? wrap(only.text, width).map((text) => span(text, only.tone)) : [row];
  });

/** A text wrapped beside a lead, which stands out from it. */
export function hanging(lead: Span[], { text, tone }: Span, width: number): Row[] {
  const indent = rowWidth(lead);
  return wrap(text, width - indent).map((line, i) => [
    ...(i === 0 ? lead : [span(' '.repeat(indent))]),
    span(line, tone),
  ]);
}

/** A text wrapped with a few words before it in another ink. */
export function led(lead: Span, { text, tone }: Span, width: number): Span[][] {
  let left = lead.text.length;
  return wrap(`${lead.text} ${text}`.trimEnd(), width).map((line) => {
    const split = Math.max(0, left);
    left -= line.length + 1;
    return [span(line.slice(0, split), lead.tone), span(line.slice(split), tone)];
  });
}

/** One row at each end of a line. */
export const spread = (left: Row, right: Row, width: number): Span[] => [
  ...spansOf(left),
  span(' '.repeat(Math.max(1, width - rowWidth(left) - rowWidth(right)))),
  ...spansOf(right),
];

export const centred = (row: Row, width: number): Span[] => [
  span(' '.repeat(Math.max(0, (width - rowWidth(row)) >> 1))),
  ...spansOf(row),
];

/** Joins pieces into as few rows as hold them, and never splits one. */
export function flow(pieces: readonly Span[][], width: number, gap = '  '): Span[][] {
  const rows: Span[][] = [];
  let used = width;
  for (const piece of pieces) {
    const needed = rowWidth(piece);
    const row = rows.at(-1);
    if (row && used + gap.length + needed <= width) {
      row.push(span(gap, 'old'), ...piece);
      used += gap.length + needed;
    } else {
      rows.push([...piece]);
      used = needed;
    }
  }
  return rows;
}

/** A bar of `width` cells. Anything above nothing shows at least one. */
export function bar(value: number, max: number, width: number, ink: Ink): Span[] {
  const full = clamp(Math.ceil((width * value) / Math.max(1, max)), 0, width);
  return [span('■'.repeat(full), ink), span('·'.repeat(width - full), 'frame')];
}

export const hintRow = (hints: readonly Hint[]): Span[] =>
  hints.flatMap(([keys, does, key], i) => [
    span(i > 0 ? '  ' : ''),
    ...clickable([span(keys, 'key'), span(` ${does}`, 'quiet')], key),
  ]);
