import type { Hero } from '../engine/hero';
import { capitalise, signed } from '../engine/words';
import { FULL_NAMES } from './attributes';
import type { Attack } from './equipment';
import type { Sheet } from './sheet';
import { SKILL_NAMES, type SkillName } from './skills';

// The wording that every form of the sheet shares.

export type Labelled = [label: string, value: string];

export const levelRaceClassOf = (hero: Hero): string => `level ${hero.level} ${hero.race} ${hero.class}`;

export const vitalsOf = (sheet: Sheet): Labelled[] => [
  ['Primary', FULL_NAMES[sheet.primary]],
  ['Hit points', `${sheet.hitPoints} (d${sheet.hitDie})`],
  ['Proficiency', signed(sheet.proficiency)],
];

export const combatFiguresOf = (sheet: Sheet): Labelled[] => [
  ['Armour class', `${sheet.armourClass}`],
  ['Initiative', signed(sheet.initiative)],
  ['Speed', `${sheet.speed} ft`],
  ['Passive Perception', `${sheet.passivePerception}`],
];

const SKILL_ROWS = 6;

/** Three to a row, in order down the columns. */
export const skillRows = (): SkillName[][] =>
  Array.from({ length: SKILL_ROWS }, (_, row) => SKILL_NAMES.filter((_, index) => index % SKILL_ROWS === row));

/** How many times the proficiency bonus counts. */
export const trainingIn = (sheet: Sheet, skill: SkillName): number =>
  Number(sheet.skillProficiencies.includes(skill)) + Number(sheet.expertise.includes(skill));

export const attackCells = (attack: Attack): [name: string, bonus: string, damage: string, notes: string] => [
  attack.name,
  signed(attack.bonus),
  `${attack.damage} ${attack.type}`,
  [attack.range && `${attack.range} ft`, attack.disadvantage && 'disadvantage'].filter(Boolean).join(', '),
];

const ordinal = (level: number): string => `${level}${['st', 'nd', 'rd'][level - 1] ?? 'th'}`;

/** The parts of the sheet that are lists. An empty one is left out. */
export function listsOf(sheet: Sheet): [label: string, items: string[]][] {
  const { spellcasting: spells, spellSlots, features, equipment, languages, size } = sheet;
  const lists: [string, string[]][] = [
    [
      'Spells',
      spells ? [capitalise(spells.attribute), `save DC ${spells.saveDC}`, `attack ${signed(spells.attack)}`] : [],
    ],
    ['Slots', spellSlots.flatMap((count, index) => (count > 0 ? `${ordinal(index + 1)} x${count}` : []))],
    ['Features', features],
    ['Equipment', equipment],
    ['Languages', languages],
    ['Size', [capitalise(size)]],
  ];
  return lists.filter(([, items]) => items.length > 0);
}
