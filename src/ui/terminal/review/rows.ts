import { percent } from '../../../engine/odds';
import type { Fight } from '../../../engine/run/fights';
import type { Review, ReviewedFight } from '../../../engine/run/review';
import { nameOfFoe } from '../../../engine/words';
import { adviceText, edgesText, lineText, obstacleText } from '../../review-words';
import { clamp, type Size } from '../kit/geometry';
import { clickable, hanging, padded, type Row, type Span, span, wrapRows } from '../kit/text';
import { chanceInk, edgeRow } from '../panes/odds';

const GAUGE = 16;
const LEAST_BLOWS = 4;
/** The columns of a row that are neither the foe's nor the place's. */
const FIXED = GAUGE + 29;

/** The chance taken, and after it what the best line would have added. */
function gauge({ chance, best }: ReviewedFight): Span[] {
  if (chance === null) return [span(' '.repeat(GAUGE))];
  const [taken, most] = [Math.round(GAUGE * chance), Math.round(GAUGE * (best ?? chance))];
  return [
    span('■'.repeat(taken), chanceInk(chance)),
    span('+'.repeat(most - taken), 'cue'),
    span('·'.repeat(GAUGE - most), 'frame'),
  ];
}

function names(foe: string, place: string, width: number): string {
  const foeWidth = Math.round(0.4 * (width - FIXED));
  return `${padded(foe, foeWidth)} ${padded(place, width - FIXED - foeWidth - 1)}`;
}

function fightRow({ obstacle }: Review, fight: ReviewedFight, index: number, isCurrent: boolean, width: number): Row {
  const { move, place, chance, best, line, won } = fight;
  const unknown = obstacle ? '-' : '…';
  const cells = [
    span(
      `${isCurrent ? '›' : ' '}${`${index + 1}`.padStart(2)}${`${move}`.padStart(6)}  `,
      isCurrent ? 'key' : 'quiet',
    ),
    span(names(nameOfFoe(fight.foe), place, width), isCurrent ? 'strong' : 'plain'),
    span(`${(chance === null ? '-' : percent(chance)).padStart(5)} `, 'strong'),
    ...gauge(fight),
    span((best === null ? unknown : percent(best)).padStart(5), line ? 'cue' : 'old'),
    won ? span('  won  ', 'good') : span('  LOST ', 'danger'),
  ];
  return clickable(isCurrent ? cells.map((cell): Span => ({ ...cell, wash: 'range' })) : cells, `row ${index}`);
}

/** The first fight in sight, in a table of that height, so that the current one is near the middle. */
export const firstShown = ({ fights }: Review, current: number, height: number): number =>
  clamp(current - ((height - 1) >> 1), 0, Math.max(0, fights.length - height + 1));

export function tableRows(review: Review, current: number, { width, height }: Size): Row[] {
  const first = firstShown(review, current, height);
  const shown = review.fights.slice(first, first + height - 1);
  if (shown.length === 0) return ['', span(' There were no fights.', 'quiet')];
  return [
    span(`     Move  ${names('Foe', 'Where', width)}Taken ${' '.repeat(GAUGE)} Best`, 'quiet'),
    ...shown.map((fight, row) => fightRow(review, fight, first + row, first + row === current, width)),
  ];
}

/** A chance with its edges: a row to each, or all in a sentence. */
function oddsRows(label: Span, chance: number, edges: Fight['edges'], width: number, isBrief: boolean): Row[] {
  const lead = [label, span(`${percent(chance).padStart(10 - label.text.length)} `, 'strong')];
  if (isBrief) return hanging(lead, span(edgesText(edges), 'quiet'), width);
  return [lead, ...edges.map((edge) => edgeRow(edge, width))];
}

function comparison({ obstacle }: Review, fight: ReviewedFight, width: number, isBrief: boolean): Row[] {
  const { chance, edges, best, line } = fight;
  const text = (words: string | null, ink: Span['tone']): Row[] => (words ? wrapRows([span(words, ink)], width) : []);
  const taken = chance === null ? [] : oddsRows(span('Taken', 'key'), chance, edges, width, isBrief);
  return [
    ...taken,
    ...(isBrief || chance === null ? [] : ['']),
    ...(line ? oddsRows(span('Best', 'cue'), line.chance, line.edges, width, isBrief) : []),
    ...text(line && lineText(fight, line), 'cue'),
    ...(best !== null
      ? text(adviceText(fight), 'place')
      : text(obstacle ? obstacleText(obstacle) : 'Looking for the best line…', 'quiet')),
  ];
}

/** The odds that were taken and why, the best line, and how the dice fell: as much of that as fits. */
export function fightDetailRows(review: Review, fight: ReviewedFight, { width, height }: Size): Row[] {
  const full = comparison(review, fight, width, false);
  if (full.length > height) return comparison(review, fight, width, true);
  const blows = review.recording.eventsAt(fight.move).filter(({ type }) => type === 'blow');
  const room = height - full.length - 2;
  if (room < LEAST_BLOWS) return full;
  return [
    ...full,
    '',
    span(blows.length > room ? 'How your fight ended' : 'How your fight went', 'strong'),
    ...blows.slice(-room),
  ];
}
