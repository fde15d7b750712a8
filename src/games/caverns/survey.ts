import type { Figure } from '../../engine/view';
import { listed } from '../../engine/words';
import { creatureOf } from './creatures/kinds';
import type { Monster } from './creatures/monster';
import { Delve } from './delve';
import type { CavernsSetup, CreatureData, ItemData } from './state';
import { Fairness } from './world/fairness';
import { makeWorld } from './world/world';

/** Every potion is a Potion Flask until tasted. */
const nameOf = ({ types }: Delve, { type }: ItemData): string =>
  types.item(type).kind === 'potion' ? 'Potion Flask' : type;

function fieldsOf(delve: Delve, { data, type: { name, role } }: Monster): object {
  const { health, attack, defence, damage, fire, cave, roams, mood } = data;
  const loot = data.carries.map((item) => nameOf(delve, item));
  const helper = data.master !== null;
  return {
    name,
    role,
    health,
    attack,
    defence,
    damage,
    fire,
    cave,
    carries: loot[0] ?? null,
    loot,
    roams,
    mood,
    helper,
  };
}

export function survey(setup: CavernsSetup): { fields: object; lines: string[] } {
  const { seed, skill, content } = setup;
  const { map } = content;
  const state = makeWorld(setup);
  const delve = new Delve(setup, state);
  const { health, attack, defence, luck, oil, gold } = state.player;
  const ofKind = (kind: Figure['kind']): object[] =>
    delve.creatures.filter((one) => one.kind === kind).map((one) => fieldsOf(delve, one));
  const order =
    new Fairness(delve.types, state.player, state.shop, state.creatures, delve.tuning).route(map)?.caves ?? [];

  const fields = {
    seed,
    skill,
    map: map.name,
    entrance: map.entrance,
    oil,
    gold,
    player: { health, attack, defence, luck },
    caves: map.caves.map(({ id, name, exits }) => ({ id, name, exits, piece: delve.cave(id).piece?.name ?? null })),
    monsters: ofKind('monster'),
    beasts: ofKind('beast'),
    items: map.caves.flatMap(({ id }) =>
      delve
        .cave(id)
        .items.map(({ item }) => ({ name: nameOf(delve, item), type: item.type, uses: item.uses, cave: id })),
    ),
    hunters: ofKind('hunter'),
    shop: state.shop.map(({ item, price }) => ({ name: nameOf(delve, item), uses: item.uses, price })),
    charms: state.offerings.flat(),
    order,
  };

  const tellCreature = (one: CreatureData): string => {
    const loot = one.carries.length > 0 ? ` with ${listed(one.carries.map(({ type }) => type))}` : '';
    return `${one.type} ${one.health}/${one.attack}/${one.defence}/${one.damage}${one.roams ? ', roaming' : ''}${loot}`;
  };
  const caveLines = map.caves.map(({ id, name }) => {
    const creatures = state.creatures
      .filter((one) => one.cave === id && !creatureOf(one, delve.types).isBeast)
      .map(tellCreature);
    const piece = delve.cave(id).piece?.name;
    const contents = [
      ...(piece ? [`[${piece}]`] : []),
      ...creatures,
      ...delve.cave(id).items.map(({ item }) => item.type),
    ];
    return `  ${id} ${name.padEnd(18)} ${id === map.entrance ? 'the entrance' : contents.join('; ')}`.trimEnd();
  });
  const lines = [
    `Seed ${seed}, ${skill}, on the map ${map.name}`,
    `Player: health ${health}, attack ${attack}, defence ${defence}, luck ${luck}, oil ${oil}, gold ${gold}`,
    `Shop: ${[...new Set(state.shop.map(({ item, price }) => `${item.type} ${price}`))].join(', ')}`,
    'Caves (creatures are health/attack/defence/damage):',
    ...caveLines,
    `A fair order of fights: ${order.join(', ')}`,
  ];
  return { fields, lines };
}
