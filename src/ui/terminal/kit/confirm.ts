import { span } from './canvas';
import { hints, popup } from './frame';
import type { Paint, Terminal } from './terminal';

/** A yes or no, in a panel over a screen. Escape gives undefined. */
export async function confirm(terminal: Terminal, under: Paint, question: string): Promise<boolean | undefined> {
  const paint: Paint = (canvas) => {
    under(canvas);
    const box = popup(canvas, 64, 3, '');
    canvas.write(box.x, box.y, span(question, 'strong'), box.width);
    hints(canvas, box.x, box.y + 2, [
      ['Y', 'yes', 'y'],
      ['N', 'no', 'n'],
      ['Esc', 'back', 'escape'],
    ]);
  };
  for (;;) {
    const key = (await terminal.key(paint)).toLowerCase();
    if (key === 'escape') return undefined;
    if (key === 'y' || key === 'n') return key === 'y';
  }
}
