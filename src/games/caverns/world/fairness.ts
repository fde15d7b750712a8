import { oddsOf } from '../../../engine/odds';
import { isArtefact } from '../items/loot';
import { oilFor, RELIGHT } from '../lantern';
import type { CaveMap } from '../map/cave-map';
import { Player } from '../player';
import type { CreatureData, State } from '../state';
import { Tunnels } from '../tunnels';
import { suggestBasket } from './shop';

/** Oil kept back from the shortest route, since the player has to find it first. */
const EXPLORING_TURNS = 10;

/**
 * An order of the five fights in which each is at or above the floor from ambush, with the suggested basket and the
 * gear won before it, on a route that the oil covers. Null if the nearest-first search finds none.
 */
export function fairOrder(state: State, map: CaveMap, floor: number): CreatureData[] | null {
  const tunnels = Tunnels.of(map);
  const player = new Player({ ...state.player, pack: state.player.pack.map((item) => ({ ...item })) });
  const gain = (items: CreatureData['carries']): void => {
    for (const item of items.map((one) => ({ ...one }))) {
      player.stow(item);
      if (player.wouldGainBy(item)) player.equip(item);
    }
  };
  const isFair = (guard: CreatureData): boolean =>
    (guard.type.role !== 'dragon' || player.canFaceDragon) && oddsOf(player.duelWith(guard, true)).win >= floor;

  gain(suggestBasket(state.shop, state.player.gold, 0).map((ware) => ware.item));
  const guards = state.creatures.filter((creature) => creature.carries.some(isArtefact));
  const order: CreatureData[] = [];
  let cave = map.entrance;
  let turns = EXPLORING_TURNS;
  while (order.length < guards.length) {
    const distance = (guard: CreatureData): number => tunnels.distance(cave, guard.cave);
    const next = guards
      .filter((guard) => !order.includes(guard))
      .sort((a, b) => distance(a) - distance(b))
      .find(isFair);
    if (!next) return null;
    order.push(next);
    gain(next.carries);
    turns += distance(next);
    cave = next.cave;
  }
  const oil = oilFor(turns + tunnels.distance(cave, map.entrance)) + RELIGHT * order.length;
  return oil <= player.data.oil ? order : null;
}
