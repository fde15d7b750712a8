import type { Dice } from '../../../engine/dice';
import { ARTEFACT_COUNT } from '../content/items';
import { type Omen, RISINGS } from '../events';
import type { Tuning } from '../skills';

/** A Dragon that can be fought goes home, so there is a hunt to quicken only before the third artefact. */
const LAST_FOR_WINGS = 1;

/** What the lifting of each artefact will bring. Where Doom adds nothing to wounds, every other one brings nothing. */
export function dealOmens({ doom }: Tuning, dice: Dice): (Omen | null)[] {
  const risings = dice.shuffle(RISINGS).slice(0, ARTEFACT_COUNT - 1);
  if (risings.indexOf('wings') > LAST_FOR_WINGS) {
    risings.splice(risings.indexOf('wings'), 1);
    risings.splice(LAST_FOR_WINGS, 0, 'wings');
  }
  return [...risings.map((omen, index) => (doom === 0 && index % 2 === 0 ? null : omen)), 'collapse'];
}
