import type { ThemeName } from '../../../storage/theme-names';

/** A cell's colours and emphasis, packed as blessed packs them. */
export type Style = number;

const DEFAULT = 0x1ff;
const BOLD = 1;
const UNDERLINE = 2;
const INVERSE = 8;

/** A colour's number, or that with an emphasis and perhaps a background. */
type Paint = number | [colour: number, emphasis: number, background?: number];
type Paints = [dark: Paint, light: Paint, eightColours: Paint, noColour: number];

// Names that end in a digit are one surface at growing distances from the lantern.
const INKS = {
  plain: [252, 235, 7, 0],
  strong: [[231, BOLD], [16, BOLD], [7, BOLD], BOLD],
  quiet: [245, 242, 7, 0],
  old: [243, 245, 7, 0],
  frame: [240, 248, 4, 0],
  title: [[215, BOLD], [130, BOLD], [3, BOLD], BOLD],
  key: [[221, BOLD], [130, BOLD], [3, BOLD], BOLD],
  chosen: [[16, BOLD, 215], [231, BOLD, 130], [3, INVERSE], INVERSE],
  field: [[231, 0, 238], [16, 0, 253], [7, UNDERLINE], UNDERLINE],
  place: [222, 94, 3, BOLD],
  good: [114, 28, 2, 0],
  bad: [210, 160, [1, BOLD], 0],
  cue: [117, 25, 6, 0],
  danger: [[203, BOLD], [160, BOLD], [1, BOLD], BOLD],
  player: [[231, BOLD], [16, BOLD], [7, BOLD], BOLD],
  monster: [[203, BOLD], [160, BOLD], [1, BOLD], BOLD],
  hunter: [[213, BOLD], [127, BOLD], [5, BOLD], BOLD],
  beast: [[150, BOLD], [64, BOLD], [2, BOLD], BOLD],
  item: [[123, BOLD], [26, BOLD], [6, BOLD], BOLD],
  treasure: [[226, BOLD], [166, BOLD], [3, BOLD], BOLD],
  exit: [[157, BOLD], [28, BOLD], [2, BOLD], BOLD],
  clue: [[117, BOLD], [25, BOLD], [6, BOLD], BOLD],
  watched: [167, 160, 1, 0],
  water: [39, 32, 6, 0],
  fungus: [120, 34, 2, 0],
  floor0: [222, 130, [3, BOLD], BOLD],
  floor1: [172, 173, 3, BOLD],
  rock0: [222, 130, [3, BOLD], 0],
  rock1: [179, 173, 3, 0],
  rock2: [137, 180, 3, 0],
  remembered: [60, 103, [4, BOLD], 0],
  rememberedRock: [239, 250, [4, BOLD], 0],
} satisfies Record<string, Paints>;

/** What something is, which the theme turns into a style. Every `Tone` is one. */
export type Ink = keyof typeof INKS;

/** Blue and orange in place of green and red. */
const COLOUR_BLIND: Partial<Record<Ink, Paint>> = {
  good: 75,
  bad: 208,
  danger: [208, BOLD],
  monster: [16, BOLD, 208],
  watched: 231,
  cue: 189,
  exit: [75, BOLD],
  fungus: 195,
};

/** What lies behind the text: the page, a band or a panel on it, and lit ground. */
export type Wash = 'page' | 'panel' | 'glow';

// Themes paint their own page, so that each is readable whatever the terminal's background.
const THEMES: Record<ThemeName, { column: 0 | 1 | 2 | 3 } & Record<Wash, number>> = {
  dark: { column: 0, page: 16, panel: 234, glow: 235 },
  'colour-blind': { column: 0, page: 16, panel: 234, glow: 235 },
  light: { column: 1, page: 231, panel: 255, glow: 230 },
  '8-colour': { column: 2, page: 0, panel: 0, glow: 0 },
  'no-colour': { column: 3, page: DEFAULT, panel: DEFAULT, glow: DEFAULT },
};

export type Theme = Record<Wash, Record<Ink, Style>>;

function styleOf(name: ThemeName, ink: Ink, wash: Wash): Style {
  const { column, [wash]: behind } = THEMES[name];
  const paint: Paint = (name === 'colour-blind' && COLOUR_BLIND[ink]) || (INKS[ink] as Paints)[column];
  const bare: Paint = name === 'no-colour' ? [DEFAULT, paint as number] : [paint as number, 0];
  const [colour, emphasis, background = behind] = Array.isArray(paint) ? paint : bare;
  return (emphasis << 18) | (colour << 9) | background;
}

export function themeNamed(name: ThemeName): Theme {
  const on = (wash: Wash): Record<Ink, Style> =>
    Object.fromEntries(Object.keys(INKS).map((ink) => [ink, styleOf(name, ink as Ink, wash)])) as Record<Ink, Style>;
  return { page: on('page'), panel: on('panel'), glow: on('glow') };
}
