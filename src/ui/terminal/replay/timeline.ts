import { type Span, span } from '../kit/text';

export interface Timeline {
  move: number;
  length: number;
  /** The moves that hold a fight, and those that open a place. */
  marks: Record<'fight' | 'place', number[]>;
  /** Such as "▶ 2×". */
  pace: string;
}

/** The whole run as a line, with a tick for each new place and a cross for each fight. A click seeks. */
export function timelineRow({ move, length, marks, pace }: Timeline, width: number): Span[] {
  const count = `${move}/${length}`.padStart(2 * `${length}`.length + 1);
  const last = width - count.length - 15;
  const columnOf = (at: number): number => Math.round((at * last) / Math.max(1, length));
  const [now, fights, places] = [columnOf(move), marks.fight.map(columnOf), marks.place.map(columnOf)];
  const cellAt = (column: number): Span => {
    if (column === now) return span('@', 'player');
    if (fights.includes(column)) return span('×', 'danger');
    return span(places.includes(column) ? '┼' : column < now ? '━' : '─', column < now ? 'title' : 'old');
  };
  const track = Array.from({ length: last + 1 }, (_, column) => ({
    ...cellAt(column),
    key: `move ${Math.round((column * length) / last)}`,
  }));
  return [span(pace.padEnd(8), 'strong'), ...track, span(' Move ', 'quiet'), span(count, 'strong')];
}
