import { distinct } from '../../../engine/commands';
import type { Square } from '../../../engine/grid';
import type { Offer } from '../../../engine/view';
import { capitalise, listed } from '../../../engine/words';
import type { Delve } from '../delve';
import { directWays } from '../encounter/pathfinding';
import { creepTo, isHarmful } from '../encounter/walking';
import { isCharm } from '../items/charms';
import type { Reason } from '../questions';
import type { FloorItem, ItemData } from '../state';
import { endsQuest } from './arrival';
import { raiseDoom } from './doom';
import { claimOffering, isOffered, tellRumour } from './finds';
import { type CaveAction, type CaveVerb, whileTrading } from './verb';

/** An action on one item. */
export function actionOn(
  delve: Delve,
  verb: string,
  data: ItemData,
  perform: () => void,
  care?: Offer['care'],
): CaveAction {
  const item = delve.item(data);
  return { command: `${verb} ${item.handle}`, label: item.name, detail: item.effects(), care, perform };
}

/** What can be dropped or sold. Of two alike, the one not in use goes first. */
const partable = (delve: Delve): ItemData[] =>
  delve.state.player.pack
    .filter((item) => !delve.item(item).has('essential'))
    .sort((a, b) => Number(a.worn) - Number(b.worn));

/** What is neither in use nor needed. */
export const sparesOf = (delve: Delve): ItemData[] =>
  partable(delve).filter((item) => !item.worn && !delve.item(item).isArtefact);

/** The thing that a full pack would miss least. An unknown potion's price is no business of the player's. */
function leastMissed(delve: Delve): ItemData | undefined {
  const worth = (data: ItemData): number => {
    const { type } = delve.item(data);
    if (type.kind === 'potion') return 2;
    if (isCharm(type)) return 4;
    return type.slot && !delve.player.wouldGainBy(data) ? 0 : type.powers.includes('food') ? 3 : 1;
  };
  return sparesOf(delve).sort((a, b) => worth(a) - worth(b))[0];
}

export const needsRoom = (delve: Delve, item: ItemData): boolean =>
  delve.player.isPackFull && !delve.item(item).isLoose && !delve.player.bundleFor(item);

/** For a thing that has just come into the pack, or the player would learn of its weight from a failed ambush. */
export function tellWeight(delve: Delve, data: ItemData): void {
  const item = delve.item(data);
  if (item.has('heavy')) delve.tell({ type: 'burdened', item: item.title });
}

function putDown(delve: Delve, item: ItemData): void {
  const { data } = delve.here;
  data.items = [...data.items, { item: delve.player.giveUp(item), at: delve.state.player.at, dropped: true }];
  delve.tell({ type: 'dropped', item: delve.item(item).title });
}

/** What lies under somebody, or where it would hurt to stand, is taken from beside it. */
function creepToItem(delve: Delve, lying: FloorItem): boolean {
  const at = lying.at as Square;
  return creepTo(delve, at, Number(isHarmful(delve, at) || delve.creatureAt(at) !== undefined));
}

export const isWithinReach = (delve: Delve, lying: FloorItem): boolean => creepToItem(delve.fork(), lying);

/** The one of these to go for: the nearest on foot that a quiet walk would reach, if any would. Artefacts come first. */
function handiest(delve: Delve, things: readonly FloorItem[]): FloorItem {
  const stepsTo = ({ at }: FloorItem): number => directWays(delve, at as Square).from(delve.state.player.at);
  const byNearness = things.toSorted((a, b) => stepsTo(a) - stepsTo(b));
  const inOrder = artefactsFirst(delve, byNearness);
  return (inOrder.length > 1 && inOrder.find((one) => isWithinReach(delve, one))) || (inOrder[0] as FloorItem);
}

const pilesOf = (delve: Delve, { type }: ItemData): FloorItem[] =>
  delve.here.data.items.filter(({ item }) => item.type === type);

/** The pile that a command means, where several alike lie about. */
export const pileMeant = (delve: Delve, item: ItemData): FloorItem => handiest(delve, pilesOf(delve, item));

/** False if the walk was stopped. Somebody else may get there first. */
function pickUp(delve: Delve, lying: FloorItem): boolean {
  const { player, state } = delve;
  if (!creepToItem(delve, lying)) return false;
  if (!delve.here.data.items.includes(lying)) return true;
  const spare = needsRoom(delve, lying.item) && leastMissed(delve);
  delve.lift(lying);
  if (spare) putDown(delve, spare);
  player.stow(lying.item);
  const { title, handle, isArtefact, type } = delve.item(lying.item);
  delve.tell({ type: 'took', item: title, artefacts: isArtefact ? player.artefacts : null });
  tellWeight(delve, lying.item);
  claimOffering(delve, type.name);
  if (type.powers.includes('notes')) tellRumour(delve, type.short);
  if (isArtefact && !state.lifted.includes(type.name)) raiseDoom(delve, type.name);
  if (endsQuest(delve, state.cave)) delve.end({ kind: 'victory' });
  else if (player.wouldGainBy(lying.item)) {
    state.question = {
      command: `use ${handle}`,
      reason: { about: 'better-gear', item: title, weapon: type.slot === 'hand' },
    };
  }
  return true;
}

/** A choice between charms is never made for the player, and nor is a choice to drop something undone. */
const fitsInAll = (delve: Delve, { item, dropped }: FloorItem): boolean =>
  !needsRoom(delve, item) && !isOffered(delve, item) && (!dropped || delve.item(item).isArtefact);

const offerToTake = (delve: Delve, { item }: FloorItem): Offer => ({
  command: `take ${delve.item(item).handle}`,
  label: delve.item(item).name,
});

function taking(delve: Delve, { item }: FloorItem): CaveAction[] {
  const care = isOffered(delve, item) ? 'named' : undefined;
  const action = actionOn(delve, 'take', item, () => pickUp(delve, pileMeant(delve, item)), care);
  const piles = pilesOf(delve, item).length;
  if (piles > 1) action.detail = `${delve.item({ ...item, uses: null }).effects()} The nearest of ${piles}.`;
  if (!needsRoom(delve, item)) return [action];
  const spare = leastMissed(delve);
  if (!spare) return [];
  const confirm = (): Reason => ({ about: 'swap', item: delve.item(item).title, spare: delve.item(spare).title });
  return [{ ...action, confirm }];
}

const artefactsFirst = (delve: Delve, things: readonly FloorItem[]): FloorItem[] =>
  things.toSorted((a, b) => Number(delve.item(b.item).isArtefact) - Number(delve.item(a.item).isArtefact));

/** Whatever there is room for. It stops short of trouble only once nothing else is left. */
function takeAll(delve: Delve): void {
  const fitting = (): FloorItem[] => delve.here.data.items.filter((lying) => fitsInAll(delve, lying));
  const wanted = fitting();
  for (let left = wanted; left.length > 0 && !delve.state.fate; left = fitting()) {
    if (!pickUp(delve, handiest(delve, left))) return;
  }
  for (const { item } of wanted.filter((lying) => delve.here.data.items.includes(lying)))
    delve.tell({ type: 'left', item: delve.item(item).title });
}

const TAKE_ALL = { command: 'take all', label: 'Take all' };

/** One thing is enough beside a choice of charms or what was dropped, or the usual keys would fail to lift a guard's artefact. */
function isAllWorthOffering(delve: Delve): boolean {
  const { items } = delve.here.data;
  const least = items.some(({ item, dropped }) => dropped || isOffered(delve, item)) ? 1 : 2;
  return items.filter((one) => fitsInAll(delve, one)).length >= least;
}

/** Artefacts first, and then by name: the floor's own order shifts as things are lifted and put down. */
function inListOrder(delve: Delve): FloorItem[] {
  const handleOf = ({ item }: FloorItem): string => delve.item(item).handle;
  const byName = (a: FloorItem, b: FloorItem): number =>
    Number(handleOf(a) > handleOf(b)) - Number(handleOf(a) < handleOf(b));
  return artefactsFirst(delve, delve.here.data.items.toSorted(byName));
}

export const take: CaveVerb = {
  barred: whileTrading,
  actions(delve: Delve): CaveAction[] {
    const lying = inListOrder(delve);
    const each = distinct(lying.flatMap((one) => taking(delve, one)));
    const fitting = lying.filter((one) => fitsInAll(delve, one));
    if (!isAllWorthOffering(delve)) return each;
    const detail = `${capitalise(listed([...new Set(fitting.map(({ item }) => delve.item(item).title))]))}. You walk to each.`;
    return [{ ...TAKE_ALL, detail, perform: () => takeAll(delve) }, ...each];
  },
  /** "Take all" heads every list, even where it can't be done, so that Enter never takes some one thing in its place. */
  listing(delve: Delve): Offer[] {
    const each = distinct(inListOrder(delve).map((one) => offerToTake(delve, one)));
    return each.length > 1 || isAllWorthOffering(delve) ? [TAKE_ALL, ...each] : each;
  },
  refusal(delve: Delve, words: string): string {
    const { items } = delve.here.data;
    if (items.length === 0) return 'There is nothing here to take.';
    if (take.actions(delve).length === 0 || items.some(({ item }) => delve.item(item).handle === words))
      return 'Your pack is full.';
    if (words !== 'all') return 'Nothing of that name lies here.';
    if (items.some(({ item }) => isOffered(delve, item)))
      return 'You may take only one of the charms. Choose it by name.';
    if (items.every(({ dropped }) => dropped)) return 'You dropped what lies here. Take it by name.';
    return items.length > 1 ? 'Your pack has no room for it all.' : 'Only one thing lies here. Take it by name.';
  },
};

function dropping(delve: Delve, item: ItemData): CaveAction {
  const action = actionOn(delve, 'drop', item, () => putDown(delve, item), 'named');
  if (item.worn) action.confirm = () => ({ about: 'drop-in-use', item: delve.item(item).title });
  return action;
}

export const drop: CaveVerb = {
  barred: whileTrading,
  actions: (delve) => distinct(partable(delve).map((item) => dropping(delve, item))),
  refusal: (delve, words) =>
    delve.state.player.pack.some((item) => delve.item(item).handle === words)
      ? `You would be lost without the ${words}.`
      : 'You have nothing like that to drop.',
};
