import type { GameId } from '../../../engine/game';
import { ATTRIBUTES } from '../../../engine/hero';
import { giftWords } from '../../../heroes/gift-words';
import { METHODS } from '../../../heroes/methods';
import type { Sheet } from '../../../heroes/sheet';
import { callingOf, vitalsOf } from '../../../heroes/sheet-words';
import type { Key } from '../kit/keyboard';
import { Page } from '../kit/layer';
import type { Surface } from '../kit/pane';
import { centred, type Hint, padded, type Row, type Span, span } from '../kit/text';
import { DiceThrow, inkFor, scoreHeadings, scoreRow } from './score-table';

const CAVERNS_COLUMN = 11;
const ROOM_COLUMN = 45;

export const GAME_KEYS: Record<Key, GameId | undefined> = { c: 'caverns', d: 'room' };
export const GAME_HINTS: Hint[] = [
  ['C', 'to caverns', 'c'],
  ['D', 'to Dark Room', 'd'],
];

function giftRows(sheet: Sheet): Row[] {
  return giftWords(sheet).map(({ source, label, caverns, room }) => {
    const tone = source === 'level' ? 'plain' : inkFor(sheet.modifiers[source]);
    const ink = tone === 'quiet' ? tone : 'plain';
    return [
      span(padded(label, CAVERNS_COLUMN), tone),
      span(padded(caverns, ROOM_COLUMN - CAVERNS_COLUMN), ink),
      span(room, ink),
    ];
  });
}

function sheetRows(sheet: Sheet, dice: DiceThrow, news: Span | undefined, width: number): Row[] {
  const vitals = vitalsOf(sheet).flatMap(([label, value]) => [
    span('    '),
    span(`${label} `, 'quiet'),
    span(value, 'place'),
  ]);
  const heading = (title: string, columns: number): Span[] => [
    span(title, 'title'),
    span('─'.repeat(columns - title.length), 'frame'),
  ];
  return [
    centred([span(sheet.name, 'title'), span(`, ${callingOf(sheet)}`, 'strong')], width),
    dice.isOver ? centred([span('* ', 'title'), ...vitals.slice(1)], width) : '',
    '',
    scoreHeadings(sheet),
    ...ATTRIBUTES.map((attribute) => scoreRow(sheet, attribute, dice.frame)),
    '',
    [
      ...heading('', CAVERNS_COLUMN - 1),
      ...heading(' In the caverns ', ROOM_COLUMN - CAVERNS_COLUMN),
      ...heading(' In the Dark Room ', width - ROOM_COLUMN + 1),
    ],
    ...(dice.isOver ? [...giftRows(sheet), '', centred(news ?? '', width)] : []),
  ];
}

interface SheetTrimmings {
  hints: Hint[];
  /** What has just happened, for the last line. */
  news?: () => Span;
  /** In the border, after the method. */
  note?: string;
  dice?: DiceThrow;
}

export function sheetPage(
  surface: Surface,
  sheet: () => Sheet,
  { hints, news, note, dice = new DiceThrow() }: SheetTrimmings,
): Page {
  return new Page(surface, {
    title: 'Character sheet',
    note: [METHODS[sheet().method].title, note].filter(Boolean).join(' · '),
    hints: () => hints,
    rows: ({ width }) => sheetRows(sheet(), dice, news?.(), width),
  });
}
