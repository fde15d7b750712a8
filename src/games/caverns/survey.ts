import { listed } from '../../engine/words';
import { creatureOf } from './creatures/creature-of';
import { Hunter } from './creatures/hunter';
import { Delve } from './delve';
import type { CavernsSetup, CreatureData, ItemData } from './state';
import { Fairness } from './world/fairness';
import { makeWorld } from './world/world';

/** Every potion is a Potion Flask until tasted. */
const nameOf = ({ type }: ItemData): string => (type.kind === 'potion' ? 'Potion Flask' : type.name);

function fieldsOf({ type, health, attack, defence, damage, fire, cave, carries, roams, mood }: CreatureData): object {
  const loot = carries.map(nameOf);
  const { name, role } = type;
  return { name, role, health, attack, defence, damage, fire, cave, carries: loot[0] ?? null, loot, roams, mood };
}

export function survey(setup: CavernsSetup): { fields: object; lines: string[] } {
  const { seed, skill, content } = setup;
  const { map } = content;
  const state = makeWorld(setup);
  const delve = new Delve(setup, state);
  const { health, attack, defence, luck, oil, gold } = state.player;
  const isHunter = (data: CreatureData): boolean => creatureOf(data) instanceof Hunter;
  const order = new Fairness(state.player, state.shop, state.creatures, delve.tuning).route(map)?.caves ?? [];

  const fields = {
    seed,
    skill,
    map: map.name,
    entrance: map.entrance,
    oil,
    gold,
    player: { health, attack, defence, luck },
    caves: map.caves.map(({ id, name, exits }) => ({ id, name, exits })),
    monsters: state.creatures.filter((one) => !isHunter(one)).map(fieldsOf),
    items: map.caves.flatMap(({ id }) =>
      delve.cave(id).items.map(({ item }) => ({ name: nameOf(item), type: item.type.name, uses: item.uses, cave: id })),
    ),
    hunters: state.creatures.filter(isHunter).map(fieldsOf),
    shop: state.shop.map(({ item, price }) => ({ name: nameOf(item), uses: item.uses, price })),
    order,
  };

  const tellCreature = (one: CreatureData): string => {
    const loot = one.carries.length > 0 ? ` with ${listed(one.carries.map(({ type }) => type.name))}` : '';
    return `${one.type.name} ${one.health}/${one.attack}/${one.defence}/${one.damage}${one.roams ? ', roaming' : ''}${loot}`;
  };
  const caveLines = map.caves.map(({ id, name }) => {
    const creatures = state.creatures.filter((one) => one.cave === id).map(tellCreature);
    const contents = [...creatures, ...delve.cave(id).items.map(({ item }) => item.type.name)];
    return `  ${id} ${name.padEnd(18)} ${id === map.entrance ? 'the entrance' : contents.join('; ')}`.trimEnd();
  });
  const lines = [
    `Seed ${seed}, ${skill}, on the map ${map.name}`,
    `Player: health ${health}, attack ${attack}, defence ${defence}, luck ${luck}, oil ${oil}, gold ${gold}`,
    `Shop: ${[...new Set(state.shop.map(({ item, price }) => `${item.type.name} ${price}`))].join(', ')}`,
    'Caves (creatures are health/attack/defence/damage):',
    ...caveLines,
    `A fair order of fights: ${order.join(', ')}`,
  ];
  return { fields, lines };
}
