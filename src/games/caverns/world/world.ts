import { Dice } from '../../../engine/dice';
import { FileFault } from '../../../engine/faults';
import { type Content, type ItemType, LOOKS, STARTING_PACK } from '../content';
import { makeItem, rollLoot } from '../items/loot';
import type { CaveId, CaveMap } from '../map/cave-map';
import { TUNING, type Tuning } from '../skills';
import { type CaveData, type CavernsSetup, type CreatureData, Known, type PlayerData, type State } from '../state';
import { Tunnels } from '../tunnels';
import { rollCreatures } from './creatures';
import { Fairness } from './fairness';
import { stockPedlar, stockShop } from './shop';

/** The shipped tables need a few dozen at worst; edited ones may allow no fair world at all. */
const ATTEMPTS = 5000;
/** The Dragon's lair and the hunters' camps are at least this many tunnels in. */
const DEEP = 3;

const cavesBelow = (map: CaveMap): CaveId[] => map.caves.map((cave) => cave.id).filter((id) => id !== map.entrance);

function rollPlayer({ items }: Content, tuning: Tuning, dice: Dice): PlayerData {
  const health = 12 + dice.roll(4, 12);
  const attack = Math.floor(health / 6);
  const luck = 6 + dice.roll(2, 6);
  const oil = dice.roll(...tuning.oil);
  const gold = dice.roll(...tuning.purse);
  const pack = STARTING_PACK.map((name) => {
    const type = items.find((one) => one.name === name) as ItemType;
    return { ...makeItem(type, dice), worn: type.slot !== null };
  });
  const attributes = { health, maxHealth: health, attack, defence: Math.floor(attack / 2), luck, might: 0 };
  return { ...attributes, gold, gems: 0, oil, fullOil: oil, lit: true, at: 0, pack, tasted: [] };
}

/** A cave of its own for each, and never the entrance. */
function dealCaves(creatures: CreatureData[], map: CaveMap, dice: Dice): CaveId[] {
  const free = dice.shuffle(cavesBelow(map));
  const isDeep = (cave: CaveId): boolean => Tunnels.of(map).distance(map.entrance, cave) >= DEEP;
  return creatures.flatMap(({ roams, type }) =>
    free.splice(roams && type.role !== 'minion' ? Math.max(0, free.findIndex(isDeep)) : 0, 1),
  );
}

/** Places the creatures by the longest fair route among several deals, so that oil matters. False if none is fair. */
function settle(creatures: CreatureData[], fairness: Fairness, map: CaveMap, deals: number, dice: Dice): boolean {
  const place = (caves: CaveId[]): void => {
    for (const creature of creatures) creature.cave = caves[creature.id] as CaveId;
  };
  let best = { tunnels: 0, caves: [] as CaveId[] };
  for (let deal = 0; deal < deals; deal++) {
    const caves = dealCaves(creatures, map, dice);
    place(caves);
    const route = fairness.route(map);
    if (!route && deal === 0) return false;
    if (route && route.tunnels > best.tunnels) best = { tunnels: route.tunnels, caves };
  }
  place(best.caves);
  return true;
}

/** Null if the rolls make no fair world. */
function rollWorld(content: Content, tuning: Tuning, player: PlayerData, dice: Dice): State | null {
  const { map, items } = content;
  const below = cavesBelow(map);
  const creatures = rollCreatures(content, tuning, dice);
  const shop = stockShop(items, dice);
  const fairness = new Fairness(player, shop, creatures, tuning);
  if (creatures.length > below.length || !settle(creatures, fairness, map, tuning.deals, dice)) return null;

  const caves: Record<CaveId, CaveData> = {};
  for (const { id } of map.caves) caves[id] = { layout: null, items: [], searches: 0, known: Known.nothing };
  for (const id of dice.shuffle(below).slice(0, tuning.litter))
    caves[id]?.items.push({ item: rollLoot(items, dice), at: null });

  const looks = dice.shuffle(LOOKS);
  const potions = items.filter((type) => type.kind === 'potion');
  return {
    player,
    creatures,
    caves,
    cave: map.entrance,
    back: 'north',
    looks: Object.fromEntries(potions.map((type, index) => [type.name, looks[index] as string])),
    shop,
    pedlary: stockPedlar(items, dice),
    counter: 'shop',
    turn: 0,
    steps: 0,
    deeds: 0,
    challenger: null,
    question: null,
    fate: null,
  };
}

/** Rolls within the tables until the world is fair. It never sees the name, the hero or the shopping. */
export function makeWorld({ seed, skill, content }: Pick<CavernsSetup, 'seed' | 'skill' | 'content'>): State {
  const tuning = TUNING[skill];
  const dice = new Dice(seed, skill, 'world');
  // Rolled once, so that fairness doesn't favour strong players.
  const player = rollPlayer(content, tuning, dice);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const state = rollWorld(content, tuning, player, dice);
    if (state) return state;
  }
  throw new FileFault(
    'items.csv and monsters.csv',
    `no fair world can be made from them on the map ${content.map.name}`,
  );
}
