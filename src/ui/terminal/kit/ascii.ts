const STAND_INS: Record<string, string> = {
  '-': '─–—',
  '|': '│',
  '+': '╭╮╰╯├┤┬┴┼┌┐└┘',
  '#': '█▓▒▀▄',
  '.': '·░…',
  '*': '•●◆',
  '=': '━■',
  '<': '←‹◀',
  '>': '→›▶',
  '^': '↑▲',
  v: '↓▼',
  x: '×',
  "'": '‘’',
  '"': '“”',
};

const ASCII = new Map(Object.entries(STAND_INS).flatMap(([plain, fancy]) => [...fancy].map((one) => [one, plain])));

/** The nearest ASCII character: a likeness, a letter without its accent, or a question mark. */
export function asciiFor(glyph: string): string {
  if (/[\u2800-\u28ff]/.test(glyph)) return '*';
  const base = ASCII.get(glyph) ?? glyph.normalize('NFD').charAt(0);
  return base <= '~' ? base : '?';
}
