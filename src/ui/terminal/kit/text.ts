import { charWidth } from 'blessed/lib/unicode.js';
import { printable } from '../../../engine/words';

// Latin letters, punctuation, arrows, lines and blocks: one code unit and one column each.
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u024f\u2010-\u2027\u2039\u203a\u2190-\u21ff\u2500-\u25fc\u2800-\u28ff]*$/;

export const isNarrow = (text: string): boolean => NARROW.test(text);

let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader counts them, with nothing in them that could command a terminal. */
export function glyphsOf(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(printable(text)), ({ segment }) => segment);
}

// blessed's table of widths is older than emoji.
export const columnsOf = (glyph: string): number =>
  /\p{Emoji_Presentation}|\ufe0f/u.test(glyph) ? 2 : charWidth(glyph);

export const widthOf = (text: string): number =>
  isNarrow(text) ? text.length : glyphsOf(text).reduce((sum, glyph) => sum + columnsOf(glyph), 0);

/** As much of the start of a text as fits. */
function head(text: string, width: number): string {
  if (isNarrow(text)) return text.slice(0, Math.max(0, width));
  let left = width;
  let kept = '';
  for (const glyph of glyphsOf(text)) {
    left -= columnsOf(glyph);
    if (left < 0) break;
    kept += glyph;
  }
  return kept;
}

export const clip = (text: string, width: number): string =>
  widthOf(text) <= width ? text : `${head(text, width - 1)}…`;

/** Pads or clips to exactly this many columns. */
export function padded(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + ' '.repeat(Math.max(0, width - widthOf(clipped)));
}

/** Breaks at spaces, and inside any word that is wider than a line. A line that fits keeps its spacing. */
export function wrap(text: string, width: number): string[] {
  if (text.includes('\n')) return text.split('\n').flatMap((paragraph) => wrap(paragraph, width));
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest) > width) {
    const most = head(rest, width).length;
    const space = rest.lastIndexOf(' ', most);
    const end = space > 0 ? space : Math.max(1, most);
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}
