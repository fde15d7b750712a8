import { ATTRIBUTES } from '../../../engine/hero';
import type { Draft } from '../../../heroes/draft';
import { type GiftLine, giftWords } from '../../../heroes/gift-words';
import type { Interview } from '../../../heroes/interview';
import type { ScoresQuestion } from '../../../heroes/questions';
import type { Sheet } from '../../../heroes/sheet';
import { Pane } from '../kit/pane';
import type { Terminal } from '../kit/terminal';
import { clickable, type Hint, type Row, type Span, span, spansOf } from '../kit/text';
import { PointBuyEditor, type ScoreEditor, SwapEditor, TypingEditor } from './score-editors';
import { DiceThrow, NAME_WIDTH, nameCell, scoreHeadings, scoreRow } from './score-table';
import { stepPage } from './step-page';

const EDITORS = { swap: SwapEditor, buy: PointBuyEditor, type: TypingEditor };

function editorRows(sheet: Sheet, editor: ScoreEditor, dice: DiceThrow, width: number): Row[] {
  const table = ATTRIBUTES.flatMap((attribute, index): Row[] => {
    const [name, ...figures] = scoreRow(sheet, attribute, dice.frame) as [Span, ...Span[]];
    const label = nameCell(sheet, attribute).padEnd(NAME_WIDTH - 1);
    const lead = attribute === editor.current ? span(`›${label}`, 'chosen') : span(` ${label}`, name.tone);
    return [clickable([lead, span(attribute === editor.held ? '◆' : ' ', 'key'), ...figures], `row ${index}`), ''];
  });
  const rows = [[span(' '), scoreHeadings(sheet)], ...table];
  if (!dice.isOver) return rows;
  const { caverns, room } = giftWords(sheet).find(({ source }) => source === editor.current) as GiftLine;
  return [
    ...rows,
    [span(' '), ...spansOf(editor.status)],
    span(` ${'─'.repeat(width - 1)}`, 'frame'),
    [span(' In the caverns    ', 'quiet'), span(caverns)],
    [span(' In the Dark Room  ', 'quiet'), span(room)],
  ];
}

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
  const dice = new DiceThrow();
  const { page, room } = stepPage(terminal.display, interview, question, keys);
  page.focus = new Pane(room, {
    rows: ({ width }) => editorRows(interview.preview({ rolls: editor.rolls }), editor, dice, width),
    cursor: () => ({ x: 0, y: 1 + 2 * ATTRIBUTES.indexOf(editor.current) }),
  });

  if (interview.canReroll && !earlier) await dice.play(terminal, page);
  for (;;) {
    const key = (await terminal.key(page)).toLowerCase();
    if (key === 'r' && interview.canReroll) return 'reroll';
    if (key === 'b' && question.handling === 'swap') editor.rolls = interview.bestOrder(editor.rolls);
    else if (key === 'escape' && editor.held) editor.held = null;
    else if (key === 'escape') return 'back';
    else if (key === 'paste' && question.handling === 'type')
      for (const typed of terminal.latest.pasted.replace(/\s/g, ' ').replace(/[^\d ,]/g, '')) editor.press(typed);
    else if (editor.press(key)) return { rolls: editor.rolls };
  }
}
