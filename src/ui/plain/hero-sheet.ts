import { ATTRIBUTES, type Attribute } from '../../engine/hero';
import { capitalise, signed } from '../../engine/words';
import { giftWords } from '../../heroes/gift-words';
import { METHODS } from '../../heroes/methods';
import type { Sheet } from '../../heroes/sheet';
import { callingOf, vitalsOf } from '../../heroes/sheet-words';
import { columns } from '../columns';

function diceText({ kept, dropped, extra }: Sheet['dice'][Attribute]): string {
  if (kept.length === 0) return '';
  return `kept ${kept.join(' ')}, ${extra.length > 0 ? `bonus ${extra.join(' ')}, ` : ''}dropped ${dropped.join(' ')}`;
}

export const scoreLines = ({ method, scores, modifiers, rolled, bonuses, dice }: Sheet): string[] =>
  columns([
    ['', 'Score', 'Modifier', 'Base', 'Race', METHODS[method].random ? 'Dice' : ''],
    ...ATTRIBUTES.map((each) => [
      capitalise(each),
      `${scores[each]}`.padStart(2),
      signed(modifiers[each]),
      `${rolled[each]}`.padStart(2),
      signed(bonuses[each]),
      diceText(dice[each]),
    ]),
  ]);

export const sheetLines = (sheet: Sheet): string[] => [
  `${sheet.name}, ${callingOf(sheet)} (${METHODS[sheet.method].title})`,
  vitalsOf(sheet)
    .map(([label, value]) => `${label}: ${value}.`)
    .join(' '),
  '',
  ...scoreLines(sheet),
  '',
  ...columns([
    ['', 'In the caverns', 'In the Dark Room'],
    ...giftWords(sheet).map(({ label, caverns, room }) => [label, caverns, room]),
  ]),
];
