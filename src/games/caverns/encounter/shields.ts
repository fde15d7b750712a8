import type { TypeIndex } from '../content/content';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Tuning } from '../skills';

// With the Axe, any Ogre alone would be a certain win, and any Troll with one edge. So they take up shields.

/** The attack that a shield adds. The slighter guard needs the greater. */
const SHIELD = { least: 2, most: 4 };

/** Whether shields are up, once these artefacts have been lifted. */
export const areShieldsUp = ({ isCunning }: Tuning, types: TypeIndex, lifted: readonly string[]): boolean =>
  isCunning && lifted.some((name) => types.item(name).slot === 'hand');

/** The attack that its shield would add, were shields up: 0 if it has none to use. */
export function shieldOf(monster: Monster): number {
  if (!monster.has('parries') || monster.data.burnt || monster.data.mood === 'asleep') return 0;
  return monster.level < 4 ? SHIELD.most : SHIELD.least;
}

export const isShielded = ({ tuning, types, state }: Delve, monster: Monster): boolean =>
  shieldOf(monster) > 0 && areShieldsUp(tuning, types, state.lifted);

/** Once burnt, it has no shield and never heals. */
export function scorch(delve: Delve, victim: Monster): void {
  if (isShielded(delve, victim)) delve.tell({ type: 'unshielded', foe: victim.title });
  victim.data.burnt = true;
}
