import { type Canvas, span } from './canvas';
import { Field } from './field';
import { popup } from './frame';
import { wrapRows } from './list';
import type { Paint, Terminal } from './terminal';

const WIDTH = 50;

interface Question {
  title: string;
  suggestion: string;
  /** What is wrong with an answer, or null if nothing is. */
  problemWith(answer: string): string | null;
}

/** Asks for a line of text in a panel over a screen, until the answer will do. Escape gives undefined. */
export async function ask(terminal: Terminal, under: Paint, question: Question): Promise<string | undefined> {
  const field = new Field(question.suggestion);
  let problem: string | null = null;
  const paint = (canvas: Canvas): void => {
    under(canvas);
    const box = popup(canvas, WIDTH, 4, question.title, 'Enter accepts · Esc goes back');
    field.paint(canvas, box.x, box.y + 1, WIDTH);
    canvas.rows({ ...box, y: box.y + 2, height: 2 }, wrapRows([span(problem ?? '', 'bad')], WIDTH));
  };
  for (;;) {
    const key = await terminal.key(paint);
    if (key === 'escape') return undefined;
    if (field.press(key, terminal.pasted)) problem = null;
    if (key !== 'enter') continue;
    const answer = field.text.trim();
    problem = question.problemWith(answer);
    if (problem === null) return answer;
  }
}

/** Says something in a panel over a screen, until a key is pressed. */
export async function tell(terminal: Terminal, under: Paint, title: string, text: string): Promise<void> {
  const rows = wrapRows(['', text, ''], WIDTH + 10);
  await terminal.key((canvas) => {
    under(canvas);
    canvas.rows(popup(canvas, WIDTH + 10, rows.length, title, 'Any key goes back'), rows);
  });
}
