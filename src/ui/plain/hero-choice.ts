import type { Refusal } from '../../engine/game';
import type { Sheet } from '../../heroes/sheet';
import { levelRaceClassOf } from '../../heroes/sheet-words';
import { listHeroes } from '../../storage/heroes';

// Saved heroes are offered within the question of the player's name, so that no script meets an extra question.

export function heroOffer(): string[] {
  const lines = listHeroes().heroes.map(
    ({ sheet }, index) => `  hero ${index + 1}: ${sheet.name}, ${levelRaceClassOf(sheet)}`,
  );
  return lines.length === 0 ? [] : ['To play as a saved hero, answer "hero" and a number.', ...lines];
}

/** Null if the answer doesn't call for a hero, and so is a name. */
export function heroCalledFor(answer: string): Sheet | Refusal | null {
  const number = /^hero\s+(\d+)$/i.exec(answer)?.[1];
  if (number === undefined) return null;
  return listHeroes().heroes[Number(number) - 1]?.sheet ?? { refused: `There is no hero ${number}.` };
}
