import type { Canvas, Row } from './canvas';
import { type Hint, page } from './frame';
import type { Key } from './keyboard';
import { clamp, strideOf, wrapRows } from './list';
import type { Terminal } from './terminal';

const WIDTH = 76;

/** Shows a text until a key is pressed that doesn't scroll it, and returns that key. */
export async function read(terminal: Terminal, title: string, text: readonly Row[], fromEnd = false): Promise<Key> {
  const rows = wrapRows(text, WIDTH);
  const tallest = Math.max(24, rows.length + 3);
  const lastTop = (): number => Math.max(0, rows.length - (Math.min(terminal.rows, tallest) - 3));
  let top = fromEnd ? lastTop() : 0;
  const paint = (canvas: Canvas): void => {
    const first = Math.min(top, lastTop());
    const scrolls: Hint[] = [
      ['↑↓', 'scroll'],
      ['Space', 'next page', ' '],
      ['Esc', 'close', 'escape'],
    ];
    const more = [first > 0 && '▲ more above', first < lastTop() && '▼ more below'].filter(Boolean).join('  ');
    const box = page(canvas, title, lastTop() > 0 ? scrolls : [['Any key', 'to go on', 'enter']], more, tallest);
    canvas.rows(box, rows.slice(first, first + box.height));
  };
  for (;;) {
    const key = await terminal.key(paint);
    if (key === 'paste') continue;
    const stride = key === ' ' && top < lastTop() ? terminal.rows - 4 : strideOf(key);
    if (stride === 0 || lastTop() === 0) return key;
    top = clamp(top + stride, 0, lastTop());
  }
}
