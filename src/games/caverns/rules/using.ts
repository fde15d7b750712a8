import { distinct } from '../../../engine/commands';
import type { Offer } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import type { Delve } from '../delve';
import { afflictPlayer, woundPlayer } from '../encounter/harm';
import {
  type AbilityName,
  BLOOD_PRICE,
  CLAMOUR,
  type Drawback,
  isAbility,
  isDrawback,
  OIL_PRICE,
} from '../items/charms';
import type { Item } from '../items/item';
import type { ItemData } from '../state';
import { ABILITIES, abilityActions } from './abilities';
import { actionOn } from './carrying';
import { knackActions, knackListing, knackRefusal } from './knacks';
import { type CaveAction, type CaveVerb, whileTrading } from './verb';

/** With the move of the use itself. */
const REELING = 4;

interface Price {
  /** No charm takes the last of the player's health or oil. */
  isAffordable?(delve: Delve): boolean;
  pay(delve: Delve): void;
}

const PRICES: Record<Drawback, Price> = {
  bleeding: {
    isAffordable: ({ state }) => state.player.health > BLOOD_PRICE,
    pay: (delve) => woundPlayer(delve, 'charm', BLOOD_PRICE),
  },
  thirsty: { isAffordable: ({ state }) => state.player.oil > 2 * OIL_PRICE, pay: (delve) => delve.loseOil(OIL_PRICE) },
  dizzying: { pay: (delve) => afflictPlayer(delve, 'dazed', REELING) },
  binding: { pay: (delve) => afflictPlayer(delve, 'snared', REELING) },
  clamorous: {
    pay: ({ noises, state }) => void noises.push({ at: state.player.at, reach: CLAMOUR, draws: 'everyone' }),
  },
  withering: {
    isAffordable: ({ state }) => state.player.maxHealth > 1,
    pay(delve): void {
      const { player } = delve.state;
      player.health = Math.min(player.health, --player.maxHealth);
      delve.tell({ type: 'changed', trait: 'health', by: -1 });
    },
  },
};

function equip(delve: Delve, gear: ItemData): void {
  const { title, type } = delve.item(gear);
  const { player, dragon } = delve;
  const couldFace = player.canFaceDragon;
  player.equip(gear);
  delve.tell({ type: 'equipped', item: title, weapon: type.slot === 'hand' });
  if (couldFace || !player.canFaceDragon || !dragon?.data.home) return;
  dragon.data.spotted = true;
  delve.tell({ type: 'homing', foe: dragon.title, cave: delve.tunnels.cave(dragon.data.home).name });
}

const pricesOf = ({ types }: Delve, { type }: ItemData): Price[] =>
  types
    .item(type)
    .powers.filter(isDrawback)
    .map((drawback) => PRICES[drawback]);

const canPayFor = (delve: Delve, charm: ItemData): boolean =>
  pricesOf(delve, charm).every(({ isAffordable }) => isAffordable?.(delve) ?? true);

const offerFor = (item: Item): Offer & { label: string } => ({
  command: `use ${item.handle}`,
  label: item.name,
  detail: item.effects(),
});

/** Charms and tools, and then the gear that isn't in use, each by name. */
function usablesOf({ state, types }: Delve): ItemData[] {
  const isGear = ({ type }: ItemData): number => Number(types.item(type).slot !== null);
  return state.player.pack
    .filter((item) => (isGear(item) ? !item.worn : types.item(item.type).powers.some(isAbility)))
    .sort((a, b) => isGear(a) - isGear(b) || (a.type < b.type ? -1 : 1));
}

function using(delve: Delve, data: ItemData): CaveAction[] {
  const { slot, powers } = delve.types.item(data.type);
  if (slot) {
    // A hasty Enter must never swap the Axe for a sword.
    const care = delve.player.wouldGainBy(data) ? 'named' : 'grave';
    return [actionOn(delve, 'use', data, () => equip(delve, data), care)];
  }
  const ability = powers.find(isAbility);
  if (!ability || !canPayFor(delve, data)) return [];
  return abilityActions(delve, ABILITIES[ability], offerFor(delve.item(data)), (run) => {
    run.player.useUp(data);
    for (const { pay } of pricesOf(run, data)) pay(run);
  });
}

export const use: CaveVerb = {
  barred: whileTrading,
  actions: (delve) => [...knackActions(delve), ...distinct(usablesOf(delve).flatMap((item) => using(delve, item)))],
  listing: (delve) => [...knackListing(delve), ...distinct(usablesOf(delve).map((item) => offerFor(delve.item(item))))],
  refusal(delve: Delve, words: string): string {
    const charm = delve.state.player.pack
      .map((item) => delve.item(item))
      .find(({ type, handle }) => type.powers.some(isAbility) && (!words || words.startsWith(handle)));
    if (!charm) return knackRefusal(delve, words) ?? 'You have nothing like that to use, arm or wear.';
    if (!canPayFor(delve, charm.data)) return `You can't pay the price of ${charm.title}.`;
    const isAimless = words !== '' && using(delve, charm.data).length > 0;
    if (isAimless) return `Just say use ${charm.handle}.`;
    const { range, needs } = ABILITIES[charm.type.powers.find(isAbility) as AbilityName];
    return range > 0
      ? `${capitalise(charm.title)} needs ${needs}, in sight within ${range} paces.`
      : `${capitalise(charm.title)} needs ${needs}.`;
  },
};
