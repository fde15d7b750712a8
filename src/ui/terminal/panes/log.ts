import type { NarratedEvent } from '../../../engine/run/move';
import type { Line } from '../../../engine/view';
import type { Size } from '../kit/geometry';
import { hanging, type Row, span } from '../kit/text';

/** The latest lines, oldest first. */
export interface Log {
  older: readonly Line[];
  /** The latest move's. */
  fresh: readonly Line[];
}

/** Enough lines to fill the tallest pane, with a long fight among them. */
const KEPT = 60;

/** Splits the log before its last `fresh` lines. A fight's rounds are left to the history. */
export function logOf(lines: readonly NarratedEvent[], fresh: number): Log {
  const split = Math.max(0, lines.length - fresh);
  const isTold = ({ type }: NarratedEvent): boolean => type !== 'blow';
  return {
    older: lines.slice(Math.max(0, split - KEPT), split).filter(isTold),
    fresh: lines.slice(split).filter(isTold),
  };
}

/** The sign is for those who can't see that the latest move is brighter. */
export const freshRows = (fresh: Log['fresh'], width: number): Row[] =>
  fresh.flatMap((line, i) => hanging([span(i === 0 ? '› ' : '  ', 'key')], span(line.text, line.tone), width));

export function logRows({ older, fresh }: Log, { width, height }: Size): Row[] {
  const dimmed = older.slice(-height).flatMap(({ text }) => hanging([span('  ')], span(text, 'old'), width));
  // A line too long for the pane shows its start.
  const cut = Math.max(0, freshRows(fresh.slice(-1), width).length - height);
  const rows = [...dimmed, ...freshRows(fresh, width)];
  return rows.slice(0, rows.length - cut).slice(-height);
}
