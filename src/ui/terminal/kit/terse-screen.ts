import Screen from 'blessed/lib/widgets/screen.js';
import { backgroundOf, codeBetween, DEFAULT_ATTRIBUTE, showsInBlank } from './attributes';
import type { Point } from './geometry';

/** A frame of more characters may arrive in pieces, so the terminal is asked to wait for the whole. */
const LONG_FRAME = 1000;

/** What is to be written in one style, and where that leaves the cursor. */
interface Batch {
  attribute: number;
  text: string;
  x: number;
  y: number;
}

function add(batch: Batch, x: number, y: number, character: string): void {
  if (y !== batch.y) batch.text += `\x1b[${y + 1};${x + 1}H`;
  else if (x > batch.x) batch.text += `\x1b[${x - batch.x}C`;
  batch.text += character;
  batch.x = x + 1;
  batch.y = y;
}

/**
 * blessed sends changed cells in reading order, and spells out the whole style at every change of it. A moving pool of
 * light then costs 2,000 bytes a step. This sends the same cells a style at a time, in a quarter of that.
 */
export class TerseScreen extends Screen {
  /** The cells that the terminal shows. They are forgotten whenever blessed clears the screen and makes new lines. */
  private sent?: { of: Screen['lines']; rows: { attributes: number[]; characters: string[] }[] };

  private unsent = '';

  override draw(top: number, bottom: number): void {
    const { lines } = this;
    if (this.sent?.of !== lines) this.sent = { of: lines, rows: lines.map(() => ({ attributes: [], characters: [] })) };
    const batches = new Map<number, Batch>();
    let last: Batch | undefined;
    for (let y = top; y <= bottom; y++) {
      const line = lines[y];
      const sent = this.sent.rows[y];
      if (!line?.dirty || !sent) continue;
      line.dirty = false;
      const { attributes, characters } = sent;
      for (let x = 0; x < line.length; x++) {
        const cell = line[x] as [number, string];
        const character = cell[1];
        const attribute = character === ' ' ? showsInBlank(cell[0]) : cell[0];
        if (attributes[x] === attribute && characters[x] === character) continue;
        attributes[x] = attribute;
        characters[x] = character;
        const goesOn = character === ' ' && last?.y === y && last.x === x && showsInBlank(last.attribute) === attribute;
        last = (goesOn ? last : batches.get(attribute)) ?? { attribute, text: '', x: 0, y: -1 };
        batches.set(last.attribute, last);
        add(last, x, y, character);
      }
    }
    let [frame, style] = ['', DEFAULT_ATTRIBUTE];
    for (const { attribute, text } of [...batches.values()].sort(
      (a, b) => backgroundOf(a.attribute) - backgroundOf(b.attribute),
    )) {
      frame += codeBetween(style, attribute) + text;
      style = attribute;
    }
    this.unsent += frame && `${frame}\x1b[m`;
  }

  /** Sends what has been drawn in one piece, and rests the cursor on a cell or leaves it hidden. */
  send(cursor: Point | null): void {
    const rest = cursor ? `\x1b[${cursor.y + 1};${cursor.x + 1}H\x1b[?25h` : '';
    this.program.flush();
    const frame = `\x1b[?25l${this.unsent}${rest}`;
    this.program.write(frame.length > LONG_FRAME ? `\x1b[?2026h${frame}\x1b[?2026l` : frame);
    this.unsent = '';
  }
}
