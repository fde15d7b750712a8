import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { areShieldsUp } from '../encounter/shields';
import { assumedEdgesAgainst, outlookAgainst } from '../outlook';
import type { ItemData } from '../state';
import { equipped } from '../world/fairness';

/** The chance of beating all of these in the best order, as Doom rises and the gear that is won comes into use. */
function chanceOfAll(delve: Delve, guards: Monster[], gains: ItemData[]): number {
  return guards.length === 0 ? 1 : Math.max(...guards.map((first) => chanceFrom(delve, guards, gains, first)));
}

function chanceFrom(delve: Delve, guards: Monster[], gains: ItemData[], first: Monster): number {
  const { state, types, tuning } = delve;
  const player = gains.length > 0 ? equipped(types, state.player, gains) : delve.player;
  const lifted = [...state.lifted, ...gains.map(({ type }) => type)];
  const circumstances = {
    extraWound: state.wrath[lifted.length] ?? 0,
    favour: tuning.favour,
    shields: areShieldsUp(tuning, types, lifted),
  };
  const chance = outlookAgainst(player, first, circumstances, assumedEdgesAgainst(first));
  const rest = guards.filter((guard) => guard !== first);
  return chance * chanceOfAll(delve, rest, [...gains, ...first.data.carries.slice(0, 1)]);
}

/** For each known guard but the Dragon, the chance that is lost by taking it first, against the best order. */
export function regretsOf(delve: Delve): Map<Monster, number> {
  const guards = delve.holders.filter((one) => one.type.role === 'brute');
  const chances = guards.map((first) => chanceFrom(delve, guards, [], first));
  const best = Math.max(...chances);
  return new Map(guards.map((guard, index) => [guard, best - (chances[index] as number)]));
}
