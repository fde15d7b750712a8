import { stepsApart } from '../../../engine/grid';
import { kindAt } from '../../../engine/ground';
import { canSee, isInCone } from '../../../engine/sight';
import { hasVowed } from '../../../engine/vows';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { rouse } from '../encounter/attention';
import { afflict, LASTS } from '../encounter/harm';
import { treadOn } from '../encounter/hazards';
import { isBesideKeeper } from '../encounter/keeper';
import { GLARE, isInLight } from '../encounter/perception';
import { spendMove } from '../encounter/time';
import { isWiseTo, witness } from '../encounter/word';
import type { Reason } from '../questions';
import { relight } from './turn';
import { type CaveAction, type CaveVerb, selfHarmOf, whileTrading } from './verb';

/** Why lighting the lantern would fail to dazzle somebody who is in its glare, or null if it would not fail. */
export function shieldFromGlare(delve: Delve, monster: Monster): 'wise' | 'light' | 'alert' | 'away' | null {
  const { at, facing, mood } = monster.data;
  if (isWiseTo(delve, monster, 'dazzle')) return 'wise';
  if (isInLight(delve, at)) return 'light';
  if (monster.has('light-shy')) return null;
  if (mood === 'alert') return 'alert';
  return mood !== 'asleep' && isInCone(at, facing, delve.state.player.at) ? null : 'away';
}

/** The foes who are near enough to take the light full in the face. */
export function inGlare({ company, grid, state: { player } }: Delve): Monster[] {
  return company.filter(
    ({ isHostile, data: { at } }) => isHostile && stepsApart(at, player.at) <= GLARE && canSee(grid, at, player.at),
  );
}

export const dazzledBy = (delve: Delve): Monster[] => inGlare(delve).filter((one) => !shieldFromGlare(delve, one));

export function light(delve: Delve): void {
  const dazzled = dazzledBy(delve);
  relight(delve);
  if (delve.state.player.oil === 0) {
    delve.end({ kind: 'oil' });
    return;
  }
  for (const one of dazzled) {
    witness(delve, one, 'dazzle');
    if (!one.has('light-shy')) rouse(delve, one, delve.state.player.at);
    afflict(delve, one, 'dazzled', LASTS.dazzle);
  }
  spendMove(delve, () => void (kindAt(delve.grid, delve.state.player.at) === 'gas' && treadOn(delve, null)));
}

/** Dousing takes no time. */
function douse(delve: Delve): void {
  delve.state.player.lit = false;
  delve.tell({ type: 'doused', oil: delve.player.relightCost });
}

export const lamp: CaveVerb = {
  barred: (delve) =>
    whileTrading(delve) ??
    (delve.state.player.lit && hasVowed(delve.setup, 'beacon') ? 'You have vowed never to douse the lantern.' : null) ??
    (kindAt(delve.grid, delve.state.player.at) === 'deep' ? 'No flame will take in deep water.' : null),
  actions(delve: Delve): CaveAction[] {
    const { data, relightCost } = delve.player;
    const confirm = (): Reason | null => {
      if (data.oil <= relightCost) return { about: data.lit ? 'last-light' : 'last-oil' };
      return !data.lit && (kindAt(delve.grid, data.at) === 'gas' || isBesideKeeper(delve))
        ? selfHarmOf(delve, light)
        : null;
    };
    return [{ command: 'lamp', confirm, perform: () => (data.lit ? douse(delve) : light(delve)) }];
  },
  refusal: () => 'Just say lamp, to douse it or to light it.',
};
