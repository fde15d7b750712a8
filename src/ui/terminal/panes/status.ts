import type { Meter, PackEntry, Stat, View } from '../../../engine/view';
import { type Row, type Span, span } from '../kit/canvas';
import { bar, flow } from '../kit/frame';
import type { Ink } from '../kit/theme';

const LOW = 0.3;
const BAR = 13;

function meterRow({ label, value, max, text }: Meter, index: number): Span[] {
  const isLow = value < LOW * max;
  const ink: Ink = isLow ? 'danger' : index === 0 ? 'good' : 'title';
  return [span(label.padEnd(7), 'quiet'), ...bar(value, max, BAR, ink), span(` ${text}`, isLow ? 'danger' : 'strong')];
}

export const statRows = (stats: Stat[], width: number): Row[] =>
  flow(
    stats.map(({ label, value }) => [span(`${label} `, 'quiet'), span(value, 'strong')]),
    width,
  );

export const statusRows = ({ meters, stats }: View, width: number): Row[] => [
  ...meters.map(meterRow),
  ...statRows(stats, width),
];

export const packName = ({ name, inUse }: PackEntry): string => (inUse ? `${name}*` : name);

export const packRows = ({ pack }: View, width: number): Row[] =>
  flow(
    pack.entries.map((entry) => [span(packName(entry), entry.inUse ? 'place' : 'plain')]),
    width,
    ', ',
  );

export const packTitle = ({ pack: { entries, limit } }: View): string =>
  limit === null ? 'Pack' : `Pack ${entries.length}/${limit}`;
