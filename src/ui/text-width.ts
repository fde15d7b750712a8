import { printable } from '../engine/words';

// Latin and Greek letters, punctuation, arrows, signs, lines and blocks: one code unit and one column each.
const NARROW =
  /^[ -~\u00a1-\u00ac\u00ae-\u024f\u0391-\u03c9\u2010-\u2027\u2039\u203a\u2190-\u22ff\u2500-\u25fc\u2663\u266a\u2800-\u28ff]*$/;

export const isNarrow = (text: string): boolean => NARROW.test(text);

let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader counts them, with nothing in them that could command a terminal. */
export function glyphsOf(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(printable(text)), ({ segment }) => segment);
}

/** The columns that a text takes on a terminal. */
export function widthOf(text: string): number {
  if (isNarrow(text)) return text.length;
  // Its Unicode tables take over 10 ms to load, and most launches never need them.
  const { default: stringWidth }: typeof import('string-width') = require('string-width');
  return stringWidth(printable(text));
}
