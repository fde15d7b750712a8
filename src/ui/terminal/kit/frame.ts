import { type Box, type Canvas, type Row, rowWidth, type Span, span } from './canvas';
import type { Key } from './keyboard';
import { COLUMNS } from './terminal';
import type { Ink } from './theme';

/** A key on offer: how it is written, what it does, and the key that a click on it counts as. */
export type Hint = [keys: string, does: string, key?: Key];

/** A horizontal line, with a title near its left end and a note near its right. */
export function rule(canvas: Canvas, { x, y, width }: Omit<Box, 'height'>, title: Span | null, note?: Span): void {
  canvas.put(x, y, '─'.repeat(Math.max(0, width)), 'frame');
  const label = (at: number, text: Span, room: number): number => {
    const end = canvas.write(at + 1, y, text, room);
    canvas.put(at, y, ' ', 'frame');
    canvas.put(end, y, ' ', 'frame');
    return end;
  };
  const end = title?.text ? label(x, title, width - 2) : x;
  const room = x + width - end - 3;
  if (note?.text && room > 3) label(x + width - 2 - Math.min(room, rowWidth(note)), note, room);
}

/** Clears a box and draws a border round it. Returns the inside, less a column of margin on each side. */
export function frame(canvas: Canvas, box: Box, title = '', note = '', ink: Ink = 'title'): Box {
  const { x, y, width, height } = box;
  const [right, bottom] = [x + width - 1, y + height - 1];
  canvas.clear(box);
  rule(canvas, { x: x + 1, y, width: width - 2 }, span(title, ink));
  rule(canvas, { x: x + 1, y: bottom, width: width - 2 }, null, span(note, 'quiet'));
  for (let row = y; row <= bottom; row++) {
    const [first, last] = row === y ? '╭╮' : row === bottom ? '╰╯' : '││';
    canvas.put(x, row, first as string, 'frame');
    canvas.put(right, row, last as string, 'frame');
  }
  return { x: x + 2, y: y + 1, width: width - 4, height: height - 2 };
}

export function hints(canvas: Canvas, x: number, y: number, offered: readonly Hint[]): void {
  let column = x;
  for (const [keys, does, key] of offered) {
    const end = canvas.write(column, y, [span(keys, 'key'), span(` ${does}`, 'quiet')]);
    if (key) canvas.hotspot({ x: column, y, width: end - column, height: 1 }, key);
    column = end + 2;
  }
}

/** The middle of the screen: 80 columns, and as many rows as there are, up to `tallest`. */
export function stage(canvas: Canvas, tallest: number): Box {
  const height = Math.min(canvas.height, tallest);
  return { x: (canvas.width - COLUMNS) >> 1, y: (canvas.height - height) >> 1, width: COLUMNS, height };
}

/** A titled page with its keys underneath. Returns the inside: 76 columns by at least 21 rows. */
export function page(canvas: Canvas, title: string, offered: readonly Hint[], note = '', tallest = 24): Box {
  const box = stage(canvas, tallest);
  hints(canvas, box.x + 1, box.y + box.height - 1, offered);
  return frame(canvas, { ...box, height: box.height - 1 }, title, note);
}

/** A panel in the middle of whatever is painted already, with this much room inside it. */
export function popup(canvas: Canvas, width: number, height: number, title: string, note = ''): Box {
  canvas.cover();
  const [x, y] = [(canvas.width - width - 4) >> 1, Math.max(0, (canvas.height - height - 4) >> 1)];
  return frame(canvas, { x, y, width: width + 4, height: height + 2 }, title, note);
}

/** A bar of `width` cells. Anything above nothing shows at least one. */
export function bar(value: number, max: number, width: number, ink: Ink): Span[] {
  const full = Math.max(0, Math.min(width, Math.ceil((width * value) / Math.max(1, max))));
  return [span('■'.repeat(full), ink), span('·'.repeat(width - full), 'frame')];
}

/** Joins pieces into as few rows as hold them, and never splits one. */
export function flow(pieces: readonly Span[][], width: number, gap = '  '): Row[] {
  const rows: Span[][] = [];
  let used = width;
  for (const piece of pieces) {
    const needed = rowWidth(piece);
    const row = rows.at(-1);
    if (row && used + gap.length + needed <= width) {
      row.push(span(gap, 'frame'), ...piece);
      used += gap.length + needed;
    } else {
      rows.push([...piece]);
      used = needed;
    }
  }
  return rows;
}
