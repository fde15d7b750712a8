import { isNarrow } from './text';

/** A control sequence, less its Escape, and then the text that follows it. */
const PIECE = /^\[([\d;?]*)([A-Za-z])([\s\S]*)$/;
const STYLE = /^(?:([147])(?:;|$))?(48;5;\d+|4\d|10\d)?;?(38;5;\d+|[39]\d)?$/;
const UNDOING: Record<string, string> = { 1: '22', 4: '24', 7: '27' };

/** The 256 colours have no dark brown, so where there are more, these greys are warmed by the lantern. */
const WARMED: Record<string, string> = { '48;5;235': '48;2;48;32;14', '48;5;234': '48;2;28;24;22' };

interface Nib {
  /** Bold, underline or inverse: no ink has two. */
  emphasis: string;
  background: string;
  colour: string;
}

/** Text in one style, at a row and a column as the terminal counts them. */
type Stroke = [row: number, column: number, text: string];

const BARE: Nib = { emphasis: '', background: '49', colour: '39' };

/**
 * blessed goes line by line, and spells out the style in full at every change, which lantern light makes frequent. This
 * sends the same cells in under half the bytes: a style at a time, saying only what differs from the one before.
 */
export class Pen {
  private readonly nibs = new Map<string, Nib>([['', BARE]]);
  private readonly strokes = new Map<Nib, Stroke[]>();
  private last: { nib: Nib; stroke: Stroke } | null = null;
  private held = BARE;

  constructor(private readonly hasTrueColour: boolean) {}

  shorten(frame: string): string {
    let [short, row, column, nib] = ['', 1, 1, BARE];
    for (const piece of frame.split('\x1b').slice(1)) {
      const [, given = '', command, text = ''] = PIECE.exec(piece) ?? [];
      if (command === 'm') nib = this.nibFor(given);
      else if (command === 'H') [row = 1, column = 1] = given ? given.split(';').map(Number) : [];
      else if (command === 'C') column += Number(given);
      else if (command === 'G') column = Number(given);
      else if (given !== '?25') short += `${this.flush()}${this.take(BARE)}\x1b${piece}`;
      else short += `${this.flush()}${command === 'h' ? `\x1b[${row};${column}H` : ''}\x1b${piece}`;
      if (text === '') continue;
      this.add(nib, row, column, text);
      column += text.length;
    }
    return short + this.flush();
  }

  private add(nib: Nib, row: number, column: number, text: string): void {
    const { last } = this;
    const follows = last && last.stroke[0] === row && last.stroke[1] + last.stroke[2].length === column;
    const isAlike = last?.nib.background === nib.background && !/[47]/.test(last.nib.emphasis + nib.emphasis);
    // A blank shows only its background, so it can go on with the stroke before it.
    if (follows && isAlike && text.trim() === '' && isNarrow(last.stroke[2])) {
      last.stroke[2] += text;
      return;
    }
    const stroke: Stroke = [row, column, text];
    this.last = { nib, stroke };
    const alike = this.strokes.get(nib) ?? [];
    alike.push(stroke);
    this.strokes.set(nib, alike);
  }

  private flush(): string {
    let [sent, atRow, atColumn] = ['', 0, 0];
    const byBackground = [...this.strokes].sort(([a], [b]) => (a.background < b.background ? -1 : 1));
    for (const [nib, strokes] of byBackground) {
      sent += this.take(nib);
      for (const [row, column, text] of strokes) {
        const gap = row === atRow ? column - atColumn : -1;
        if (gap !== 0) sent += gap < 0 ? `\x1b[${row};${column}H` : `\x1b[${gap === 1 ? '' : gap}C`;
        sent += text;
        // After a character of uncertain width, nobody knows where the cursor is.
        [atRow, atColumn] = [isNarrow(text) ? row : 0, column + text.length];
      }
    }
    this.strokes.clear();
    this.last = null;
    return sent;
  }

  private nibFor(style: string): Nib {
    let nib = this.nibs.get(style);
    if (!nib) {
      const [, emphasis = '', background = BARE.background, colour = BARE.colour] = STYLE.exec(style) ?? [];
      nib = { emphasis, background: (this.hasTrueColour && WARMED[background]) || background, colour };
      this.nibs.set(style, nib);
    }
    return nib;
  }

  private take(nib: Nib): string {
    const { held } = this;
    const codes = [
      ...(nib.emphasis === held.emphasis ? [] : [UNDOING[held.emphasis], nib.emphasis]),
      nib.background !== held.background && nib.background,
      nib.colour !== held.colour && nib.colour,
    ].filter(Boolean);
    this.held = nib;
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }
}
