import { cached } from '../../../engine/memo';
import type { Meter, Stat, View } from '../../../engine/view';
import { bar, flow, type Row, rowWidth, type Span, span } from '../kit/text';
import type { Ink } from '../kit/theme';

const LOW = 0.3;
/** The columns beside a bar, for its label and its figures. */
const BESIDE_BAR = 22;

function meterRow({ label, value, max, text }: Meter, index: number, width: number): Span[] {
  const isLow = value < LOW * max;
  const ink: Ink = isLow ? 'danger' : index === 0 ? 'good' : 'title';
  return [
    span(label.padEnd(7), 'quiet'),
    ...bar(value, max, width - BESIDE_BAR, ink),
    span(` ${text}`, isLow ? 'danger' : 'strong'),
  ];
}

/** Moves a last row up to the end of an earlier one, if any has room for it. */
function tucked(rows: Span[][], width: number): Span[][] {
  const [rest, last = []] = [rows.slice(0, -1), rows.at(-1)];
  const index = rest.findIndex((row) => rowWidth(row) + 1 + rowWidth(last) <= width);
  return index < 0 ? rows : rest.with(index, [...(rest[index] as Span[]), span(' '), ...last]);
}

/** They close up if that saves a row. */
export const statRows = cached((stats: Stat[], width: number): readonly Row[] => {
  const pieces = stats.map(({ label, value }) => [span(`${label} `, 'quiet'), span(value, 'strong')]);
  const [loose, tight] = [flow(pieces, width), tucked(flow(pieces, width, ' '), width)];
  return tight.length < loose.length ? tight : loose;
});

export const statusRows = (
  { meters, stats, rival }: Pick<View, 'meters' | 'stats'> & { rival?: string },
  width: number,
): Row[] => [
  ...meters.map((meter, index) => meterRow(meter, index, width)),
  ...statRows(stats, width),
  ...(rival ? [span(rival, 'hunter')] : []),
];
