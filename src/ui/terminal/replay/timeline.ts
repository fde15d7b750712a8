import type { Recording } from '../../../engine/run/recording';
import { type Box, type Canvas, span } from '../kit/canvas';

/** The moves that hold a fight or open a place, found once. */
export function landmarksOf(recording: Recording): Record<'fight' | 'place', number[]> {
  const all = (type: 'fight' | 'place'): number[] => {
    const moves: number[] = [];
    for (let at = recording.find(type, 0, 1); at !== null; at = recording.find(type, at, 1)) moves.push(at);
    return moves;
  };
  return { fight: all('fight'), place: all('place') };
}

export interface Timeline {
  move: number;
  length: number;
  marks: ReturnType<typeof landmarksOf>;
  /** Such as "▶ 2×". */
  pace: string;
}

/** The whole run as a line, with a tick for each new place and a cross for each fight. A click seeks. */
export function paintTimeline(canvas: Canvas, line: Box, { move, length, marks, pace }: Timeline): void {
  const count = `${move}/${length}`.padStart(2 * `${length}`.length + 1);
  const track = { ...line, x: line.x + 9, width: line.width - count.length - 16 };
  const columnOf = (at: number): number => Math.round((at * (track.width - 1)) / Math.max(1, length));
  const now = columnOf(move);
  canvas.clear(line, 'panel');
  canvas.write(line.x + 1, line.y, span(pace, 'strong'), 7, 'panel');
  const put = (column: number, glyph: string): number =>
    canvas.put(track.x + column, line.y, glyph, glyph === '×' ? 'danger' : column <= now ? 'title' : 'old', 'panel');
  for (let column = 0; column < track.width; column++) put(column, column <= now ? '━' : '─');
  for (const at of marks.place) put(columnOf(at), '┼');
  for (const at of marks.fight) put(columnOf(at), '×');
  canvas.put(track.x + now, line.y, '@', 'player', 'panel');
  canvas.write(track.x + track.width + 1, line.y, [span('Move ', 'quiet'), span(count, 'strong')], undefined, 'panel');
  canvas.hotspot(track, ({ x }) => `move ${Math.round(((x - track.x) * length) / (track.width - 1))}`);
}
