import { cached } from '../../../engine/memo';
import type { Meter, Stat, View } from '../../../engine/view';
import { bar, flow, type Row, type Span, span } from '../kit/text';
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

/** They close up if that saves a row. */
export const statRows = cached((stats: Stat[], width: number): readonly Row[] => {
  const pieces = stats.map(({ label, value }) => [span(`${label} `, 'quiet'), span(value, 'strong')]);
  const [loose, tight] = [flow(pieces, width), flow(pieces, width, ' ')];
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
