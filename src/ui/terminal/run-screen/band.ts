import type { Line, View } from '../../../engine/view';
import type { Size } from '../kit/geometry';
import { flow, led, type Row, rowWidth, span, spansOf } from '../kit/text';
import { STEADY } from './layout';

/** The notices and any tip: those for the Now pane, and a row of the rest for the band. */
export interface Notices {
  now: Line[];
  spilt?: Row;
}

/**
 * A tip, or else the notices beyond the Now pane's usual rows, would move the panes as they come and go. So they take
 * the band's second row if they fit. `spare` is the width of that row, or 0 if it isn't free.
 */
export function shareNotices(notices: Line[], tip: string | undefined, spare: number): Notices {
  const all: Line[] = tip ? [...notices, { text: `Tip: ${tip}`, tone: 'place' }] : notices;
  const kept = tip ? notices.length : STEADY.notices;
  const rest = all.slice(kept).map((line) => [line]);
  const [spilt] = flow(rest, Infinity);
  return spilt && rowWidth(spilt) <= spare ? { now: all.slice(0, kept), spilt } : { now: all };
}

/** The last row takes whatever is left, and is clipped. */
export function bandRows({ name, description }: View['place'], spilt: Row | undefined, { width, height }: Size): Row[] {
  const lines = led(span(`${name}.`, 'title'), span(description), width - 2);
  const rest = spilt ? [span(' '), ...spansOf(spilt)] : lines.slice(height - 1).flatMap((line) => [span(' '), ...line]);
  const cut = span(spilt && lines.length >= height ? '…' : '');
  return [...lines.slice(0, height - 1).map((line) => [span(' '), ...line, cut]), rest];
}
