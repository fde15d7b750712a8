import { ATTRIBUTES, type Attribute } from '../../engine/hero';
import { capitalise, signed } from '../../engine/words';
import { giftWords, talentWords } from '../../heroes/gift-words';
import { METHODS } from '../../heroes/methods';
import type { Sheet } from '../../heroes/sheet';
import {
  attackCells,
  combatFiguresOf,
  type Labelled,
  levelRaceClassOf,
  listsOf,
  skillRows,
  trainingIn,
  vitalsOf,
} from '../../heroes/sheet-words';
import { columns } from '../columns';

const WIDTH = 80;
const LABEL_WIDTH = 11;

export const MARKS_NOTE = '* proficient, ** expertise';

function diceText({ kept, dropped, extra }: Sheet['dice'][Attribute]): string {
  if (kept.length === 0) return '';
  return `kept ${kept.join(' ')}, ${extra.length > 0 ? `bonus ${extra.join(' ')}, ` : ''}dropped ${dropped.join(' ')}`;
}

/** The headings, then a row for each attribute. A column with nothing to say is left out. */
export function scoreTable(sheet: Sheet): string[][] {
  const { method, scores, modifiers, saves, saveProficiencies, rolled, bonuses, increases, dice } = sheet;
  const table: [heading: string, cell: (attribute: Attribute) => string][] = [
    ['', capitalise],
    ['Score', (each) => `${scores[each]}`.padStart(2)],
    ['Modifier', (each) => signed(modifiers[each])],
    ['Save', (each) => `${signed(saves[each])}${saveProficiencies.includes(each) ? '*' : ''}`],
    ['Base', (each) => `${rolled[each]}`.padStart(2)],
    ['Race', (each) => signed(bonuses[each])],
  ];
  if (ATTRIBUTES.some((each) => increases[each] > 0)) table.push(['Levels', (each) => signed(increases[each])]);
  if (METHODS[method].random) table.push(['Dice', (each) => diceText(dice[each])]);
  return [table.map(([heading]) => heading), ...ATTRIBUTES.map((each) => table.map(([, cell]) => cell(each)))];
}

export const skillTable = (sheet: Sheet): string[][] =>
  skillRows().map((skills) =>
    skills.flatMap((skill) => [skill, signed(sheet.skills[skill]) + '*'.repeat(trainingIn(sheet, skill))]),
  );

export const giftTable = (sheet: Sheet): string[][] => [
  ['', 'In the caverns', 'In the Dark Room'],
  ...giftWords(sheet).map(({ label, caverns, room }) => [label, caverns, room]),
];

/** Breaks between items, never inside one. */
function filled(items: string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.pop();
    if (last === undefined) lines.push(item);
    else if (LABEL_WIDTH + `${last}, ${item},`.length <= WIDTH) lines.push(`${last}, ${item}`);
    else lines.push(`${last},`, item);
  }
  return lines;
}

const section = (label: string, lines: string[]): string[] =>
  lines.map((line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + line);

const sentences = (figures: Labelled[]): string => figures.map(([label, value]) => `${label}: ${value}.`).join(' ');

export const sheetLines = (sheet: Sheet, withGifts = false): string[] => [
  `${sheet.name}, ${levelRaceClassOf(sheet)} (${METHODS[sheet.method].title})`,
  sentences(vitalsOf(sheet)),
  sentences(combatFiguresOf(sheet)),
  '',
  ...columns(scoreTable(sheet)),
  '',
  ...section('Skills', [...columns(skillTable(sheet)), MARKS_NOTE]),
  '',
  ...section('Attacks', columns(sheet.attacks.map(attackCells))),
  ...listsOf(sheet).flatMap(([label, items]) => section(label, filled(items))),
  ...(withGifts ? ['', ...giftLines(sheet)] : []),
];

export const giftLines = (sheet: Sheet): string[] => [
  ...columns(giftTable(sheet)),
  ...talentWords(sheet).flatMap(({ kind, name, caverns, room }) => [
    '',
    `${kind}: ${name}`,
    `  In the caverns: ${caverns}`,
    `  In the Dark Room: ${room}`,
  ]),
];

/** Enough to run a bystander. */
export function briefLine(sheet: Sheet): string {
  const { name, armourClass, hitPoints, scores, attacks, spellcasting } = sheet;
  const parts = [
    `${name}, ${levelRaceClassOf(sheet)}: AC ${armourClass}, HP ${hitPoints}`,
    ATTRIBUTES.map((each) => `${capitalise(each)} ${scores[each]}`).join(' '),
    ...attacks.slice(0, 1).map((attack) => `${attack.name} ${signed(attack.bonus)} (${attack.damage})`),
    ...(spellcasting ? [`spell DC ${spellcasting.saveDC}`] : []),
  ];
  return parts.join('; ');
}
