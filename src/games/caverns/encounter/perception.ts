import { type Area, around, include, union } from '../../../engine/area';
import { type Square, stepsApart } from '../../../engine/grid';
import { groundAt, kindAt } from '../../../engine/ground';
import { glowsOf, type Light, shinesOn } from '../../../engine/light';
import { isDrowned, isHeard, type Noise } from '../../../engine/noise';
import { canSee, coneFrom, isInCone } from '../../../engine/sight';
import type { Monster } from '../creatures/monster';
import type { Senses } from '../creatures/traits';
import type { Delve } from '../delve';
import { STAMP } from '../items/powers';

/** A lit lantern this near is noticed from any side, even by a sleeper. */
export const GLARE = 2;

/** Every light but the player's own. */
export const lightsIn = (delve: Delve): Light[] => [
  ...delve.company.flatMap((one) => one.light ?? []),
  ...glowsOf(delve.grid),
];

export function isInLight({ grid, company }: Delve, square: Square): boolean {
  for (const light of glowsOf(grid)) if (shinesOn(grid, light, square)) return true;
  for (const { light } of company) if (light && shinesOn(grid, light, square)) return true;
  return false;
}

/** Wariness and the Elixir's shine each add a pace in the dark. */
const furthestSightOf = ({ lit, dark }: Senses): number => Math.max(lit, dark + 2);

/** Whether it would make out the player on a square, if it looked that way. */
export function couldSee(delve: Delve, { data, senses }: Monster, square: Square): boolean {
  const { grid } = delve;
  const paces = stepsApart(data.at, square);
  if (paces > furthestSightOf(senses)) return false;
  const dark = senses.dark && senses.dark + Number(data.wary) + Number(delve.player.has('shining'));
  if (paces > Math.max(senses.lit, dark) || !canSee(grid, data.at, square)) return false;
  if (groundAt(grid, square).isOpaque) return paces <= 1;
  return paces <= dark || delve.state.player.lit || isInLight(delve, square);
}

export type Giveaway = 'collision' | 'glare' | 'footfall' | 'gaze';

/**
 * What would rouse it, if anything, were the player to end a move on a square, having stepped there or not. The marks on
 * the screen and the rules both ask this, and nothing else.
 */
export function giveawayTo(delve: Delve, monster: Monster, square: Square, isStep: boolean): Giveaway | null {
  const { data, senses } = monster;
  if (monster.isAlert || monster.isSenseless || monster.has('trades')) return null;
  if (monster.isBeast && monster.type.senses.length === 0) return null;
  if (data.intent?.move === 'walk' && data.intent.squares.includes(square)) return 'collision';
  const paces = stepsApart(data.at, square);
  if (paces <= GLARE && delve.state.player.lit && canSee(delve.grid, data.at, square)) return 'glare';
  const isFelt = isStep && delve.player.trait !== 'light-feet';
  if (isFelt && paces <= senses.footsteps && !isDrowned(delve.grid, square)) return 'footfall';
  const isFacing = data.mood !== 'asleep' && isInCone(data.at, data.facing, square);
  return isFacing && couldSee(delve, monster, square) ? 'gaze' : null;
}

export const wouldRouse = (delve: Delve, monster: Monster, square: Square, isStep: boolean): boolean =>
  giveawayTo(delve, monster, square, isStep) !== null;

/** An area outside which `wouldRouse` is false, so that the marks needn't ask about every square. */
export function heedOf({ data, senses }: Monster): Area {
  const near = around(data.at, Math.max(GLARE, senses.footsteps));
  for (const square of data.intent?.squares ?? []) include(near, square);
  return data.mood === 'asleep' ? near : union(near, coneFrom(data.at, data.facing, furthestSightOf(senses)));
}

export const wouldRouseAny = (delve: Delve, square: Square, isStep: boolean): boolean =>
  delve.company.some((one) => wouldRouse(delve, one, square, isStep));

/** The noise of the player's step onto a square. A hero's deftness tells only on loud ground. */
export function footfallOn(delve: Delve, at: Square): Noise {
  const isSureFooted = delve.player.trait === 'stone-sense' && kindAt(delve.grid, at) === 'rubble';
  const noise = isSureFooted ? 0 : groundAt(delve.grid, at).noise;
  return {
    at,
    reach:
      delve.player.footfall +
      (noise > 0 ? Math.max(0, noise + (delve.player.has('stamping') ? STAMP : 0) - delve.gifts.stealth) : 0),
  };
}

export const hears = ({ grid }: Delve, { data, senses, isSenseless }: Monster, noise: Noise): boolean =>
  senses.keenness !== null && !isSenseless && noise.reach > 0 && isHeard(grid, noise, data.at, senses.keenness);

/** Those who aren't alert, and would hear a step onto a square. Keen ears for quiet steps are in `wouldRouse`. */
export function hearersOfStep(delve: Delve, square: Square): Monster[] {
  const noise = footfallOn(delve, square);
  const hearers: Monster[] = [];
  if (noise.reach <= 0) return hearers;
  for (const one of delve.company)
    if (!one.isAlert && hears(delve, one, noise) && !one.has('trades')) hearers.push(one);
  return hearers;
}
