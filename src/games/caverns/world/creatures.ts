import type { Dice, Range } from '../../../engine/dice';
import type { Fighter } from '../../../engine/duel';
import type { Content, HunterType, MonsterType } from '../content';
import { makeItem, rollLoot, typeWith } from '../items/loot';
import type { Tuning } from '../skills';
import type { CreatureData, ItemData } from '../state';

/** Its number and its cave come later. */
function creature(type: CreatureData['type'], stats: Fighter & { fire: number }, carries: ItemData[]): CreatureData {
  const { health, attack, defence, damage, fire } = stats;
  return {
    id: 0,
    type,
    health,
    attack,
    defence,
    damage,
    fire,
    carries,
    cave: '',
    roams: false,
    mood: 'watching',
    spotted: false,
    rest: 0,
    heading: null,
    hunting: false,
    laden: false,
    at: 0,
    facing: 'north',
    wait: 1,
    suspicion: 0,
    nerve: 0,
    breathed: false,
    dared: false,
    gossiped: false,
  };
}

function rollMonster(type: MonsterType, dice: Dice, carries: ItemData[]): CreatureData {
  const times = (range: Range): number => type.level * dice.roll(...range);
  const plus = (range: Range): number => type.level + dice.roll(...range);
  const stats = { health: times(type.health), attack: plus(type.attack), defence: plus(type.defence) };
  return creature(type, { ...stats, damage: plus(type.damage), fire: times(type.fire) }, carries);
}

function rollHunter(type: HunterType, { items }: Content, dice: Dice): CreatureData {
  const roll = (stat: keyof Fighter): number => dice.roll(...type[stat]);
  const stats = { health: roll('health'), attack: roll('attack'), defence: roll('defence'), damage: roll('damage') };
  return { ...creature(type, { ...stats, fire: 0 }, [rollLoot(items, dice), rollLoot(items, dice)]), roams: true };
}

/** Everyone who lives in the caverns, the Dragon first. */
export function rollCreatures(content: Content, tuning: Tuning, dice: Dice): CreatureData[] {
  const { items, monsters, hunters } = content;
  const anyOf = (role: MonsterType['role']): MonsterType => dice.pick(monsters.filter((type) => type.role === role));
  const guard = (type: MonsterType, carries: ItemData[]): CreatureData => ({
    ...rollMonster(type, dice, carries),
    mood: dice.chance(tuning.asleep) ? 'asleep' : 'watching',
  });
  const minion = (roams: boolean): CreatureData => {
    const type = anyOf('minion');
    const carries = dice.chance(type.carries) ? [rollLoot(items, dice)] : [];
    return roams ? { ...rollMonster(type, dice, carries), roams } : guard(type, carries);
  };

  const hoarded = typeWith(items, 'hoarded');
  const dragon = rollMonster(anyOf('dragon'), dice, [makeItem(hoarded, dice)]);
  const all: CreatureData[] = [{ ...dragon, mood: 'asleep', roams: true, rest: dice.roll(...tuning.lair) }];

  const undealt = dice.shuffle(items.filter((type) => type.kind === 'artefact' && type !== hoarded));
  while (undealt.length > 0) {
    const type = anyOf('brute');
    const dealt = undealt.splice(0, dice.chance(type.carries) ? 1 : 0);
    all.push(
      guard(
        type,
        dealt.map((artefact) => makeItem(artefact, dice)),
      ),
    );
  }
  for (let count = 0; count < tuning.guards + tuning.wanderers; count++) all.push(minion(count >= tuning.guards));

  // With only two abroad, the trader is always one of them.
  const roles = ['trader', ...dice.shuffle(['fighter', 'thief'])].slice(0, dice.roll(...tuning.hunters));
  for (const role of roles)
    all.push(rollHunter(dice.pick(hunters.filter((type) => type.role === role)), content, dice));
  for (const [id, one] of all.entries()) one.id = id;
  return all;
}
