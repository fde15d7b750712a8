import { holds } from '../../../engine/area';
import { type Square, wayTowards } from '../../../engine/grid';
import type { Portent } from '../../../engine/view';
import type { Scene } from '../rules/scene';
import { bestWayOut } from '../rules/way-out';
import type { State } from '../state';

/** The way out as the player knows it; empty until the key is lifted, and while the exit is bolted. */
export function knownWayOut(known: Scene, { memory, moves, room, uproar }: State): Square[] {
  if (!known.player.hasKey || uproar > 0 || !holds(memory.known, room.exit)) return [];
  // Out of hearing, one that was dazed has probably moved on, and one that was snared or asleep has not.
  const traces = memory.traces.filter(({ move, monster }) => move === moves || monster.recovery === 0);
  return bestWayOut(
    known,
    traces.map(({ monster }) => known.monsterOf(monster)),
  );
}

export const routeOf = (from: Square, way: Square[]): Portent[] =>
  way.map((at, index) => ({ at, kind: 'route', by: 'way out', way: wayTowards(way[index - 1] ?? from, at) }));
