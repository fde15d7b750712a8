import type { TypeIndex } from '../content/content';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Tuning } from '../skills';

// With the Axe, any Ogre alone would be a certain win. So those that still stand take up shields.

export const SHIELD = 4;

/** Whether shields are up, once these artefacts have been lifted. */
export const areShieldsUp = ({ isCunning }: Tuning, types: TypeIndex, lifted: readonly string[]): boolean =>
  isCunning && lifted.some((name) => types.item(name).slot === 'hand');

export const wouldParry = (monster: Monster): boolean =>
  monster.has('parries') && !monster.data.burnt && monster.data.mood !== 'asleep';

export const isShielded = ({ tuning, types, state }: Delve, monster: Monster): boolean =>
  wouldParry(monster) && areShieldsUp(tuning, types, state.lifted);

/** Once burnt, it has no shield and never heals. */
export function scorch(delve: Delve, victim: Monster): void {
  if (isShielded(delve, victim)) delve.tell({ type: 'unshielded', foe: victim.title });
  victim.data.burnt = true;
}
