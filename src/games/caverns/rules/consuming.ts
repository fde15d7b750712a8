import type { Dice } from '../../../engine/dice';
import type { Delve } from '../delve';
import type { Doubt, Trait } from '../events';
import { Potion } from '../items/kinds';
import { MEAL, POTION_STRENGTH, type Power } from '../items/powers';
import { type ItemData, Known } from '../state';
import { arrive, depart } from './arrival';
import { choiceOf } from './carrying';
import { dragonOf } from './cues';
import { type Choice, distinct, type Verb } from './verb';

/** Uses it once. The dice go by the item and its uses left, so that stepping about first changes nothing. */
function consume(delve: Delve, item: ItemData): Dice {
  const uses = item.uses ?? 1;
  if (uses > 1) item.uses = uses - 1;
  else delve.player.giveUp(item);
  return delve.dice('effect', item.type.name, `${uses}`, delve.state.turn);
}

/** The one nearest its end, to free a place in the pack. */
const foodOf = ({ state }: Delve): ItemData | undefined =>
  state.player.pack
    .filter((item) => item.type.powers.includes('food'))
    .sort((a, b) => (a.uses ?? 0) - (b.uses ?? 0))[0];

function dine(delve: Delve, food: ItemData): void {
  const { player } = delve.state;
  const healed = Math.min(consume(delve, food).roll(...MEAL), player.maxHealth - player.health);
  player.health += healed;
  delve.tell({ type: 'ate', healed });
}

export const eat: Verb = {
  phases: ['free', 'challenge'],
  choices(delve: Delve): Choice[] {
    const food = foodOf(delve);
    const { health, maxHealth } = delve.state.player;
    if (!food || health === maxHealth) return [];
    return [{ ...choiceOf(delve, 'eat', food, () => dine(delve, food)), command: 'eat' }];
  },
  refusal(delve: Delve): string {
    if (!foodOf(delve)) return 'You have no provisions left.';
    return eat.choices(delve).length === 0 ? 'You are at full health.' : 'Just say eat.';
  },
};

/** No potion kills: what it lowers stops at the least that the attribute can be. */
function alter(delve: Delve, trait: Trait, amount: number): void {
  const { player } = delve.state;
  const key = trait === 'health' ? 'maxHealth' : trait;
  const by = Math.max(amount, (trait === 'health' ? 1 : 0) - player[key]);
  player[key] += by;
  if (trait === 'health') player.health = Math.max(1, player.health + by);
  delve.tell({ type: 'changed', trait, by });
}

function teleport(delve: Delve, dice: Dice): void {
  const others = delve.setup.content.map.caves.filter(({ id }) => id !== delve.state.cave);
  const { id } = dice.pick(others);
  delve.tell({ type: 'teleported' });
  depart(delve, id, dice.pick(delve.tunnels.from(id)).direction);
  arrive(delve);
}

export function dowse(delve: Delve): void {
  for (const { id } of delve.setup.content.map.caves) delve.learn(id, Known.scouted);
  const dragon = dragonOf(delve);
  if (dragon) dragon.spotted = true;
  delve.tell({ type: 'dowsed' });
}

function takeEffect(delve: Delve, power: Power, dice: Dice): void {
  const [effect, trait] = power.split('-') as [string, Trait];
  const unlearned = Math.min(0, delve.gifts.lore);
  if (effect === 'raise') alter(delve, trait, Math.max(1, dice.roll(...POTION_STRENGTH) + unlearned));
  else if (effect === 'lower') alter(delve, trait, -dice.roll(...POTION_STRENGTH));
  else if (power === 'teleport') teleport(delve, dice);
  else if (power === 'dowsing') dowse(delve);
}

function quaff(delve: Delve, potion: ItemData): void {
  const { tasted } = delve.state.player;
  if (potion.type.powers.includes('deadly')) {
    delve.end({ kind: 'elixir', by: delve.item(potion).title, fleeing: false });
    return;
  }
  if (!tasted.includes(potion.type.name)) tasted.push(potion.type.name);
  delve.tell({ type: 'drank', potion: delve.item(potion).title });
  const dice = consume(delve, potion);
  for (const power of potion.type.powers) if (!delve.state.fate) takeEffect(delve, power, dice);
}

function drinking(delve: Delve, potion: ItemData): Choice[] {
  const choice = choiceOf(delve, 'drink', potion, () => quaff(delve, potion));
  const item = delve.item(potion);
  // A question about an untasted flask would give it away.
  if (item instanceof Potion && !(item.isKnown && item.has('deadly'))) return [choice];
  const doubt = (): Doubt => ({ about: 'deadly-drink', item: item.title });
  return item.has('deadly') ? [{ ...choice, doubt }] : [];
}

export const drink: Verb = {
  phases: ['free', 'challenge'],
  choices: (delve) => distinct(delve.state.player.pack.flatMap((item) => drinking(delve, item))),
  refusal: () => 'You have nothing like that to drink.',
};
