import type { Dice } from '../../../engine/dice';
import type { ItemType } from '../content/items';
import type { ItemData } from '../state';
import type { Power } from './powers';

export const makeItem = (type: ItemType, dice: Dice): ItemData => ({
  type: type.name,
  uses: type.uses && dice.roll(...type.uses),
  worn: false,
});

/** An ordinary item, never an artefact: the common ones more often. */
export function rollLoot(types: readonly ItemType[], dice: Dice): ItemData {
  const ordinary = types.filter((type) => type.kind !== 'artefact');
  let roll = dice.roll(
    1,
    ordinary.reduce((sum, type) => sum + type.found, 0),
  );
  const type = ordinary.find(({ found }) => {
    roll -= found;
    return roll <= 0;
  });
  return makeItem(type as ItemType, dice);
}

/** Only for the powers that the content is checked to have. */
export const typeWith = (types: readonly ItemType[], power: Power): ItemType =>
  types.find((type) => type.powers.includes(power)) as ItemType;
