import type { GameId } from '../../../engine/game';
import { ATTRIBUTES } from '../../../engine/hero';
import { giftWords } from '../../../heroes/gift-words';
import { METHODS } from '../../../heroes/methods';
import type { Sheet } from '../../../heroes/sheet';
import { callingOf, vitalsOf } from '../../../heroes/sheet-words';
import { type Box, type Canvas, type Span, span } from '../kit/canvas';
import { type Hint, page, rule } from '../kit/frame';
import type { Key } from '../kit/keyboard';
import { AT_REST, inkFor, scoreHeadings, scoreRow } from './score-table';

const CAVERNS_COLUMN = 11;
const ROOM_COLUMN = 45;

export const GAME_KEYS: Record<Key, GameId | undefined> = { c: 'caverns', d: 'room' };
export const GAME_HINTS: Hint[] = [
  ['C', 'to caverns', 'c'],
  ['D', 'to Dark Room', 'd'],
];

function paintGifts(canvas: Canvas, { x, y }: Box, sheet: Sheet): void {
  for (const [index, { source, label, caverns, room }] of giftWords(sheet).entries()) {
    const tone = source === 'level' ? 'plain' : inkFor(sheet.modifiers[source]);
    const ink = tone === 'quiet' ? tone : 'plain';
    canvas.write(x, y + index, span(label, tone));
    canvas.write(x + CAVERNS_COLUMN, y + index, span(caverns, ink));
    canvas.write(x + ROOM_COLUMN, y + index, span(room, ink));
  }
}

interface SheetTrimmings {
  keys: Hint[];
  /** What has just happened, for the last line. */
  news?: Span;
  /** In the bottom border, after the method. */
  note?: string;
  /** How far the dice have fallen. */
  frame?: number;
}

export function paintSheet(canvas: Canvas, sheet: Sheet, { keys, news, note, frame = AT_REST }: SheetTrimmings): void {
  const box = page(canvas, 'Character sheet', keys, [METHODS[sheet.method].title, note].filter(Boolean).join(' · '));
  const { x, y, width } = box;
  canvas.centre(box, y, [span(sheet.name, 'title'), span(`, ${callingOf(sheet)}`, 'strong')]);
  canvas.rows({ ...box, y: y + 3 }, [scoreHeadings(sheet), ...ATTRIBUTES.map((each) => scoreRow(sheet, each, frame))]);
  rule(canvas, { x, y: y + 11, width }, null);
  canvas.write(x + CAVERNS_COLUMN - 1, y + 11, span(' In the caverns ', 'title'));
  canvas.write(x + ROOM_COLUMN - 1, y + 11, span(' In the Dark Room ', 'title'));
  if (frame < AT_REST) return;
  const vitals = vitalsOf(sheet).flatMap(([label, value]) => [
    span('    '),
    span(`${label} `, 'quiet'),
    span(value, 'place'),
  ]);
  canvas.centre(box, y + 1, [span('* ', 'title'), ...vitals.slice(1)]);
  paintGifts(canvas, { ...box, y: y + 12 }, sheet);
  if (news) canvas.centre(box, y + 20, news);
}
