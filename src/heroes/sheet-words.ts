import type { Hero } from '../engine/hero';
import { signed } from '../engine/words';
import { FULL_NAMES } from './attributes';
import type { Sheet } from './sheet';

export const callingOf = (hero: Hero): string => `level ${hero.level} ${hero.race} ${hero.class}`;

export const vitalsOf = (sheet: Sheet): [label: string, value: string][] => [
  ['Primary', FULL_NAMES[sheet.primary]],
  ['Hit points', `${sheet.hitPoints} (d${sheet.hitDie})`],
  ['Proficiency', signed(sheet.proficiency)],
];
