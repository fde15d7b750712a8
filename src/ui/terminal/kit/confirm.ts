import { Keymap } from '../keymap';
import { span } from './canvas';
import { hints, popup } from './frame';
import type { Paint, Terminal } from './terminal';

/** A yes or no, in a panel over a screen. Escape gives undefined. */
export async function confirm(terminal: Terminal, under: Paint, question: string): Promise<boolean | undefined> {
  const keys = new Keymap([], terminal.settings.keys);
  const paint: Paint = (canvas) => {
    under(canvas);
    const box = popup(canvas, 64, 3, '');
    canvas.write(box.x, box.y, span(question, 'strong'), box.width);
    hints(canvas, box.x, box.y + 2, [
      [keys.label('yes'), 'yes', keys.key('yes')],
      [keys.label('no'), 'no', keys.key('no')],
      ['Esc', 'back', 'escape'],
    ]);
  };
  await terminal.discardTypeAhead();
  for (;;) {
    const key = (await terminal.key(paint)).toLowerCase();
    if (key === 'escape') return undefined;
    const answer = keys.answerOf(key);
    if (answer) return answer === 'yes';
  }
}
