const STYLE = /^(?:([147])(?:;|$))?(48;5;\d+|4\d|10\d)?;?(38;5;\d+|[39]\d)?$/;
const UNDOING: Record<string, string> = { 1: '22', 4: '24', 7: '27' };

/** The 256 colours have no dark brown, so where there are more, these greys are warmed by the lantern. */
const WARMED: Record<string, string> = { '48;5;235': '48;2;48;32;14', '48;5;234': '48;2;28;24;22' };

/** Beyond every column, so that whatever comes next is placed afresh. */
const UNKNOWN = 100_000;

interface Nib {
  /** Bold, underline or inverse: no ink has two. */
  emphasis: string;
  background: string;
  colour: string;
  /** The same for nibs whose blanks look the same. */
  blank: string;
  /** What it is to write in this frame. */
  strokes: Stroke[];
  /** The codes that take it up after another, as far as they have been needed. */
  after: Map<Nib, string>;
}

/** Text in one style, at a row and a column as the terminal counts them. */
interface Stroke {
  nib: Nib;
  row: number;
  column: number;
  text: string;
  /** The column after it, or `UNKNOWN` after a character whose width terminals disagree about. */
  end: number;
}

/** Where the final letter of a control sequence stands. */
function letterAt(piece: string): number {
  let at = 0;
  while (piece.charCodeAt(at) < 64) at++;
  return at;
}

function codesBetween(held: Nib, nib: Nib): string {
  const codes = [
    ...(nib.emphasis === held.emphasis ? [] : [UNDOING[held.emphasis], nib.emphasis]),
    nib.background !== held.background && nib.background,
    nib.colour !== held.colour && nib.colour,
  ].filter(Boolean);
  return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
}

/**
 * blessed goes line by line, and spells out the style in full at every change, which lantern light makes frequent. This
 * sends the same cells in under half the bytes: a style at a time, saying only what differs from the one before.
 */
export class Pen {
  private readonly nibs = new Map<string, Nib>();
  /** Those of one background stand together. */
  private readonly order: Nib[] = [];
  private readonly bare: Nib;
  private held: Nib;
  private last: Stroke | null = null;

  constructor(private readonly hasTrueColour: boolean) {
    this.bare = this.nibFor('');
    this.held = this.bare;
  }

  shorten(frame: string): string {
    let [short, row, column, nib] = ['', 1, 1, this.bare];
    for (const piece of frame.split('\x1b[').slice(1)) {
      const at = letterAt(piece);
      const given = piece.slice(0, at);
      const command = piece[at];
      if (command === 'm') nib = this.nibFor(given);
      else if (command === 'H') {
        row = Number.parseInt(given, 10) || 1;
        column = Number(given.slice(given.indexOf(';') + 1)) || 1;
      } else if (command === 'C') column += Number(given);
      else if (command === 'G') {
        column = Number(given);
        if (this.last) this.last.end = UNKNOWN;
      } else if (given !== '?25') short += `${this.flush()}${this.take(this.bare)}\x1b[${piece}`;
      else short += `${this.flush()}${command === 'h' ? `\x1b[${row};${column}H` : ''}\x1b[${piece}`;
      if (at + 1 < piece.length) column = this.add(nib, row, column, piece.slice(at + 1));
    }
    return short + this.flush();
  }

  private add(nib: Nib, row: number, column: number, text: string): number {
    const { last } = this;
    const end = column + text.length;
    // A blank shows only its background, so it can go on with the stroke before it.
    if (last?.row === row && last.end === column && last.nib.blank === nib.blank && text.trim() === '') {
      last.text += text;
      last.end = end;
    } else {
      this.last = { nib, row, column, text, end };
      nib.strokes.push(this.last);
    }
    return end;
  }

  private flush(): string {
    if (!this.last) return '';
    let [sent, atRow, atColumn] = ['', 0, 0];
    for (const nib of this.order) {
      if (nib.strokes.length === 0) continue;
      sent += this.take(nib);
      for (const { row, column, text, end } of nib.strokes) {
        const gap = row === atRow ? column - atColumn : -1;
        if (gap !== 0) sent += gap > 0 ? `\x1b[${gap === 1 ? '' : gap}C` : `\x1b[${row};${column}H`;
        sent += text;
        atRow = row;
        atColumn = end;
      }
      nib.strokes = [];
    }
    this.last = null;
    return sent;
  }

  private nibFor(style: string): Nib {
    const known = this.nibs.get(style);
    if (known) return known;
    const [, emphasis = '', given = '49', colour = '39'] = STYLE.exec(style) ?? [];
    const background = (this.hasTrueColour && WARMED[given]) || given;
    const blank = /[47]/.test(emphasis) ? style : background;
    const nib: Nib = { emphasis, background, colour, blank, strokes: [], after: new Map() };
    this.nibs.set(style, nib);
    this.order.splice(this.order.findLastIndex((other) => other.background === background) + 1, 0, nib);
    return nib;
  }

  private take(nib: Nib): string {
    const codes = nib.after.get(this.held) ?? codesBetween(this.held, nib);
    nib.after.set(this.held, codes);
    this.held = nib;
    return codes;
  }
}
