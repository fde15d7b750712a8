import type { Refusal } from '../engine/game';
import { ATTRIBUTES, type Attribute } from '../engine/hero';
import { byAttribute, sum } from './attributes';
import { type Allowance, pointsAt, pointsIn } from './increases';
import { entryNamed, type HeroClass, LEVELS, plainClass, plainRace, type Race, type Rulebook } from './rulebook';
import { type BasicSheet, type HeroChoices, type Sheet, sheetOf, sheetWith } from './sheet';

// What becomes of a hero who was saved.

/** The sheet's own figures beat the book's, which may have been edited since. */
const choicesBehind = (sheet: BasicSheet, race: Race, heroClass: HeroClass): HeroChoices => ({
  name: sheet.name,
  level: sheet.level,
  race: { ...race, name: sheet.race, bonuses: sheet.bonuses },
  class: { ...heroClass, name: sheet.class, primary: sheet.primary, hitDie: sheet.hitDie },
  method: sheet.method,
  rolls: byAttribute((attribute) => ({ score: sheet.rolled[attribute], ...sheet.dice[attribute] })),
  picks: [],
});

/** Fills out a sheet that the first release saved. Its scores and hit points stay as they are. */
export function completed(sheet: BasicSheet, book: Rulebook): Sheet {
  const { primary, scores, bonuses, hitPoints } = sheet;
  const ranking = ATTRIBUTES.toSorted((a, b) => scores[b] - scores[a]);
  const race = entryNamed(book.races, sheet.race) ?? plainRace(sheet.race, bonuses, (book.races.get(0) as Race).names);
  const heroClass = entryNamed(book.classes, sheet.class) ?? plainClass(sheet.class, primary, ranking);
  const none = byAttribute(() => 0);
  return { ...sheetWith(choicesBehind(sheet, race, heroClass), none), hitPoints };
}

/** A step up in level, which waits only for the player to place any new points. */
interface Promotion extends Allowance {
  sheet(placed: Attribute[]): Sheet;
}

export function promotion(sheet: Sheet, book: Rulebook, level = sheet.level + 1): Promotion | Refusal {
  if (sheet.level === LEVELS[1]) return { refused: `${sheet.name} is at level ${sheet.level}, the highest.` };
  if (level <= sheet.level) return { refused: `${sheet.name} is at level ${sheet.level} already.` };
  const [race, heroClass] = [entryNamed(book.races, sheet.race), entryNamed(book.classes, sheet.class)];
  if (!race || !heroClass) {
    const [name, file] = race ? [sheet.class, 'classes.chr'] : [sheet.race, 'races.chr'];
    return { refused: `${name} isn't in ${file}. Put its row back, or name its folder with --data.` };
  }
  const choices = { ...choicesBehind(sheet, race, heroClass), level };
  return {
    points: Math.max(0, pointsAt(level, heroClass) - sum(Object.values(sheet.increases))),
    scores: sheet.scores,
    sheet: (placed) => sheetOf({ ...choices, placed: [...pointsIn(sheet.increases), ...placed] }),
  };
}
