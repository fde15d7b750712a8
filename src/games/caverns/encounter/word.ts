import { ARTEFACT_COUNT } from '../content/items';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Ruse, Trick } from '../events';

// Word of how one guard fell reaches the others, so that no one plan serves for a whole run.

/** What is told of the camps that fell last. Older news is forgotten. */
const latestWord = ({ state, tuning }: Delve): Trick[] =>
  state.word.slice(Math.max(0, state.word.length - tuning.memory)).flat();

/** The tricks that the next camp will have heard of. */
export const knownTricks = (delve: Delve): Trick[] => [...new Set(latestWord(delve))];

/** The attack that a guard has gained: 1 for each uproar that it has heard of. */
export const forewarningOf = (delve: Delve, guard: Monster): number =>
  chiefOf(delve, guard) === guard ? latestWord(delve).filter((trick) => trick === 'uproar').length : 0;

/** The guard that heeds the word on its behalf: itself, or its master. */
function chiefOf(delve: Delve, monster: Monster): Monster | undefined {
  const chief = monster.data.master === null ? monster : delve.creature(monster.data.master);
  return chief?.has('learns') && delve.tuning.memory > 0 && delve.isGuard(chief) ? chief : undefined;
}

export const isWiseTo = (delve: Delve, monster: Monster, trick: Trick): boolean =>
  delve.state.word.length > 0 && chiefOf(delve, monster) !== undefined && latestWord(delve).includes(trick);

/** Its camp has seen the player do this, and will tell of it. */
export function witness(delve: Delve, monster: Monster, trick: Trick): void {
  const chief = chiefOf(delve, monster)?.data;
  if (chief && !chief.tricks.includes(trick)) chief.tricks = [...chief.tricks, trick];
}

/** Whether a ruse works on it. Only one that does is told of. */
export function fallsFor(delve: Delve, monster: Monster, trick: Ruse): boolean {
  const isWise = isWiseTo(delve, monster, trick);
  if (isWise) delve.tell({ type: 'wise', foe: monster.title, trick });
  else witness(delve, monster, trick);
  return !isWise;
}

/** Whether any camp is left to hear of this one's fall. */
const hasHearers = (delve: Delve): boolean => delve.state.word.length < ARTEFACT_COUNT - 2;

/** What would be told of this camp, were it to fall now. */
export const talkOf = (delve: Delve): readonly Trick[] =>
  (hasHearers(delve) && delve.company.find((one) => one.has('learns'))?.data.tricks) || [];

/** For a guard that has just been beaten. */
export function spreadWord(delve: Delve, guard: Monster): void {
  if (chiefOf(delve, guard) !== guard || !hasHearers(delve)) return;
  delve.state.word = [...delve.state.word, guard.data.tricks];
  delve.tell({ type: 'word', tricks: knownTricks(delve) });
}
