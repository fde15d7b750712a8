import { ATTRIBUTES } from '../../../engine/hero';
import type { Draft } from '../../../heroes/draft';
import { type GiftLine, giftWords } from '../../../heroes/gift-words';
import type { Interview } from '../../../heroes/interview';
import type { ScoresQuestion } from '../../../heroes/questions';
import { type Canvas, span } from '../kit/canvas';
import { type Hint, rule } from '../kit/frame';
import type { Terminal } from '../kit/terminal';
import { Buyer, Swapper, Typist } from './score-editors';
import { AT_REST, NAME_WIDTH, nameCell, scoreHeadings, scoreRow, throwDice } from './score-table';
import { stepPage } from './step-page';

const EDITORS = { swap: Swapper, buy: Buyer, type: Typist };

/** The six scores, to swap, buy or type. They open as in `earlier` if the player has come back to them. */
export async function scoresStep(
  terminal: Terminal,
  interview: Interview,
  question: ScoresQuestion,
  earlier: Draft | undefined,
): Promise<Draft | 'back' | 'reroll'> {
  const editor = new EDITORS[question.handling](earlier?.rolls ?? interview.rolls);
  const keys: Hint[] = [
    ['↑↓', 'move'],
    ...editor.hints,
    ...(interview.canReroll ? [['R', 'reroll', 'r'] satisfies Hint] : []),
    ['Enter', question.handling === 'type' ? 'next' : 'keep', 'enter'],
    ['Esc', 'back', 'escape'],
  ];
  const paint = (canvas: Canvas, frame = AT_REST): void => {
    const sheet = interview.preview({ rolls: editor.rolls });
    const { x, y, width } = stepPage(canvas, interview, question, keys);
    canvas.write(x, y + 1, scoreHeadings(sheet), width);
    for (const [index, attribute] of ATTRIBUTES.entries()) {
      const row = y + 2 + index * 2;
      canvas.write(x, row, scoreRow(sheet, attribute, frame), width);
      canvas.hotspot({ x, y: row, width, height: 1 }, `row ${index}`);
      if (attribute === editor.held) canvas.write(x + NAME_WIDTH, row, span('◆', 'key'));
      if (attribute !== editor.current) continue;
      canvas.write(x - 1, row, span(`›${nameCell(sheet, attribute).padEnd(NAME_WIDTH - 1)}`, 'chosen'));
      canvas.cursor = { x: x - 1, y: row };
    }
    rule(canvas, { x, y: y + 15, width }, null);
    if (frame < AT_REST) return;
    const { caverns, room } = giftWords(sheet).find(({ source }) => source === editor.current) as GiftLine;
    canvas.write(x, y + 14, editor.status, width);
    canvas.write(x, y + 16, [span('In the caverns    ', 'quiet'), span(caverns)], width);
    canvas.write(x, y + 17, [span('In the Dark Room  ', 'quiet'), span(room)], width);
  };

  if (interview.canReroll && !earlier) await throwDice(terminal, paint);
  for (;;) {
    const key = (await terminal.key(paint)).toLowerCase();
    if (key === 'r' && interview.canReroll) return 'reroll';
    if (key === 'b' && question.handling === 'swap') editor.rolls = interview.bestOrder(editor.rolls);
    else if (key === 'escape' && editor.held) editor.held = null;
    else if (key === 'escape') return 'back';
    else if (key === 'paste' && question.handling === 'type')
      for (const typed of terminal.pasted.replace(/\s/g, ' ').replace(/[^\d ,]/g, '')) editor.press(typed);
    else if (editor.press(key)) return { rolls: editor.rolls };
  }
}
