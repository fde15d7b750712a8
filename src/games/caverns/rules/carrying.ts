import type { Square } from '../../../engine/grid';
import type { Delve } from '../delve';
import type { Doubt } from '../events';
import { isArtefact } from '../items/loot';
import type { FloorItem, ItemData } from '../state';
import { endsQuest } from './arrival';
import { walkTo } from './footwork';
import { type Choice, distinct, type Verb } from './verb';

/** A choice that acts on one item. */
export function choiceOf(delve: Delve, verb: string, data: ItemData, act: () => void): Choice {
  const item = delve.item(data);
  return { command: `${verb} ${item.handle}`, label: item.name, detail: item.effects(), act };
}

export const canPartWith = (item: ItemData): boolean => !item.type.powers.includes('essential');

/** Whether these words name something in the pack that can't be parted with. */
const isEssential = (delve: Delve, words: string): boolean =>
  delve.state.player.pack.some((item) => !canPartWith(item) && delve.item(item).handle === words);

/** The thing that a full pack would miss least. An unknown potion's price is no business of the player's. */
function spareOf(delve: Delve): ItemData | undefined {
  const worth = (item: ItemData): number => {
    if (item.type.kind === 'potion') return 2;
    return item.type.slot && !delve.player.wouldGainBy(item) ? 0 : item.type.powers.includes('food') ? 3 : 1;
  };
  return delve.state.player.pack
    .filter((item) => canPartWith(item) && !item.worn && !isArtefact(item))
    .sort((a, b) => worth(a) - worth(b))[0];
}

const needsRoom = (delve: Delve, item: ItemData): boolean => delve.player.isPackFull && !delve.item(item).isLoose;

function putDown(delve: Delve, item: ItemData): void {
  delve.player.giveUp(item);
  delve.here.data.items.push({ item, at: delve.state.player.at });
  delve.tell({ type: 'dropped', item: delve.item(item).title });
}

function pickUp(delve: Delve, lying: FloorItem): void {
  const { player, here, state } = delve;
  const { item } = lying;
  if (!walkTo(delve, lying.at as Square)) return;
  const spare = needsRoom(delve, item) && spareOf(delve);
  here.data.items = here.data.items.filter((other) => other !== lying);
  if (spare) putDown(delve, spare);
  player.stow(item);

  const { title, handle } = delve.item(item);
  delve.tell({ type: 'took', item: title, artefacts: isArtefact(item) ? player.artefacts : null });
  if (endsQuest(delve, state.cave)) delve.end({ kind: 'victory' });
  else if (player.wouldGainBy(item)) {
    const doubt: Doubt = { about: 'better-gear', item: title, weapon: item.type.slot === 'hand' };
    state.question = { command: `use ${handle}`, doubt };
  }
}

function taking(delve: Delve, lying: FloorItem): Choice[] {
  const choice = choiceOf(delve, 'take', lying.item, () => pickUp(delve, lying));
  if (!needsRoom(delve, lying.item)) return [choice];
  const spare = spareOf(delve);
  if (!spare) return [];
  const doubt = (): Doubt => ({ about: 'swap', item: delve.item(lying.item).title, spare: delve.item(spare).title });
  return [{ ...choice, doubt }];
}

export const take: Verb = {
  phases: ['free'],
  choices: (delve) =>
    distinct(
      delve.here.data.items
        .toSorted((a, b) => Number(isArtefact(b.item)) - Number(isArtefact(a.item)))
        .flatMap((lying) => taking(delve, lying)),
    ),
  refusal(delve: Delve): string {
    if (delve.here.data.items.length === 0) return 'There is nothing here to take.';
    return take.choices(delve).length === 0 ? 'Your pack is full.' : 'Nothing of that name lies here.';
  },
};

/** Of two alike, the one not in use goes first. */
export const partable = (delve: Delve): ItemData[] =>
  delve.state.player.pack.filter(canPartWith).sort((a, b) => Number(a.worn) - Number(b.worn));

export const drop: Verb = {
  phases: ['free'],
  choices: (delve) =>
    distinct(partable(delve).map((item) => choiceOf(delve, 'drop', item, () => putDown(delve, item)))),
  refusal: (delve, words) =>
    isEssential(delve, words) ? `You would be lost without the ${words}.` : 'You have nothing like that to drop.',
};

function equip(delve: Delve, gear: ItemData): void {
  delve.player.equip(gear);
  delve.tell({ type: 'equipped', item: delve.item(gear).title, weapon: gear.type.slot === 'hand' });
}

export const use: Verb = {
  phases: ['free', 'challenge'],
  choices(delve: Delve): Choice[] {
    const spares = delve.state.player.pack.filter((item) => item.type.slot && !item.worn);
    return distinct(spares.map((gear) => choiceOf(delve, 'use', gear, () => equip(delve, gear))));
  },
  refusal: () => 'You have nothing like that to arm or wear.',
};
