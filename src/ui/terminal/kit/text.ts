import { glyphsOf, isNarrow, widthOf } from '../../text-width';

export { glyphsOf, isNarrow, widthOf };
export const columnsOf = widthOf;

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
