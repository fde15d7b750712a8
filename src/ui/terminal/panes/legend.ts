import { stepsApart } from '../../../engine/grid';
import { GROUND, GROUND_KINDS, type GroundKind } from '../../../engine/ground';
import type { Figure, View } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import { isCreature } from '../../walking';
import type { Size } from '../kit/geometry';
import { firstSentence, flow, hanging, type Row, type Span, span } from '../kit/text';
import type { Ink } from '../kit/theme';
import { figureGlyph, GROUND_LOOKS, groundGlyphs, MARK_KINDS, MARKS, type Mark, markGlyph, moodSign } from './glyphs';

/** One thing on the grid: how it is drawn, in two columns, what it is, and its rule. */
export interface LegendEntry {
  sign: Span;
  name: string;
  /** Such as a creature's mood. */
  state: string;
  about: string;
}

/** Anybody can tell these. */
export const OBVIOUS: GroundKind[] = ['unknown', 'edge', 'wall', 'floor'];

export const groundEntry = (kind: GroundKind, isAscii: boolean): LegendEntry => ({
  sign: span(groundGlyphs(kind, isAscii), GROUND_LOOKS[kind][2] ?? 'lanternRock'),
  name: GROUND[kind].name,
  state: '',
  about: GROUND[kind].about,
});

export function markEntry(mark: Mark, isAscii: boolean): LegendEntry {
  const { ink, name, about } = MARKS[mark];
  return { sign: span(markGlyph(mark, isAscii), ink), name, state: '', about };
}

export const figureEntry = (figure: Figure): LegendEntry => ({
  sign: span(figureGlyph(figure) + moodSign(figure), figure.kind),
  name: figure.name,
  state: [figure.mood ?? [], figure.conditions ?? []].flat().join(', '),
  about: figure.about,
});

/** Creatures, the nearest first, and then things. */
export function byNearness({ figures, player }: View): Figure[] {
  const remoteness = (figure: Figure): number => stepsApart(player, figure.at) + (isCreature(figure) ? 0 : 100);
  return figures.toSorted((a, b) => remoteness(a) - remoteness(b));
}

/** What is on the grid, each kind once, in an order that doesn't change from step to step. */
export function legendOf({ figures, watched, portents, ground }: View, isAscii: boolean): LegendEntry[] {
  const grid = ground.join('');
  const isMarked = (mark: Mark): boolean =>
    mark === 'watched' ? watched.some(Boolean) : portents.some(({ kind }) => kind === mark);
  // Which way a creature faces is plain on the grid, and would only make its entry flicker.
  const entriesOf = (some: Figure[]): LegendEntry[] =>
    some.map((figure) => figureEntry({ ...figure, facing: undefined }));
  const entries = [
    ...entriesOf(figures.filter(isCreature)),
    ...MARK_KINDS.filter(isMarked).map((mark) => markEntry(mark, isAscii)),
    // The rarer kinds come later in the table, and are the ones to explain if room runs out.
    ...GROUND_KINDS.toReversed()
      .filter((kind) => !OBVIOUS.includes(kind) && grid.includes(GROUND[kind].mark))
      .map((kind) => groundEntry(kind, isAscii)),
    ...entriesOf(figures.filter((figure) => !isCreature(figure))),
  ];
  return [...new Map(entries.map((entry) => [`${entry.name} ${entry.state}`, entry])).values()];
}

const leadOf = ({ sign }: LegendEntry): Span[] => [
  { ...sign, text: sign.text.trimEnd() },
  span(' '.repeat(3 - sign.text.trimEnd().length)),
];

const headline = (entry: LegendEntry): Span[] => [
  ...leadOf(entry),
  span(capitalise(entry.name), 'strong'),
  span(entry.state && `, ${entry.state}`, 'quiet'),
];

/** Its name, and under that all that is known of it. */
export const inFull = (entry: LegendEntry, width: number, ink: Ink = 'plain'): Row[] => [
  headline(entry),
  ...(entry.about ? hanging([span('   ')], span(entry.about, ink), width) : []),
];

/** Its name and its rule, run together. */
export const withRule = (entry: LegendEntry, width: number): Row[] =>
  hanging([...leadOf(entry), span(entry.name.padEnd(13), 'strong')], span(entry.about), width);

export const inBrief = (entries: LegendEntry[], width: number): Span[][] =>
  flow(
    entries.map(({ sign, name, state }) => [
      { ...sign, text: sign.text.trimEnd() },
      span(` ${name}`),
      span(state.replace(/^[^,]*,?/, ''), 'quiet'),
    ]),
    width,
  );

/** All about every entry if that fits. Otherwise as many as there is room for get a sentence, and the rest run on after them. */
export function legendRows(entries: LegendEntry[], { width, height }: Size): Row[] {
  const whole = entries.flatMap((entry) => inFull(entry, width, 'quiet'));
  if (whole.length <= height) return whole;
  const rows: Row[] = [];
  for (const [index, entry] of entries.entries()) {
    const told = inFull({ ...entry, about: firstSentence(entry.about) }, width, 'quiet');
    if (rows.length + told.length + inBrief(entries.slice(index + 1), width).length > height)
      return [...rows, ...inBrief(entries.slice(index), width)];
    rows.push(...told);
  }
  return rows;
}
