import { type Content, TypeIndex } from '../content/content';
import { ARTEFACT_COUNT } from '../content/items';
import { creatureOf, Dragon } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import { areShieldsUp } from '../encounter/shields';
import { oilFor, RELIGHT } from '../lantern';
import type { CaveId, CaveMap } from '../map/cave-map';
import { Tunnels } from '../map/routes';
import { AMBUSH_ALONE, type AssumedEdges, assumedEdgesAgainst, outlookAgainst } from '../outlook';
import { Player } from '../player';
import type { Tuning } from '../skills';
import type { CreatureData, ItemData, PlayerData, Ware } from '../state';
import { suggestBasket } from './shop';

/** Oil kept back from the fair route, since the player has to find it first. */
const EXPLORING_TURNS = 5;

interface FairRoute {
  /** Where the five fights are, in order. */
  caves: CaveId[];
  /** From the entrance, and back to it. */
  tunnels: number;
}

/** No Dragon is fair that is worse than this with a plan. Edited tables may allow none. */
export const DRAGON_FLOOR = 0.75;

/** Doom spares the first so many points of health. */
const FRAIL = 10;

/** A share of the starting health, so that Doom is no harder on a frail player than on a stout one. */
export const wrathOf = ({ doom }: Tuning, { maxHealth }: PlayerData): number[] =>
  doom === 0
    ? []
    : Array.from({ length: ARTEFACT_COUNT }, (_, level) => Math.round(level * doom * Math.max(0, maxHealth - FRAIL)));

/** The player with these too, and the best of it all in use. */
export function equipped(types: TypeIndex, start: PlayerData, gains: readonly ItemData[]): Player {
  const player = new Player({ ...start, pack: [] }, types);
  for (const item of [...start.pack, ...gains]) {
    const own = { ...item, worn: false };
    player.stow(own);
    if (player.wouldGainBy(own)) player.equip(own);
  }
  return player;
}

/**
 * Of several Dragons, the first that a plan makes near certain and a bare ambush doesn't; or failing that, the nearest
 * to it. It is judged as the last guard, by a player with every other artefact.
 */
export function fairestDragon(
  content: Content,
  start: PlayerData,
  tuning: Tuning,
  dragons: CreatureData[],
): CreatureData | null {
  const types = TypeIndex.of(content);
  const artefacts = content.items
    .filter(({ kind }) => kind === 'artefact')
    .map(({ name }) => ({ type: name, uses: null, worn: false }));
  const player = equipped(types, start, artefacts);
  const wrath = wrathOf(tuning, start).at(-1) ?? 0;
  let best = { dragon: null as CreatureData | null, flaw: Infinity };
  for (const data of dragons) {
    const dragon = creatureOf(data, types);
    const chance = (plan: AssumedEdges | null): number =>
      outlookAgainst(player, dragon, { extraWound: wrath, favour: tuning.favour, shields: true }, plan);
    const planned = chance(assumedEdgesAgainst(dragon));
    if (planned < DRAGON_FLOOR || !dragon.canBeFoughtBy(player)) continue;
    const shortfalls = [
      10 * (tuning.floor - planned),
      tuning.plainFloor - chance(null),
      chance(AMBUSH_ALONE) - tuning.ceiling,
    ];
    const flaw = shortfalls.reduce((sum, each) => sum + Math.max(0, each), 0);
    if (flaw < best.flaw) best = { dragon: data, flaw };
    if (flaw === 0) break;
  }
  return best.dragon;
}

/** Judges whether the artefacts' guards can be beaten in some order, by a player with the suggested basket and a plan. */
export class Fairness {
  private readonly guards: Monster[];
  private readonly basket: ItemData[];
  /** The guards that can be beaten next, and all the rest after them, by the set of those already beaten. */
  private readonly sound = new Map<number, Monster[]>();

  constructor(
    private readonly types: TypeIndex,
    private readonly start: PlayerData,
    shop: readonly Ware[],
    creatures: readonly CreatureData[],
    private readonly tuning: Tuning,
  ) {
    this.guards = creatures
      .filter(({ carries }) => carries.some(({ type }) => types.item(type).kind === 'artefact'))
      .map((data) => creatureOf(data, types));
    this.basket = suggestBasket(types, shop, start.gold, 0).map((ware) => ware.item);
  }

  get hasOrder(): boolean {
    return this.soundAfter([]).length > 0;
  }

  /** A sound order, nearest first, on a route that the oil covers; or null. */
  route(map: CaveMap): FairRoute | null {
    const ways = Tunnels.of(map);
    const beaten: Monster[] = [];
    let cave = map.entrance;
    let tunnels = 0;
    while (beaten.length < this.guards.length) {
      const distance = (guard: Monster): number => ways.distance(cave, guard.data.cave);
      const [next] = this.soundAfter(beaten).toSorted((a, b) => distance(a) - distance(b));
      if (!next) return null;
      beaten.push(next);
      tunnels += distance(next);
      cave = next.data.cave;
    }
    tunnels += ways.distance(cave, map.entrance);
    const oil = oilFor(tunnels + EXPLORING_TURNS) + RELIGHT * beaten.length;
    return oil <= this.start.oil ? { caves: beaten.map((guard) => guard.data.cave), tunnels } : null;
  }

  /** Near certain with a plan, and without one no worse than the skill level allows. The Dragon was chosen to suit. */
  private isFair(player: Player, guard: Monster, beaten: Monster[]): boolean {
    const { floor, plainFloor, favour } = this.tuning;
    const lifted = beaten.flatMap(({ data }) => data.carries.slice(0, 1).map(({ type }) => type));
    const extraWound = wrathOf(this.tuning, this.start)[beaten.length] ?? 0;
    const circumstances = { extraWound, favour, shields: areShieldsUp(this.tuning, this.types, lifted) };
    const chance = (plan: AssumedEdges | null): number => outlookAgainst(player, guard, circumstances, plan);
    if (guard instanceof Dragon) return guard.canBeFoughtBy(player);
    return chance(assumedEdgesAgainst(guard)) >= floor && (plainFloor === 0 || chance(null) >= plainFloor);
  }

  private soundAfter(beaten: Monster[]): Monster[] {
    const key = beaten.reduce((bits, guard) => bits | (1 << this.guards.indexOf(guard)), 0);
    return this.sound.getOrInsertComputed(key, () => {
      const player = equipped(this.types, this.start, [
        ...this.basket,
        ...beaten.flatMap((guard) => guard.data.carries),
      ]);
      const left = this.guards.filter((guard) => !beaten.includes(guard));
      return left.filter(
        (guard) =>
          this.isFair(player, guard, beaten) && (left.length === 1 || this.soundAfter([...beaten, guard]).length > 0),
      );
    });
  }
}
