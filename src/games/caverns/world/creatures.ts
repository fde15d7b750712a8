import type { Dice, Range } from '../../../engine/dice';
import type { Fighter } from '../../../engine/duel';
import type { Content } from '../content/content';
import type { HunterType, MonsterType, Role } from '../content/creatures';
import type { ItemType } from '../content/items';
import { isTreasure } from '../content/items';
import { newCreature } from '../creatures/creature-data';
import type { Boon } from '../creatures/traits';
import { makeItem, rollLoot, typeWith } from '../items/loot';
import type { Tuning } from '../skills';
import type { CreatureData, ItemData } from '../state';

export function rollMonster(type: MonsterType, { items }: Content, dice: Dice): CreatureData {
  const times = (range: Range): number => type.level * dice.roll(...range);
  const plus = (range: Range): number => type.level + dice.roll(...range);
  const stats = { health: times(type.health), attack: plus(type.attack), defence: plus(type.defence) };
  const carries = type.role === 'minion' && dice.chance(type.carries) ? [rollLoot(items, dice)] : [];
  return newCreature(type.name, { ...stats, damage: plus(type.damage), fire: times(type.fire) }, carries);
}

function rollHunter(type: HunterType, { items }: Content, dice: Dice): CreatureData {
  const roll = (stat: keyof Fighter): number => dice.roll(...type[stat]);
  const stats = { health: roll('health'), attack: roll('attack'), defence: roll('defence'), damage: roll('damage') };
  // A thief's pockets repay the oil of a chase.
  const hoard = type.role === 'thief' ? [makeItem(typeWith(items, 'oil'), dice)] : [];
  const loot = [rollLoot(items, dice), rollLoot(items, dice), ...hoard];
  return Object.assign(newCreature(type.name, { ...stats, fire: 0 }, loot), {
    roams: true,
  });
}

export const ofRole = ({ monsters }: Content, role: Role): MonsterType[] =>
  monsters.filter((type) => type.role === role);

export function rollDragons(count: number, content: Content, tuning: Tuning, dice: Dice): CreatureData[] {
  const [hoarded, types] = [typeWith(content.items, 'hoarded'), ofRole(content, 'dragon')];
  return Array.from({ length: count }, () => {
    const carries = [makeItem(hoarded, dice)];
    return Object.assign(rollMonster(dice.pick(types), content, dice), {
      carries,
      roams: true,
      rest: dice.roll(...tuning.lair),
    });
  });
}

function boonOf({ habits }: MonsterType, { slot, powers }: ItemType): Boon | null {
  if (!habits.includes(slot === 'hand' ? 'wields' : 'wears')) return null;
  if (slot) return ({ hand: 'armed', body: 'mailed', feet: 'nimble' } as const)[slot];
  return powers.includes('shining') ? 'aglow' : null;
}

/** Ogres and Trolls, until the artefacts that the Dragon doesn't keep are all carried. */
export function rollBrutes(content: Content, { isCunning }: Tuning, dice: Dice): CreatureData[] {
  const guards: CreatureData[] = [];
  const undealt = dice.shuffle(
    content.items.filter(({ kind, powers }) => kind === 'artefact' && !powers.includes('hoarded')),
  );
  const [richest] = content.items.filter(isTreasure).sort((a, b) => (b.price ?? 0) - (a.price ?? 0)) as [ItemType];
  // For a brute with no artefact, which sleeps on it: a gamble that may be tiptoed past.
  const hoard = (): ItemData[] => [
    { type: richest.name, uses: richest.uses?.[1] ?? null, worn: false },
    makeItem(typeWith(content.items, 'oil'), dice),
  ];
  const kinds = ofRole(content, 'brute');
  // Three guards of a kind play alike.
  const share = isCunning ? Math.ceil(undealt.length / kinds.filter(({ carries }) => carries > 0).length) : Infinity;
  const dealt: MonsterType[] = [];
  while (undealt.length > 0) {
    const type = dice.pick(kinds.filter((kind) => dealt.filter((each) => each === kind).length < share));
    const prize = dice.chance(type.carries) ? undealt.shift() : undefined;
    if (prize) dealt.push(type);
    const brute = rollMonster(type, content, dice);
    const role = prize
      ? { carries: [makeItem(prize, dice)], boon: isCunning ? boonOf(type, prize) : null }
      : { carries: hoard(), mood: 'asleep' };
    guards.push(Object.assign(brute, role));
  }
  return guards;
}

/** Small guards, wanderers and hunters. */
export function rollOthers(content: Content, tuning: Tuning, dice: Dice): CreatureData[] {
  const minions = Array.from({ length: tuning.guards + tuning.wanderers }, (_, count) => {
    const minion = rollMonster(dice.pick(ofRole(content, 'minion')), content, dice);
    minion.roams = count >= tuning.guards;
    if (!minion.roams && dice.chance(tuning.asleep)) minion.mood = 'asleep';
    return minion;
  });
  // With only two abroad, the trader is always one of them.
  const roles = ['trader', ...dice.shuffle(['fighter', 'thief'])].slice(0, dice.roll(...tuning.hunters));
  return [
    ...minions,
    ...roles.map((role) => rollHunter(dice.pick(content.hunters.filter((type) => type.role === role)), content, dice)),
  ];
}
