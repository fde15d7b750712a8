import type { Direction } from '../../../engine/grid';
import type { GroundKind } from '../../../engine/ground';
import { type Figure, FLEEING, LADEN, type Mood, type Portent } from '../../../engine/view';
import type { Ink } from '../kit/theme';

/** Two columns of each: in Unicode, and in ASCII. With no ink of its own, it takes the colour of the light. */
type GroundLook = [unicode: string, ascii: string, ink?: Ink];

/** Whatever stands or lies on a square takes its first column, so the second must be enough to tell the ground by. */
export const GROUND_LOOKS: Record<GroundKind, GroundLook> = {
  unknown: ['  ', '  '],
  edge: ['░░', '::'],
  wall: ['▓▓', '##'],
  pillar: ['▐▌', '||'],
  floor: ['· ', '. '],
  door: ['++', '++', 'exit'],
  rubble: [',,', ',,', 'stone'],
  boards: ['//', '//', 'earth'],
  water: ['~~', '~~', 'water'],
  deep: ['≈≈', '==', 'deep'],
  mud: [';;', ';;', 'earth'],
  ledge: ['▀▀', '--', 'ledge'],
  fungus: ['""', '""', 'fungus'],
  thicket: ['♣♣', '{{', 'plant'],
  chasm: ['\\\\', '\\\\', 'frame'],
  plank: ['≡≡', 'II', 'wood'],
  roof: ["''", "''", 'earth'],
  prop: ['/ ', '/ ', 'key'],
  gas: ['°°', 'oo', 'gas'],
  waterfall: ['║║', '}}', 'water'],
  brazier: ['Ψ ', 'Y ', 'brazier'],
  gong: ['Ω ', 'Q ', 'key'],
  oil: ['__', '__', 'oil'],
  fire: ['▲▲', 'AA', 'flame'],
  web: ['¤¤', 'MM', 'stone'],
  snare: ['∩∩', 'UU', 'key'],
  smoke: ['§§', '``', 'quiet'],
};

export const UNLIT_WALL = '▒▒';

/** What can be marked on a square, the most pressing first, and what each means. */
export const MARKS = {
  blow: { glyph: 'X', ascii: 'X', ink: 'blow', name: 'blow', about: 'Whoever ends the next move here is struck.' },
  step: { glyph: '→', ascii: '>', ink: 'monster', name: 'next step', about: 'A creature steps here next.' },
  watched: { glyph: '×', ascii: 'x', ink: 'watched', name: 'watched', about: 'A foe notices you, or can reach you.' },
  noise: {
    glyph: '♪',
    ascii: 'n',
    ink: 'noise',
    name: 'overheard',
    about: 'A step here would be heard, and looked into.',
  },
  goal: { glyph: '◊', ascii: 'V', ink: 'monster', name: 'goal', about: 'A creature is making for this square.' },
  route: {
    glyph: '○',
    ascii: '*',
    ink: 'exit',
    name: 'way out',
    about: 'The best way to the exit. Exploring walks it.',
  },
} as const satisfies Record<
  Portent['kind'] | 'watched',
  { glyph: string; ascii: string; ink: Ink; name: string; about: string }
>;

export type FloorMark = keyof typeof MARKS;
export const MARK_KINDS = Object.keys(MARKS) as FloorMark[];

const STEPS: Record<Direction, string> = { north: '↑', south: '↓', east: '→', west: '←' };
export const FACINGS: Record<Direction, string> = { north: '▴', south: '▾', east: '▸', west: '◂' };

export const MOOD_SIGNS: Record<Mood, string> = { asleep: 'z', watching: ' ', searching: '?', alert: '!' };

/** The path of something thrown. */
export const FLIGHT = '•';

export const markGlyph = (mark: FloorMark, isAscii: boolean, way?: Direction): string =>
  mark === 'step' && way ? STEPS[way] : MARKS[mark][isAscii ? 'ascii' : 'glyph'];

export const groundGlyphs = (kind: GroundKind, isAscii: boolean): string => GROUND_LOOKS[kind][isAscii ? 1 : 0];

/** A flask stands the other way up from the sign of alarm. A friend's run file might hold anything. */
export const figureGlyph = ({ glyph }: Figure): string => (glyph === '!' ? '¡' : /^[ -~]$/.test(glyph) ? glyph : '?');

/** The alert stand out even where the ground hides their sign, and with no colour. */
export function figureInk({ kind, mood, conditions = [] }: Figure): Ink {
  if (mood === 'alert' && !conditions.includes(FLEEING)) return 'alert';
  return conditions.includes(LADEN) ? 'treasure' : kind;
}

/** What stands beside a creature: its mood, or the way that it keeps watch. */
export function moodSign({ mood, facing }: Figure): string {
  if (mood === 'watching' && facing) return FACINGS[facing];
  return mood ? MOOD_SIGNS[mood] : ' ';
}
