// blessed's table of widths is older than emoji, and it drops the vowels of some scripts. So it is given only
// characters one column wide: any other goes through it as private-use characters, one for each of its columns.
import { glyphsOf, isNarrow, widthOf } from '../../text-width';
import { clip } from './text';

/** A blank that differs from every cell of text, since `toCells` never gives one. */
export const NO_BREAK_SPACE = '\u00a0';
const FILLER = '\ue000';
const STAND_INS = /[\ue000-\uf8ff]/g;
const MOST_STAND_INS = 0xf8ff - 0xe000;

const glyphs: string[] = [''];

function standInFor(glyph: string): string {
  const width = widthOf(glyph);
  if (width === 0) return '';
  if (!glyphs.includes(glyph) && glyphs.length <= MOST_STAND_INS) glyphs.push(glyph);
  const index = glyphs.indexOf(glyph);
  return index < 0 ? '?'.repeat(width) : String.fromCharCode(0xe000 + index) + FILLER.repeat(width - 1);
}

/** Any text as blessed can take it: a character for each column, up to `width` of them, and no control code. */
export function toCells(text: string, width = Infinity): string {
  if (text.length <= width && isNarrow(text)) return text;
  return glyphsOf(clip(text, width))
    .map((glyph) => (isNarrow(glyph) ? glyph : standInFor(glyph)))
    .join('');
}

const glyphOf = (cell: string): string => glyphs[cell.charCodeAt(0) - 0xe000] ?? cell;

/** Terminals disagree about widths too. So a glyph's cells are blanked, and after it the cursor is put back and moved on by one. */
function unicodeFor(cell: string): string {
  const glyph = glyphOf(cell);
  return `${glyph && `\x1b7${' '.repeat(widthOf(glyph))}\x1b8${glyph}\x1b8`}\x1b[C`;
}

export const toUnicode = (output: string): string =>
  glyphs.length > 1 ? output.replace(STAND_INS, unicodeFor) : output;

const ASCII_LOOKALIKES: Record<string, string> = {
  ' ': NO_BREAK_SPACE,
  '-': '─–—',
  '|': '│',
  '+': '├┤┬┴┼┌┐└┘',
  '#': '█▓▒▀▄',
  '.': '·░…',
  '*': '•●◆',
  '=': '━■',
  '<': '←‹◀◂',
  '>': '→›▶▸',
  '^': '↑▲▴',
  v: '↓▼▾',
  x: '×',
  '!': '¡',
  "'": '‘’',
  '"': '“”',
};

const ASCII = new Map(
  Object.entries(ASCII_LOOKALIKES).flatMap(([plain, fancy]) => [...fancy].map((one) => [one, plain])),
);

/** A likeness, a letter without its accent, or a question mark. */
function asciiFor(cell: string): string {
  if (/[\u2800-\u28ff]/.test(cell)) return '*';
  const base = ASCII.get(cell) ?? glyphOf(cell).normalize('NFD').charAt(0);
  return base >= ' ' && base <= '~' ? base : '?';
}

export const toAscii = (output: string): string => output.replace(/[\u0080-\uffff]/g, asciiFor);
