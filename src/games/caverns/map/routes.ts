import { DIRECTIONS, type Direction } from '../../../engine/grid';
import type { Cave, CaveId, CaveMap } from './cave-map';

export interface Tunnel {
  direction: Direction;
  to: CaveId;
}

/** A way to a cave: what it costs, how many tunnels it takes, and the first of them. */
export interface Route {
  cost: number;
  length: number;
  first: Tunnel | null;
}

export type Exits = Record<CaveId, Tunnel[]>;

/** The cheapest route to every cave. The toll is for entering a cave, and may be Infinity. */
export function routesFrom(exits: Exits, start: CaveId, toll: (cave: CaveId) => number): Record<CaveId, Route> {
  const routes: Record<CaveId, Route> = { [start]: { cost: 0, length: 0, first: null } };
  const queue = [start];
  for (const cave of queue) {
    const { cost, length, first } = routes[cave] as Route;
    for (const tunnel of exits[cave] ?? []) {
      const onward = cost + toll(tunnel.to);
      if (onward >= (routes[tunnel.to]?.cost ?? Infinity)) continue;
      routes[tunnel.to] = { cost: onward, length: length + 1, first: first ?? tunnel };
      queue.push(tunnel.to);
    }
  }
  return routes;
}

const shortest = new WeakMap<Exits, Record<CaveId, Record<CaveId, Route>>>();

export function tunnelsApart(exits: Exits, from: CaveId, to: CaveId): number {
  const routes = shortest.get(exits) ?? {};
  shortest.set(exits, routes);
  routes[from] ??= routesFrom(exits, from, () => 1);
  return routes[from][to]?.length ?? Infinity;
}

/** A map, ready to be asked the way. */
export class Tunnels {
  private static readonly known: WeakMap<CaveMap, Tunnels> = new WeakMap();

  readonly exits: Exits = {};
  private readonly caves: Record<CaveId, Cave> = {};

  private constructor(map: CaveMap) {
    for (const cave of map.caves) {
      this.caves[cave.id] = cave;
      this.exits[cave.id] = DIRECTIONS.flatMap((direction) => {
        const to = cave.exits[direction];
        return to ? [{ direction, to }] : [];
      });
    }
  }

  static of(map: CaveMap): Tunnels {
    const tunnels = Tunnels.known.get(map) ?? new Tunnels(map);
    Tunnels.known.set(map, tunnels);
    return tunnels;
  }

  cave(id: CaveId): Cave {
    return this.caves[id] as Cave;
  }

  from(id: CaveId): Tunnel[] {
    return this.exits[id] ?? [];
  }

  distance(from: CaveId, to: CaveId): number {
    return tunnelsApart(this.exits, from, to);
  }
}
