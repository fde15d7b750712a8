import { Dice } from '../../../engine/dice';
import { FileFault } from '../../../engine/faults';
import { type Content, TypeIndex } from '../content/content';
import { type ItemType, LOOKS, STARTING_PACK } from '../content/items';
import { creatureOf } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import { isCharm } from '../items/charms';
import { makeItem, rollLoot } from '../items/loot';
import type { CaveId, CaveMap } from '../map/cave-map';
import { Tunnels } from '../map/routes';
import { TUNING, type Tuning } from '../skills';
import { type CaveData, type CavernsSetup, type CreatureData, Known, type PlayerData, type State } from '../state';
import { hideCaches } from './caches';
import { rollBrutes, rollDragons, rollOthers } from './creatures';
import { Fairness, fairestDragon, wrathOf } from './fairness';
import { dealSpoils, placeGuards } from './guards';
import { dealOmens } from './omens';
import { stockPedlar, stockShop } from './shop';

/** The shipped tables need a few dozen at worst; edited ones may allow no fair world at all. */
const ATTEMPTS = 5000;
/** The Dragons that are rolled, to choose from. */
const DRAGONS = 100;
/** The Dragon's lair and the hunters' camps are at least this many tunnels in. */
const DEEP = 3;

type WorldSetup = Pick<CavernsSetup, 'seed' | 'skill' | 'content'>;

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
  return {
    ...attributes,
    gold,
    gems: 0,
    stones: 2,
    knacks: 0,
    oil,
    fullOil: oil,
    lit: true,
    at: 0,
    dazed: 0,
    snared: 0,
    pack,
    tasted: [],
  };
}

/** A cave of its own for each, and never the entrance. */
function dealCaves(creatures: Monster[], map: CaveMap, dice: Dice): CaveId[] {
  const free = dice.shuffle(cavesBelow(map));
  const isDeep = (cave: CaveId): boolean => Tunnels.of(map).distance(map.entrance, cave) >= DEEP;
  return creatures.flatMap(({ data: { roams }, type }) =>
    free.splice(roams && type.role !== 'minion' ? Math.max(0, free.findIndex(isDeep)) : 0, 1),
  );
}

/** Places the creatures by the longest fair route among several deals, so that oil matters. False if none is fair. */
function settle(creatures: Monster[], fairness: Fairness, map: CaveMap, deals: number, dice: Dice): boolean {
  const place = (caves: CaveId[]): void => {
    for (const { data } of creatures) data.cave = caves[data.id] as CaveId;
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
function rollWorld(setup: WorldSetup, player: PlayerData, dragon: CreatureData, dice: Dice): State | null {
  const { content, skill } = setup;
  const [tuning, types] = [TUNING[skill], TypeIndex.of(content)];
  const { map, items } = content;
  const below = cavesBelow(map);
  const guards = [dragon, ...rollBrutes(content, tuning, dice)];
  const shop = stockShop(items, dice);
  const fairness = new Fairness(types, player, shop, guards, tuning);
  if (!fairness.hasOrder) return null;
  const creatures = [...guards, ...rollOthers(content, tuning, dice)].map((data, id) => Object.assign(data, { id }));
  const monsters = creatures.map((data) => creatureOf(data, types));
  if (creatures.length > below.length || !settle(monsters, fairness, map, tuning.deals, dice)) return null;

  const caves: Record<CaveId, CaveData> = {};
  const littered = dice.shuffle(below).slice(0, tuning.litter);
  for (const { id } of map.caves) {
    const lying = littered.includes(id) ? [{ item: rollLoot(items, dice), at: null }] : [];
    caves[id] = { piece: null, layout: null, items: lying, searches: 0, known: Known.nothing };
  }
  const looks = dice.shuffle(LOOKS);
  const potions = items.filter((type) => type.kind === 'potion');
  const state: State = {
    player,
    creatures,
    caves,
    cave: map.entrance,
    back: 'north',
    looks: Object.fromEntries(potions.map((type, index) => [type.name, looks[index] as string])),
    shop,
    pedlary: stockPedlar(items, shop, dice),
    counter: 'shop',
    turn: 0,
    lifted: [],
    wrath: wrathOf(tuning, player),
    word: [],
    notorious: [],
    offerings: [],
    omens: dealOmens(tuning, dice),
    blights: [],
    falls: [],
    fallen: [],
    question: null,
    fate: null,
  };
  placeGuards(setup, state, guards, dice);
  const charms = dice.shuffle(items.filter(isCharm)).map((type) => makeItem(type, dice));
  hideCaches(content, state, fairness.route(map)?.caves ?? [], charms, dice);
  dealSpoils(state, guards, charms);
  return state;
}

/** Rolls within the tables until the world is fair. It never sees the name, the hero or the shopping. */
export function makeWorld(setup: WorldSetup): State {
  const { seed, skill, content } = setup;
  const tuning = TUNING[skill];
  const dice = new Dice(seed, skill, 'world');
  // Rolled once, so that fairness doesn't favour strong players.
  const player = rollPlayer(content, tuning, dice);
  const dragon = fairestDragon(content, player, tuning, rollDragons(DRAGONS, content, tuning, dice));
  for (let attempt = 0; dragon && attempt < ATTEMPTS; attempt++) {
    const state = rollWorld(setup, player, dragon, dice);
    if (state) return state;
  }
  throw new FileFault(
    'items.csv and monsters.csv',
    `no fair world can be made from them on the map ${content.map.name}`,
  );
}
