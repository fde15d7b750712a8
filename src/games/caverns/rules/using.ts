import { distinct } from '../../../engine/commands';
import type { Delve } from '../delve';
import type { ItemData } from '../state';
import { actionOn } from './carrying';
import type { CaveAction, CaveVerb } from './verb';
import { whileTrading } from './verb';

function equip(delve: Delve, gear: ItemData): void {
  const { title, type } = delve.item(gear);
  delve.player.equip(gear);
  delve.tell({ type: 'equipped', item: title, weapon: type.slot === 'hand' });
}

export const use: CaveVerb = {
  barred: whileTrading,
  actions(delve: Delve): CaveAction[] {
    const spares = delve.state.player.pack.filter((item) => delve.item(item).type.slot && !item.worn);
    return distinct(spares.map((gear) => actionOn(delve, 'use', gear, () => equip(delve, gear), 'named')));
  },
  refusal: () => 'You have nothing like that to use, arm or wear.',
};
