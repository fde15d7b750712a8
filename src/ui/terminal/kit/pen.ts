/** A control sequence, less its Escape, and then the text that follows it. */
const PIECE = /^\[([\d;?]*)([A-Za-z])([\s\S]*)$/;
const STYLE = /^(?:([147])(?:;|$))?(48;5;\d+|4\d|10\d)?;?(38;5;\d+|[39]\d)?$/;

/** The 256 colours have no dark brown, so where there are more, these greys are warmed by the lantern. */
const WARMED: Record<string, string> = { '48;5;235': '48;2;48;32;14', '48;5;234': '48;2;28;24;22' };

const UNDOING: Record<string, string> = { 1: '22', 4: '24', 7: '27' };

interface Nib {
  /** Bold, underline or inverse: no ink has two. */
  emphasis: string;
  background: string;
  colour: string;
}

const BARE: Nib = { emphasis: '', background: '49', colour: '39' };

/**
 * blessed resets the style and spells it out in full at every change, and moves the cursor twice for each line. This
 * says the same in half the bytes, by sending only what differs from the terminal's state.
 */
export class Pen {
  private held = BARE;
  private readonly nibs = new Map<string, Nib>([['', BARE]]);

  constructor(private readonly hasTrueColour: boolean) {}

  shorten(frame: string): string {
    const [start = '', ...pieces] = frame.split('\x1b');
    let [short, move, wanted] = [start, '', BARE];
    for (const piece of pieces) {
      const [, given = '', command, text = ''] = PIECE.exec(piece) ?? [];
      if (command === 'm') wanted = this.nibFor(given);
      else if (command === 'H') move = `\x1b[${given}H`;
      else if (command === 'C') move += given === '1' ? '\x1b[C' : `\x1b[${given}C`;
      else {
        // Clearing and switching screens both go by the current style.
        short += `${move}${given === '?25' || command === 'G' ? '' : this.change(BARE, '')}\x1b[${given}${command}`;
        move = '';
      }
      if (text === '') continue;
      short += move + this.change(wanted, text) + text;
      move = '';
    }
    return short + move;
  }

  private nibFor(style: string): Nib {
    let nib = this.nibs.get(style);
    if (!nib) {
      const [, emphasis = '', background = BARE.background, colour = BARE.colour] = STYLE.exec(style) ?? [];
      const shade = (this.hasTrueColour && WARMED[background]) || background;
      nib = { emphasis, background: shade, colour };
      this.nibs.set(style, nib);
    }
    return nib;
  }

  private change(wanted: Nib, text: string): string {
    const { held } = this;
    if (wanted === held) return '';
    // Bold and colour don't show on a blank.
    const isBlank = text !== '' && text.trim() === '' && !/[47]/.test(wanted.emphasis + held.emphasis);
    const next = isBlank ? { ...held, background: wanted.background } : wanted;
    const codes = [
      ...(next.emphasis === held.emphasis ? [] : [UNDOING[held.emphasis], next.emphasis]),
      next.background !== held.background && next.background,
      next.colour !== held.colour && next.colour,
    ].filter(Boolean);
    this.held = next;
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }
}
