// A cell's style as blessed packs it: nine bits each for emphasis, colour and background.

/** The terminal's own colour. */
export const DEFAULT = 0x1ff;
export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;

export const attributeOf = (colour: number, background: number, emphasis: number): number =>
  (emphasis << 18) | (colour << 9) | background;

export const DEFAULT_ATTRIBUTE = attributeOf(DEFAULT, DEFAULT, 0);

export const backgroundOf = (attribute: number): number => attribute & DEFAULT;
const colourOf = (attribute: number): number => (attribute >> 9) & DEFAULT;

export const underlined = (attribute: number): number => attribute | (UNDERLINE << 18);

/** Whether a blank cell looks the same in two styles. */
export const blanksAlike = (a: number, b: number): boolean =>
  backgroundOf(a) === backgroundOf(b) && (((a | b) >> 18) & (UNDERLINE | INVERSE)) === 0;

const PALETTE = 256;
const tints: string[] = [];

/** A number for a true colour, from those that the palette leaves unused. It is for painted cells, not for content. */
export function tint(rgb: readonly number[]): number {
  const code = rgb.join(';');
  return PALETTE + (tints.includes(code) ? tints.indexOf(code) : tints.push(code) - 1);
}

const EMPHASES = [
  [BOLD, 1, 22],
  [UNDERLINE, 4, 24],
  [INVERSE, 7, 27],
] as const;

/** `layer` is 3 for the text and 4 for the background. */
function colourCode(layer: number, colour: number): string {
  if (colour === DEFAULT || colour < 8) return `${layer}${Math.min(9, colour)}`;
  return colour < PALETTE ? `${layer}8;5;${colour}` : `${layer}8;2;${tints[colour - PALETTE]}`;
}

function spelledOut(from: number, to: number): string {
  let codes = '';
  // In an element's content, blessed takes turning one emphasis off for turning off all, so those that stay are said again.
  if (from >> 18 !== to >> 18) {
    for (const [flag, , off] of EMPHASES) if (((from & ~to) >> 18) & flag) codes += `;${off}`;
    for (const [flag, on] of EMPHASES) if ((to >> 18) & flag) codes += `;${on}`;
  }
  if (colourOf(from) !== colourOf(to)) codes += `;${colourCode(3, colourOf(to))}`;
  if (backgroundOf(from) !== backgroundOf(to)) codes += `;${colourCode(4, backgroundOf(to))}`;
  return codes && `\x1b[${codes.slice(1)}m`;
}

const codesFrom = new Map<number, Map<number, string>>();

/** The code that changes one style into another. A theme has few styles, so every code is kept. */
export const codeBetween = (from: number, to: number): string =>
  codesFrom.getOrInsertComputed(from, () => new Map()).getOrInsertComputed(to, () => spelledOut(from, to));
