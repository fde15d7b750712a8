import { FileFault } from '../../../engine/faults';
import { printable } from '../../../engine/words';
import { glyphsOf, widthOf } from '../../text-width';
import { Keymap } from '../keymap';
import type { Key } from './keyboard';
import { Dialog, type Layer, middle } from './layer';
import { Pane } from './pane';
import type { Terminal } from './terminal';
import { type Hint, hintRow, type Row, span, wrapRows } from './text';

const WIDTH = 56;
const LONGEST_ANSWER = 200;

/** Some rows in the middle of another layer, with the keys that close them. */
export function message(under: Layer, title: string, text: readonly Row[], hints: readonly Hint[]): Dialog {
  const rows = ['', ...wrapRows(text, WIDTH), '', ...(hints.length > 0 ? [hintRow(hints)] : [])];
  return new Dialog(under, { title, place: middle(WIDTH, rows.length), rows: () => rows });
}

/** Says something until a key is pressed. */
export async function tell(terminal: Terminal, under: Layer, title: string, text: string): Promise<void> {
  const dialog = message(under, title, [text], [['Any key', 'goes back', 'enter']]);
  await terminal.discardTypeAhead();
  while ((await terminal.key(dialog)) === 'paste');
}

/** Does some work. If a bad file stops it, the player is told why, and the result is undefined. */
export async function tellingFaults<T>(
  terminal: Terminal,
  under: Layer,
  title: string,
  work: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    await tell(terminal, under, title, error.message);
    return undefined;
  }
}

/** A yes or no, in the middle of a layer. Escape gives undefined. */
export const confirm = (terminal: Terminal, under: Layer, question: string): Promise<boolean | undefined> =>
  yesOrNo(terminal, (hints) => message(under, '', [span(question, 'strong')], hints));

/** The same, for a question that `layerFor` shows in its own way, with the keys that answer it. */
export async function yesOrNo(terminal: Terminal, layerFor: (hints: Hint[]) => Layer): Promise<boolean | undefined> {
  const keys = new Keymap([], terminal.settings.keys);
  const answers = ['yes', 'no'].map((answer): Hint => [keys.label(answer), answer, keys.key(answer)]);
  const layer = layerFor([...answers, ['Esc', 'back', 'escape']]);
  await terminal.discardTypeAhead();
  for (;;) {
    const key = await terminal.key(layer);
    const answer = keys.answerOf(key);
    if (answer) return answer === 'yes';
    if (key === 'escape') return undefined;
  }
}

/** One line of text to type. It opens with a suggestion, which the first character typed replaces. */
class TextField {
  private isSuggestion = true;

  constructor(public text: string) {}

  /** Returns false for a key that isn't editing. */
  press(key: Key, pasted: string): boolean {
    const typed = key === 'paste' ? printable(pasted.trim().replace(/\s+/g, ' ')) : key;
    if (key === 'backspace') this.text = glyphsOf(this.text).slice(0, -1).join('');
    else if (key === 'ctrl-u' || key === 'delete') this.text = '';
    else if (key !== 'paste' && [...key].length > 1) return false;
    else if (this.isSuggestion) this.text = typed;
    else if (this.text.length < LONGEST_ANSWER) this.text += typed;
    this.isSuggestion = false;
    return true;
  }

  /** As much of its end as leaves room for the cursor. */
  get shown(): string {
    const glyphs = glyphsOf(this.text).slice(-WIDTH);
    while (widthOf(glyphs.join('')) >= WIDTH) glyphs.shift();
    return glyphs.join('');
  }
}

interface TextPrompt {
  title: string;
  suggestion: string;
  /** What is wrong with an answer, or null if nothing is. */
  problemWith(answer: string): string | null;
}

export const FIELD_HINTS: Hint[] = [
  ['Enter', 'accepts', 'enter'],
  ['Esc', 'goes back', 'escape'],
];

/** Asks for a line of text, until the answer will do. Escape gives undefined. */
export async function ask(terminal: Terminal, under: Layer, question: TextPrompt): Promise<string | undefined> {
  const field = new TextField(question.suggestion);
  let problem: string | null = null;
  const rows = (): Row[] => {
    const [first = '', second = ''] = wrapRows([span(problem ?? '', 'bad')], WIDTH);
    return ['', '', first, second, hintRow(FIELD_HINTS)];
  };
  const dialog = new Dialog(under, { title: question.title, place: middle(WIDTH, rows().length), rows });
  dialog.focus = new Pane(dialog.root.body, {
    place: { top: 1, height: 1 },
    ink: 'field',
    rows: () => [span(field.shown, 'field')],
    cursor: () => ({ x: widthOf(field.shown), y: 0 }),
  });
  for (;;) {
    const key = await terminal.key(dialog);
    if (key === 'escape') return undefined;
    if (field.press(key, terminal.latest.pasted)) problem = null;
    if (key !== 'enter') continue;
    const answer = field.text.trim();
    problem = question.problemWith(answer);
    if (problem === null) return answer;
  }
}
