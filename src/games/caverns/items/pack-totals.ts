import type { TypeIndex } from '../content/content';
import type { ItemData } from '../state';
import type { Power } from './powers';

/** What a pack adds up to. Gear counts while it is in use, and anything else while it is carried. */
export interface PackTotals {
  attack: number;
  damage: number;
  defence: number;
  artefacts: number;
  /** Weight counts in the pack too, or it could be put away for the sneak and taken out for the blow. */
  weight: number;
  powers: Map<Power, number>;
}

// A pack is replaced, never changed, so what it adds up to holds for ever.
const totalsByPack = new WeakMap<readonly ItemData[], PackTotals>();

function addUp(pack: readonly ItemData[], types: TypeIndex): PackTotals {
  const totals: PackTotals = { attack: 0, damage: 0, defence: 0, artefacts: 0, weight: 0, powers: new Map() };
  for (const item of pack) {
    const type = types.item(item.type);
    totals.artefacts += Number(type.kind === 'artefact');
    totals.weight += Number(type.powers.includes('heavy'));
    for (const bonus of item.worn ? (['attack', 'damage', 'defence'] as const) : []) totals[bonus] += type[bonus];
    for (const power of item.worn || !type.slot ? type.powers : [])
      totals.powers.set(power, (totals.powers.get(power) ?? 0) + 1);
  }
  return totals;
}

export const totalsOf = (pack: readonly ItemData[], types: TypeIndex): PackTotals =>
  totalsByPack.getOrInsertComputed(pack, () => addUp(pack, types));
