import { oddsOf } from '../../../engine/odds';
import { isArtefact } from '../items/loot';
import { oilFor, RELIGHT } from '../lantern';
import type { CaveId, CaveMap } from '../map/cave-map';
import { Player } from '../player';
import type { Tuning } from '../skills';
import type { CreatureData, ItemData, PlayerData, Ware } from '../state';
import { Tunnels } from '../tunnels';
import { suggestBasket } from './shop';

/** Oil kept back from the fair route, since the player has to find it first. */
const EXPLORING_TURNS = 6;

interface FairRoute {
  /** Where the five fights are, in order. */
  caves: CaveId[];
  /** From the entrance, and back to it. */
  tunnels: number;
}

/** Judges whether the artefacts' guards can be beaten in some order, by a player with the suggested basket. */
export class Fairness {
  private readonly guards: CreatureData[];
  private readonly basket: ItemData[];
  /** The guards within reach, by the set of those already beaten. Where they stand makes no difference to it. */
  private readonly beatable = new Map<number, CreatureData[]>();

  constructor(
    private readonly start: PlayerData,
    shop: Ware[],
    creatures: CreatureData[],
    private readonly odds: Pick<Tuning, 'floor' | 'ceiling'>,
  ) {
    this.guards = creatures.filter((creature) => creature.carries.some(isArtefact));
    this.basket = suggestBasket(shop, start.gold, 0).map((ware) => ware.item);
  }

  /** Each fight at or above the floor from ambush, nearest first, on a route that the oil covers; or null. */
  route(map: CaveMap): FairRoute | null {
    const ways = Tunnels.of(map);
    const beaten: CreatureData[] = [];
    let cave = map.entrance;
    let tunnels = 0;
    while (beaten.length < this.guards.length) {
      const distance = (guard: CreatureData): number => ways.distance(cave, guard.cave);
      const [next] = this.beatableAfter(beaten).toSorted((a, b) => distance(a) - distance(b));
      if (!next) return null;
      beaten.push(next);
      tunnels += distance(next);
      cave = next.cave;
    }
    tunnels += ways.distance(cave, map.entrance);
    const oil = oilFor(tunnels + EXPLORING_TURNS) + RELIGHT * beaten.length;
    return oil <= this.start.oil ? { caves: beaten.map((guard) => guard.cave), tunnels } : null;
  }

  private beatableAfter(beaten: CreatureData[]): CreatureData[] {
    const key = beaten.reduce((bits, guard) => bits | (1 << this.guards.indexOf(guard)), 0);
    const known = this.beatable.get(key);
    if (known) return known;

    const player = new Player({ ...this.start, pack: [] });
    for (const item of [...this.start.pack, ...this.basket, ...beaten.flatMap((guard) => guard.carries)]) {
      const own = { ...item, worn: false };
      player.stow(own);
      if (player.wouldGainBy(own)) player.equip(own);
    }
    const chance = (guard: CreatureData, fromAmbush: boolean): number => oddsOf(player.duelWith(guard, fromAmbush)).win;
    const isFair = (guard: CreatureData): boolean =>
      (guard.type.role !== 'dragon' || (player.canFaceDragon && chance(guard, false) <= this.odds.ceiling)) &&
      chance(guard, true) >= this.odds.floor;
    const beatable = this.guards.filter((guard) => !beaten.includes(guard) && isFair(guard));
    this.beatable.set(key, beatable);
    return beatable;
  }
}
