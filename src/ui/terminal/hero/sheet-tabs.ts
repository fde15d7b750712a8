import { ATTRIBUTES } from '../../../engine/hero';
import { signed } from '../../../engine/words';
import { giftWords, talentWords } from '../../../heroes/gift-words';
import type { Sheet } from '../../../heroes/sheet';
import { attackCells, listsOf, skillRows, trainingIn } from '../../../heroes/sheet-words';
import type { SkillName } from '../../../heroes/skills';
import { widthOf } from '../../text-width';
import { flow, padded, type Row, type Span, span, wrap } from '../kit/text';
import { type DiceThrow, inkFor, scoreHeadings, scoreRow } from './score-table';

const LABEL_WIDTH = 12;
const GAME_WIDTH = 32;

/** A heading on a rule, with a remark at its far end. */
function ruled(title: string, remark: string, width: number): Span[] {
  const tail = remark && ` ${remark}`;
  return [
    span(`${title} `, 'title'),
    span('─'.repeat(width - widthOf(title + tail) - 1), 'frame'),
    span(tail, 'place'),
  ];
}

function skillCell(sheet: Sheet, skill: SkillName): Span[] {
  const training = trainingIn(sheet, skill);
  return [
    span(skill.padEnd(16), training > 0 ? 'strong' : 'quiet'),
    span(signed(sheet.skills[skill]).padStart(3), training > 0 ? 'good' : 'plain'),
    span('*'.repeat(training).padEnd(6), 'good'),
  ];
}

function figureRows(sheet: Sheet, width: number, dice: DiceThrow): Row[] {
  const scores = [scoreHeadings(sheet, true), ...ATTRIBUTES.map((each) => scoreRow(sheet, each, dice.frame, true))];
  if (!dice.isOver) return scores;
  const { spellcasting: spells } = sheet;
  return [
    ...scores,
    ruled('Skills', `Passive Perception ${sheet.passivePerception}`, width),
    ...skillRows().map((skills) => skills.flatMap((skill) => skillCell(sheet, skill))),
    ruled('Attacks', spells ? `Spell save DC ${spells.saveDC}, attack ${signed(spells.attack)}` : '', width),
    ...sheet.attacks
      .map(attackCells)
      .map(([name, bonus, damage, notes]) => [
        span(padded(name, 16), 'strong'),
        span(padded(bonus.padStart(3), 9), 'good'),
        span(padded(damage, 25)),
        span(notes, 'quiet'),
      ]),
  ];
}

const featureRows = (sheet: Sheet, width: number): Row[] =>
  listsOf(sheet).flatMap(([label, items]) => {
    const pieces = items.map((item) => [span(item)]);
    const rows = flow(pieces, width - LABEL_WIDTH, ' · ');
    return ['', ...rows.map((row, index) => [span((index === 0 ? label : '').padEnd(LABEL_WIDTH), 'title'), ...row])];
  });

function gameRows(sheet: Sheet): Row[] {
  const gifts = giftWords(sheet).map(({ source, label, caverns, room }) => {
    const tone = source === 'level' ? 'plain' : inkFor(sheet.modifiers[source]);
    const ink = tone === 'quiet' ? tone : 'plain';
    return [span(padded(label, LABEL_WIDTH), tone), span(padded(caverns, GAME_WIDTH + 1), ink), span(room, ink)];
  });
  const talents = talentWords(sheet).flatMap(({ kind, name, caverns, room }) => {
    const [labels, left, right] = [
      [span(kind, 'quiet'), span(name, 'key')],
      wrap(caverns, GAME_WIDTH - 2),
      wrap(room, GAME_WIDTH - 1),
    ];
    const rows = Array.from({ length: Math.max(labels.length, left.length, right.length) }, (_, index) => [
      span(padded(labels[index]?.text ?? '', LABEL_WIDTH), labels[index]?.tone),
      span(padded(left[index] ?? '', GAME_WIDTH + 1) + (right[index] ?? '')),
    ]);
    return ['', ...rows];
  });
  const headings = [
    span(' '.repeat(LABEL_WIDTH)),
    ...ruled('In the caverns', '', GAME_WIDTH - 1),
    span('  '),
    ...ruled('In the Dark Room', '', GAME_WIDTH - 1),
  ];
  return [headings, ...gifts, ...talents];
}

export const TABS: { title: string; rows(sheet: Sheet, width: number, dice: DiceThrow): Row[] }[] = [
  { title: 'Figures', rows: figureRows },
  { title: 'Features', rows: featureRows },
  { title: 'In the games', rows: gameRows },
];
