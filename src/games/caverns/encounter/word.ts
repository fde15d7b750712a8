import type { Edge } from '../../../engine/edges';
import type { Square } from '../../../engine/grid';
import { type GroundKind, kindAt } from '../../../engine/ground';
import { ARTEFACT_COUNT } from '../content/items';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Ruse, Trick } from '../events';

// Word of how one guard fell reaches the others, so that no one plan serves for a whole run.

/** The first of the fallen camps whose news is still fresh. The Keeper hears only what runners bring. */
const firstFresh = (delve: Delve): number =>
  Math.max(0, delve.state.word.length - (hasHearers(delve) ? delve.tuning.memory : 0));

/** The tricks that the next camp, or else the Keeper, will have heard of. */
export const knownTricks = (delve: Delve): Trick[] => [
  ...new Set([...delve.state.notorious, ...delve.state.word.slice(firstFresh(delve)).flat()]),
];

/** Whether word reaches it: it guards an artefact, or the way out. */
export const heedsWord = (delve: Delve, monster: Monster): boolean =>
  monster.has('learns') && delve.tuning.memory > 0 && (monster.isKeeper || delve.isGuard(monster));

/** The guard that heeds the word on its behalf: itself, or its master. */
function chiefOf(delve: Delve, monster: Monster): Monster | undefined {
  const chief = monster.data.master === null ? monster : delve.creature(monster.data.master);
  return chief && heedsWord(delve, chief) ? chief : undefined;
}

/** Every step of every search asks this, so it makes no list. */
export function isWiseTo(delve: Delve, monster: Monster, trick: Trick): boolean {
  const { word, notorious } = delve.state;
  let isKnown = notorious.includes(trick);
  for (let camp = firstFresh(delve); camp < word.length; camp++) isKnown ||= word[camp]?.includes(trick) === true;
  return isKnown && chiefOf(delve, monster) !== undefined;
}

/** The tricks that are worked by getting a guard onto some ground. */
export const LIES_IN: Partial<Record<GroundKind, 'mud' | 'traps'>> = {
  mud: 'mud',
  water: 'mud',
  oil: 'mud',
  roof: 'traps',
  gas: 'traps',
  plank: 'traps',
};

/** A guard keeps off ground that it has heard of, until it is in too much of a rush to look. */
export const keepsOff = (delve: Delve, monster: Monster, trick: Trick): boolean =>
  monster.isBig && !monster.isAlert && isWiseTo(delve, monster, trick);

/** The trick that keeps it off a square, if any does. */
export function wariness(delve: Delve, monster: Monster, square: Square): Ruse | undefined {
  const trick = LIES_IN[kindAt(delve.grid, square)];
  return trick && keepsOff(delve, monster, trick) ? trick : undefined;
}

/** Its camp has seen this work, and will tell of it. */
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

const STANCES: Record<string, Trick> = { narrow: 'gaps', 'high ground': 'ledges', mired: 'mud', wading: 'mud' };

/** The tricks that these edges, in a fight with a guard, would be told of as. */
export const stancesIn = (edges: readonly Pick<Edge, 'name' | 'side'>[]): Trick[] =>
  edges.flatMap(({ name, side }) => (side === 'player' && STANCES[name]) || []);

/** Whether a camp is left that word can reach, or leave. The Dragon takes no advice, and gives none. */
export const hasHearers = ({ state, tuning }: Delve): boolean =>
  tuning.memory > 0 && state.word.length < ARTEFACT_COUNT - 1;

/** What would be told of this camp, were it to fall now. */
export const talkOf = (delve: Delve): readonly Trick[] =>
  (hasHearers(delve) && delve.company.find((one) => one.has('learns'))?.data.tricks) || [];
