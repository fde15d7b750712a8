import { capitalise } from '../../engine/words';
import { talentWords } from '../../heroes/gift-words';
import { METHODS } from '../../heroes/methods';
import type { Sheet } from '../../heroes/sheet';
import { attackCells, combatFiguresOf, levelRaceClassOf, listsOf, vitalsOf } from '../../heroes/sheet-words';
import { columns } from '../columns';
import { giftTable, MARKS_NOTE, scoreTable, skillTable } from './hero-sheet';

/** For text that stands within a line, where nothing else is markup. */
const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|#&~$]/g, '\\$&');

function table(rows: string[][]): string[] {
  const [head = '', ...body] = columns(rows.map((row) => [...row, ''].map((cell) => `| ${escaped(cell)}`)));
  return ['', head, head.replace(/[^|]/g, '-'), ...body];
}

export function markdownLines(sheet: Sheet): string[] {
  const figures = [...combatFiguresOf(sheet), ...vitalsOf(sheet)];
  return [
    `## ${escaped(sheet.name)}`,
    '',
    escaped(`${capitalise(levelRaceClassOf(sheet))} (${METHODS[sheet.method].title})`),
    ...table([figures.map(([label]) => label), figures.map(([, value]) => value)]),
    ...table(scoreTable(sheet)),
    ...table([['Skill', 'Bonus', 'Skill', 'Bonus', 'Skill', 'Bonus'], ...skillTable(sheet)]),
    '',
    escaped(MARKS_NOTE),
    ...table([['Attack', 'To hit', 'Damage', 'Notes'], ...sheet.attacks.map(attackCells)]),
    '',
    ...listsOf(sheet).map(([label, items]) => `- **${label}:** ${escaped(items.join(', '))}`),
  ];
}

export const markdownGifts = (sheet: Sheet): string[] =>
  table([
    ...giftTable(sheet),
    ...talentWords(sheet).map(({ kind, name, caverns, room }) => [`${kind}: ${name}`, caverns, room]),
  ]);
