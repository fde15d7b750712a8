import { Dice } from '../../../engine/dice';
import { FileFault } from '../../../engine/faults';
import { type Content, type ItemType, LOOKS, STARTING_PACK } from '../content';
import { makeItem, rollLoot } from '../items/loot';
import type { CaveId } from '../map/cave-map';
import { TUNING, type Tuning } from '../skills';
import { type CaveData, type CavernsSetup, Known, type PlayerData, type State } from '../state';
import { Tunnels } from '../tunnels';
import { rollCreatures } from './creatures';
import { fairOrder } from './fairness';
import { stockPedlar, stockShop } from './shop';

/** The shipped tables need a few dozen at worst; edited ones may allow no fair world at all. */
const ATTEMPTS = 5000;
/** The Dragon's lair and the hunters' camps are at least this many tunnels in. */
const DEEP = 3;

export function rollPlayer({ items }: Content, tuning: Tuning, dice: Dice): PlayerData {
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

/** Null if there are more creatures than caves to start them in. */
function rollWorld(content: Content, tuning: Tuning, player: PlayerData, dice: Dice): State | null {
  const { map, items } = content;
  const below = map.caves.map((cave) => cave.id).filter((id) => id !== map.entrance);
  const unplaced = rollCreatures(content, tuning, dice);
  if (unplaced.length > below.length) return null;

  const free = dice.shuffle(below);
  const isDeep = (cave: CaveId): boolean => Tunnels.of(map).distance(map.entrance, cave) >= DEEP;
  const claim = (wantsDepth: boolean): CaveId =>
    free.splice(Math.max(0, wantsDepth ? free.findIndex(isDeep) : 0), 1)[0] as CaveId;
  const creatures = unplaced.map((one, id) => ({ ...one, id, cave: claim(one.roams && one.type.role !== 'minion') }));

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
    shop: stockShop(items, dice),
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
    if (state && fairOrder(state, content.map, tuning.floor)) return state;
  }
  throw new FileFault(
    'items.csv and monsters.csv',
    `no fair world can be made from them on the map ${content.map.name}`,
  );
}
