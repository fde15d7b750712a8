import { stepsApart } from '../../../engine/grid';
import { GROUND, GROUND_KINDS, type GroundKind, ORDINARY_GROUND } from '../../../engine/ground';
import { cached } from '../../../engine/memo';
import { type Figure, isCreature, type View } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import type { Size } from '../kit/geometry';
import { flow, hanging, led, type Row, type Span, span } from '../kit/text';
import {
  type FloorMark,
  figureGlyph,
  figureInk,
  GROUND_LOOKS,
  groundGlyphs,
  MARK_KINDS,
  MARKS,
  markGlyph,
  moodSign,
} from './glyphs';

/** One thing on the grid: how it is drawn, in two columns, what it is, and its rule. */
export interface LegendEntry {
  sign: Span;
  name: string;
  /** Such as a creature's mood. */
  state: string;
  about: string;
  brief?: string;
  group: 'figure' | 'mark' | 'ground';
}

export interface Sights {
  figures: Figure[];
  marks: FloorMark[];
  grounds: GroundKind[];
}

export const groundEntry = (kind: GroundKind, isAscii: boolean): LegendEntry => ({
  sign: span(groundGlyphs(kind, isAscii), GROUND_LOOKS[kind][2] ?? 'lanternRock'),
  name: GROUND[kind].name,
  state: '',
  about: GROUND[kind].about,
  group: 'ground',
});

export function markEntry(mark: FloorMark, isAscii: boolean): LegendEntry {
  const { ink, name, about } = MARKS[mark];
  return { sign: span(markGlyph(mark, isAscii), ink), name, state: '', about, group: 'mark' };
}

export const figureEntry = (figure: Figure): LegendEntry => ({
  sign: span(figureGlyph(figure) + moodSign(figure), figureInk(figure)),
  name: figure.name,
  state: [...(figure.mood ? [figure.mood] : []), ...(figure.conditions ?? [])].join(', '),
  // Its name stands above.
  about: figure.about && capitalise(figure.about.replace(`${figure.name}. `, '').replace(`${figure.name}: `, '')),
  brief: figure.brief,
  group: 'figure',
});

/** Creatures, the nearest first, and then things. */
export function byNearness({ figures, player }: View): Figure[] {
  const remoteness = (figure: Figure): number => stepsApart(player, figure.at) + (isCreature(figure) ? 0 : 100);
  return figures.toSorted((a, b) => remoteness(a) - remoteness(b));
}

// The rarer kinds come later in the table, and are the ones to explain if room runs out.
const kindsIn = cached((ground: string[]) => {
  const grid = ground.join('');
  return GROUND_KINDS.filter((kind) => !ORDINARY_GROUND.includes(kind) && grid.includes(GROUND[kind].mark)).reverse();
});

/** What is on the grid, without where: it changes far less often than the grid does, and less still without the rules. */
export function sightsOf({ figures, watched, portents, ground }: View, withRules = true): Sights {
  const isMarked = (mark: FloorMark): boolean =>
    mark === 'watched' ? watched.some(Boolean) : portents.some(({ kind }) => kind === mark);
  return {
    figures: figures.map(({ kind, glyph, name, about, brief, mood, conditions }) => ({
      at: 0,
      kind,
      glyph,
      name,
      about: withRules ? about : '',
      brief,
      mood,
      conditions,
    })),
    marks: MARK_KINDS.filter(isMarked),
    grounds: kindsIn(ground),
  };
}

/** Each kind of thing once, the most pressing first. */
export function legendOf({ figures, marks, grounds }: Sights, isAscii: boolean): LegendEntry[] {
  const entries = [
    ...figures.filter(isCreature).map(figureEntry),
    ...marks.map((mark) => markEntry(mark, isAscii)),
    ...grounds.map((kind) => groundEntry(kind, isAscii)),
    ...figures.filter((figure) => !isCreature(figure)).map(figureEntry),
  ];
  // Clues that differ only by their number are of one kind.
  return [...new Map(entries.map((entry) => [`${entry.name.replace(/\d+/, '')} ${entry.state}`, entry])).values()];
}

const leadOf = ({ sign }: LegendEntry): Span[] => [
  { ...sign, text: sign.text.trimEnd() },
  span(' '.repeat(3 - sign.text.trimEnd().length)),
];

export const headline = (entry: LegendEntry): Span[] => [
  ...leadOf(entry),
  span(capitalise(entry.name), 'strong'),
  span(entry.state && `, ${entry.state}`, 'quiet'),
];

/** Its name and its rule, run together. */
export const withRule = (entry: LegendEntry, width: number): Row[] =>
  hanging([...leadOf(entry), span(entry.name.padEnd(13), 'strong')], span(entry.about), width);

const briefOf = ({ sign, name, state }: LegendEntry): Span[] => [
  { ...sign, text: sign.text.trimEnd() },
  span(` ${name}`),
  span(state.replace(/^[^,]*,?/, ''), 'quiet'),
];

/** Signs and names, run on. */
export const inBrief = (entries: LegendEntry[], width: number): Span[][] => flow(entries.map(briefOf), width);

/** As many entries as there is room for get a few words each, and the rest run on after them. */
export function legendRows(entries: LegendEntry[], { width, height }: Size): Row[] {
  const rows: Row[] = [];
  const briefs = entries.map(briefOf);
  for (const [index, entry] of entries.entries()) {
    const name = span(`${[capitalise(entry.name), entry.state].filter(Boolean).join(', ')}.`);
    const lines = led(name, span(entry.brief ?? entry.about, 'quiet'), width - 3);
    const told = lines.map((line, i) => [...(i === 0 ? leadOf(entry) : [span('   ')]), ...line]);
    if (rows.length + told.length + flow(briefs.slice(index + 1), width).length > height)
      return [...rows, ...flow(briefs.slice(index), width)];
    rows.push(...told);
  }
  return rows;
}
