import type { View } from '../../../engine/view';
import { type Row, span } from '../kit/canvas';
import { wrap } from '../kit/text';
import { packName } from './status';

const NAME = 24;

/** Everything in the pack, each with its full description beside it. */
export function packInFull({ pack: { entries } }: View): Row[] {
  if (entries.length === 0) return ['Your pack is empty.'];
  const rows = entries.flatMap((entry) =>
    wrap(entry.about, 76 - NAME).map((line, i) => [
      span((i === 0 ? `${packName(entry)} ` : '').padEnd(NAME), 'place'),
      span(line),
    ]),
  );
  return entries.some(({ inUse }) => inUse) ? [...rows, '', span('* in use', 'quiet')] : rows;
}
