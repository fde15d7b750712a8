import { UsageFault } from '../engine/faults';
import { promotion } from '../heroes/advancement';
import { readIncreases } from '../heroes/increases';
import { levelRaceClassOf } from '../heroes/sheet-words';
import { wordsOf } from '../heroes/typed-scores';
import { listHeroes, loadHero, renameHero, savedHeroNamed, updateHero } from '../storage/heroes';
import { print, warn } from '../ui/plain/output';
import { isFullScreen } from './choices';
import type { Given } from './command';
import { type ANSWERS, accepted, levelFrom, nameFrom, rulebookIn } from './hero-flags';
import { type FORMS, heroLines, isData, remarkLines } from './hero-output';

type Flags = Given<typeof ANSWERS & typeof FORMS> & { data?: string; plain?: boolean };

export const onScreen = (given: Flags): boolean => isFullScreen(given) && !isData(given);

export async function list(given: Flags): Promise<void> {
  if (onScreen(given)) return (await import('../ui/terminal/hero/open')).rosterOnScreen(given.data);
  const { heroes, faults } = listHeroes(given.data);
  for (const fault of faults) warn(fault.message);
  if (heroes.length === 0) return print(remarkLines('No heroes are saved yet.', given));
  const isInFull = isData(given) || given.gifts;
  return print(
    heroes.flatMap(({ sheet }) => (isInFull ? heroLines(sheet, given) : `${sheet.name}, ${levelRaceClassOf(sheet)}`)),
  );
}

export const show = (name: string, given: Flags): Promise<void> => print(heroLines(loadHero(name, given.data), given));

export function rename(name: string, given: Flags): Promise<void> {
  const newName = nameFrom(given);
  if (newName === undefined) throw new UsageFault('--rename needs the new name, as in --rename Mira --name Miranda');
  const saved = savedHeroNamed(name, given.data);
  const { sheet } = renameHero(saved, newName);
  return print(isData(given) ? heroLines(sheet, given) : [`${saved.sheet.name} is now ${sheet.name}.`]);
}

export function levelUp(name: string, given: Flags): Promise<void> {
  const level = given.level === undefined ? undefined : levelFrom(given.level);
  const saved = savedHeroNamed(name, given.data);
  const step = accepted('level-up', promotion(saved.sheet, rulebookIn(given.data), level));
  const sheet = step.sheet(accepted('increase', readIncreases(wordsOf(given.increase ?? ''), step)));
  updateHero(saved, sheet);
  return print([...heroLines(sheet, given), ...remarkLines(`${sheet.name} is saved at level ${sheet.level}.`, given)]);
}
