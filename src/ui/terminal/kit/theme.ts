import type { ThemeName } from '../../../storage/theme-names';
import { attributeOf, BOLD, DEFAULT, INVERSE, tint, UNDERLINE } from './attributes';

/** A colour's number, or that with an emphasis and perhaps a background. */
type Colouring = number | [colour: number, emphasis: number, background?: number];

const INKS = {
  plain: [252, 235, 7, 0],
  strong: [[231, BOLD], [16, BOLD], [7, BOLD], BOLD],
  quiet: [246, 241, 7, 0],
  old: [243, 244, 7, 0],
  frame: [239, 249, 4, 0],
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
  monster: [[217, BOLD], [160, BOLD], [1, BOLD], BOLD],
  alert: [[16, BOLD, 203], [231, BOLD, 160], [1, BOLD | INVERSE], BOLD | INVERSE],
  hunter: [[213, BOLD], [127, BOLD], [5, BOLD], BOLD],
  beast: [[150, BOLD], [64, BOLD], [2, BOLD], BOLD],
  item: [[123, BOLD], [26, BOLD], [6, BOLD], BOLD],
  treasure: [[226, BOLD], [166, BOLD], [3, BOLD], BOLD],
  exit: [[157, BOLD], [28, BOLD], [2, BOLD], BOLD],
  clue: [[117, BOLD], [25, BOLD], [6, BOLD], BOLD],
  watched: [174, 167, 1, 0],
  blow: [[231, BOLD, 124], [16, BOLD, 210], [7, BOLD, 1], INVERSE],
  noise: [141, 91, 5, 0],
  water: [39, 32, 6, 0],
  deep: [27, 19, [4, BOLD], 0],
  earth: [137, 94, 3, 0],
  stone: [250, 240, 7, 0],
  ledge: [66, 109, 7, 0],
  wood: [180, 130, 3, 0],
  flame: [[220, BOLD], [202, BOLD], [3, BOLD], BOLD],
  plant: [71, 28, 2, 0],
  gas: [148, 100, 2, 0],
  oil: [140, 97, 5, 0],
  lantern: [222, 130, [3, BOLD], BOLD],
  lanternRock: [137, 179, 3, BOLD],
  torch: [215, 166, [3, BOLD], BOLD],
  torchRock: [130, 173, 3, BOLD],
  brazier: [208, 202, [1, BOLD], BOLD],
  brazierRock: [172, 209, 1, BOLD],
  fire: [202, 196, [1, BOLD], BOLD],
  fireRock: [166, 209, 1, BOLD],
  fungus: [121, 29, [2, BOLD], BOLD],
  fungusRock: [72, 72, 2, BOLD],
  magic: [183, 92, [5, BOLD], BOLD],
  magicRock: [98, 140, 5, BOLD],
  unlit: [60, 103, [4, BOLD], 0],
  unlitRock: [60, 146, [4, BOLD], 0],
} satisfies Record<string, [dark: Colouring, light: Colouring, eightColours: Colouring, noColour: number]>;

/** What something is, which the theme turns into a style. Every `Tone` is one. */
export type Ink = keyof typeof INKS;

/** Blue and orange in place of green and red. */
const COLOUR_BLIND: Partial<Record<Ink, Colouring>> = {
  good: 75,
  bad: 208,
  danger: [208, BOLD],
  monster: [214, BOLD],
  alert: [16, BOLD, 208],
  beast: [195, BOLD],
  watched: 231,
  cue: 189,
  exit: [75, BOLD],
  fungus: 195,
  fungusRock: 110,
  plant: 110,
};

// Themes paint their own page, so that each is readable whatever the terminal's background.
const WASHES = {
  page: [16, 231, 0, 0],
  band: [234, 255, 0, 0],
  lantern: [234, 230, 0, 0],
  torch: [234, 230, 0, 0],
  brazier: [234, 223, 0, 0],
  fire: [234, 223, 0, 0],
  fungus: [234, 194, 0, 0],
  magic: [234, 189, 0, 0],
  watched: [52, 224, 0, 0],
  blow: [124, 210, 1, INVERSE],
  plate: [239, 252, 0, 0],
  earshot: [17, 189, 4, UNDERLINE],
  range: [236, 254, 0, 0],
  highlit: [94, 222, 5, INVERSE],
} satisfies Record<string, [dark: number, light: number, eightColours: number, noColour: number]>;

/** What lies behind the text. */
export type Wash = keyof typeof WASHES;

/** The 256 colours have no dark ones but greys. Where there are more, a dark theme takes these. */
const TINTS: Partial<Record<Wash, [red: number, green: number, blue: number]>> = {
  lantern: [42, 30, 14],
  torch: [48, 28, 10],
  brazier: [54, 28, 6],
  fire: [62, 26, 4],
  fungus: [10, 40, 26],
  magic: [36, 22, 54],
  watched: [58, 14, 24],
  earshot: [14, 26, 66],
};

const COLUMNS = { dark: 0, 'colour-blind': 0, light: 1, '8-colour': 2, 'no-colour': 3 } as const;

/** One style, in both of the forms that blessed takes. */
interface CellStyle {
  /** For an element's options. */
  options: { fg: number; bg: number; bold: boolean; underline: boolean; inverse: boolean };
  /** For a cell. */
  attribute: number;
}

const styleOf = (fg: number, bg: number, emphasis: number): CellStyle => ({
  options: {
    fg,
    bg,
    bold: (emphasis & BOLD) > 0,
    underline: (emphasis & UNDERLINE) > 0,
    inverse: (emphasis & INVERSE) > 0,
  },
  attribute: attributeOf(fg, bg, emphasis),
});

export class Theme {
  private readonly styles = Object.fromEntries(Object.keys(WASHES).map((wash) => [wash, {}])) as Record<
    Wash,
    Partial<Record<Ink, CellStyle>>
  >;

  constructor(
    private readonly name: ThemeName,
    private readonly hasTrueColour: boolean,
  ) {}

  /** Whether watched ground stands out by its wash, with no mark on it. */
  get washesWatched(): boolean {
    return this.name === 'dark' || this.name === 'light';
  }

  style(ink: Ink, wash: Wash): CellStyle {
    this.styles[wash][ink] ??= this.mix(ink, wash);
    return this.styles[wash][ink];
  }

  private mix(ink: Ink, wash: Wash): CellStyle {
    const column = COLUMNS[this.name];
    if (column === 3) return styleOf(DEFAULT, DEFAULT, INKS[ink][3] | WASHES[wash][3]);
    const colouring: Colouring = (this.name === 'colour-blind' && COLOUR_BLIND[ink]) || INKS[ink][column];
    const rgb = column === 0 && this.hasTrueColour && TINTS[wash];
    const [colour, emphasis, background = rgb ? tint(rgb) : WASHES[wash][column]] = Array.isArray(colouring)
      ? colouring
      : [colouring, 0];
    return styleOf(colour, background, emphasis);
  }
}
