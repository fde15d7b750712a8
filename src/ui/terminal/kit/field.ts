import { printable } from '../../../engine/words';
import { type Canvas, span } from './canvas';
import type { Key } from './keyboard';
import { glyphsOf, padded, widthOf } from './text';

const LONGEST = 200;

/** One line of text to type. It opens with a suggestion, which the first character typed replaces. */
export class Field {
  private isSuggestion = true;

  constructor(public text: string) {}

  /** Returns false for a key that isn't editing. */
  press(key: Key, pasted: string): boolean {
    const typed = key === 'paste' ? printable(pasted.trim().replace(/\s+/g, ' ')) : key;
    if (key === 'backspace') this.text = glyphsOf(this.text).slice(0, -1).join('');
    else if (key === 'ctrl-u' || key === 'delete') this.text = '';
    else if (key !== 'paste' && [...key].length > 1) return false;
    else if (this.isSuggestion) this.text = typed;
    else if (this.text.length < LONGEST) this.text += typed;
    this.isSuggestion = false;
    return true;
  }

  /** Shows the end of the text, with the cursor after it. */
  paint(canvas: Canvas, x: number, y: number, width: number): void {
    const glyphs = glyphsOf(this.text);
    while (widthOf(glyphs.join('')) >= width) glyphs.shift();
    const shown = glyphs.join('');
    canvas.write(x, y, span(padded(shown, width), 'field'));
    canvas.cursor = { x: x + widthOf(shown), y };
  }
}
