import type { TypeIndex } from '../content/content';
import type { ItemData } from '../state';
import type { Power } from './powers';

/** What a pack adds up to. Gear counts while it is in use, and anything else while it is carried. */
export interface Kit {
  attack: number;
  damage: number;
  defence: number;
  artefacts: number;
  /** Weight counts in the pack too, or it could be put away for the sneak and taken out for the blow. */
  weight: number;
  powers: Map<Power, number>;
}

// A pack is replaced, never changed, so what it adds up to holds for ever.
const kits = new WeakMap<readonly ItemData[], Kit>();

export function kitOf(pack: readonly ItemData[], types: TypeIndex): Kit {
  const known = kits.get(pack);
  if (known) return known;
  const kit: Kit = { attack: 0, damage: 0, defence: 0, artefacts: 0, weight: 0, powers: new Map() };
  for (const item of pack) {
    const type = types.item(item.type);
    kit.artefacts += Number(type.kind === 'artefact');
    kit.weight += Number(type.powers.includes('heavy'));
    for (const bonus of item.worn ? (['attack', 'damage', 'defence'] as const) : []) kit[bonus] += type[bonus];
    for (const power of item.worn || !type.slot ? type.powers : [])
      kit.powers.set(power, (kit.powers.get(power) ?? 0) + 1);
  }
  kits.set(pack, kit);
  return kit;
}
