import { distinct } from '../../../engine/commands';
import type { Dice } from '../../../engine/dice';
import { hasVowed } from '../../../engine/vows';
import type { Delve } from '../delve';
import type { Quality } from '../events';
import { Potion } from '../items/kinds';
import { MEAL, POTION_STRENGTH, type Power } from '../items/powers';
import type { CaveId } from '../map/cave-map';
import type { Tunnel } from '../map/routes';
import type { Reason } from '../questions';
import { type ItemData, Known } from '../state';
import { arrive, depart } from './arrival';
import { actionOn } from './carrying';
import { type CaveAction, type CaveVerb, whileTrading } from './verb';

/** Uses it once. The dice go by the item and its uses left, so that stepping about first changes nothing. */
function consume(delve: Delve, item: ItemData): Dice {
  delve.player.useUp(item);
  return delve.dice('effect', item.type, `${item.uses ?? 1}`, delve.state.turn);
}

function dine(delve: Delve, food: ItemData): void {
  const { player } = delve.state;
  const healed = Math.min(consume(delve, food).roll(...MEAL), player.maxHealth - player.health);
  player.health += healed;
  delve.tell({ type: 'ate', healed });
}

function dining(delve: Delve): CaveAction[] {
  const food = delve.player.itemWith('food');
  if (!food) return [];
  const meals = delve.state.player.pack.reduce(
    (sum, { type, uses }) => sum + (type === food.type ? (uses ?? 1) : 0),
    0,
  );
  return [{ ...actionOn(delve, 'eat', { ...food, uses: meals }, () => dine(delve, food)), command: 'eat' }];
}

export const eat: CaveVerb = {
  barred: (delve) => (hasVowed(delve.setup, 'fasting') ? 'You have vowed to fast.' : whileTrading(delve)),
  actions: (delve) => (delve.state.player.health < delve.state.player.maxHealth ? dining(delve) : []),
  // At full health too, or a habit of P and Enter would drink whatever came next.
  listing: dining,
  refusal(delve: Delve): string {
    if (!delve.player.itemWith('food')) return 'You have no provisions left.';
    return eat.actions(delve).length === 0 ? 'You are at full health.' : 'Just say eat.';
  },
};

/** No potion kills: what it lowers stops at the least that the attribute can be. */
function alter(delve: Delve, trait: Quality, amount: number): void {
  const { player } = delve.state;
  const key = trait === 'health' ? 'maxHealth' : trait;
  const by = Math.max(amount, (trait === 'health' ? 1 : 0) - player[key]);
  player[key] += by;
  if (trait === 'health') player.health = Math.max(1, player.health + by);
  delve.tell({ type: 'changed', trait, by });
}

function teleport(delve: Delve, dice: Dice): void {
  const { tunnels, state } = delve;
  // No potion gets past a keeper: to the entrance, or to the mouth of a tunnel that leads there.
  const keeper = delve.creatures.find((one) => one.isKeeper);
  const isBarred = (cave: CaveId): boolean => keeper !== undefined && cave === delve.entrance;
  const waysInto = (cave: CaveId): Tunnel[] => tunnels.from(cave).filter(({ to }) => !isBarred(to));
  const others = delve.setup.content.map.caves.filter(
    ({ id }) =>
      id !== state.cave && !isBarred(id) && tunnels.distance(state.cave, id) < Infinity && waysInto(id).length > 0,
  );
  if (keeper && others.length === 0) {
    delve.tell({ type: 'barred', foe: keeper.title });
    return;
  }
  const { id } = dice.pick(others);
  delve.tell({ type: 'teleported' });
  depart(delve, id, dice.pick(waysInto(id)).direction);
  arrive(delve);
}

function dowse(delve: Delve): void {
  for (const { id } of delve.setup.content.map.caves) delve.learn(id, Known.scouted);
  const dragon = delve.dragon?.data;
  if (dragon) dragon.spotted = true;
  delve.tell({ type: 'dowsed' });
}

function takeEffect(delve: Delve, power: Power, dice: Dice): void {
  const [effect, trait] = power.split('-') as [string, Quality];
  const unlearned = Math.min(0, delve.gifts.lore);
  if (effect === 'raise') alter(delve, trait, Math.max(1, dice.roll(...POTION_STRENGTH) + unlearned));
  else if (effect === 'lower') alter(delve, trait, -dice.roll(...POTION_STRENGTH));
  else if (power === 'teleport') teleport(delve, dice);
  else if (power === 'dowsing') dowse(delve);
}

function quaff(delve: Delve, potion: ItemData): void {
  const { player } = delve.state;
  const { powers, name } = delve.item(potion).type;
  if (powers.includes('deadly')) {
    delve.end({ kind: 'elixir', by: delve.item(potion).title, fleeing: false });
    return;
  }
  player.tasted = [...new Set([...player.tasted, name])];
  delve.tell({ type: 'drank', potion: delve.item(potion).title });
  const dice = consume(delve, potion);
  for (const power of powers) if (!delve.state.fate) takeEffect(delve, power, dice);
}

function drinking(delve: Delve, potion: ItemData): CaveAction[] {
  const action = actionOn(delve, 'drink', potion, () => quaff(delve, potion), 'named');
  const item = delve.item(potion);
  // A question about an untasted flask would give it away.
  if (item instanceof Potion && !(item.isKnown && item.has('deadly'))) return [action];
  const confirm = (): Reason => ({ about: 'deadly-drink', item: item.title });
  return item.has('deadly') ? [{ ...action, care: 'grave', confirm }] : [];
}

export const drink: CaveVerb = {
  barred: whileTrading,
  actions: (delve) =>
    distinct(delve.state.player.pack.flatMap((item) => drinking(delve, item))).sort(
      (a, b) => Number(a.care === 'grave') - Number(b.care === 'grave'),
    ),
  refusal: () => 'You have nothing like that to drink.',
};
