import { DIRECTIONS, type Direction } from '../../../engine/grid';
import { perObject } from '../../../engine/memo';
import type { Cave, CaveId, CaveMap } from './cave-map';

export interface Tunnel {
  direction: Direction;
  to: CaveId;
}

/** A way to a cave: what it costs, the caves that it enters, and its first tunnel. */
export interface Route {
  cost: number;
  caves: CaveId[];
  first: Tunnel | null;
}

type Exits = Record<CaveId, Tunnel[]>;

/** The cheapest route to every cave. The toll is for entering a cave by the route's nth tunnel, and may be Infinity. */
export function routesFrom(
  exits: Exits,
  start: CaveId,
  toll: (cave: CaveId, nth: number) => number,
): Record<CaveId, Route> {
  const routes: Record<CaveId, Route> = { [start]: { cost: 0, caves: [], first: null } };
  const queue = [start];
  for (const cave of queue) {
    const { cost, caves, first } = routes[cave] as Route;
    for (const tunnel of exits[cave] ?? []) {
      const onward = cost + toll(tunnel.to, caves.length + 1);
      if (onward >= (routes[tunnel.to]?.cost ?? Infinity)) continue;
      routes[tunnel.to] = { cost: onward, caves: [...caves, tunnel.to], first: first ?? tunnel };
      queue.push(tunnel.to);
    }
  }
  return routes;
}

/** A map, ready to be asked the way. */
export class Tunnels {
  static readonly of = perObject((map: CaveMap): Tunnels => new Tunnels(map.caves));

  readonly exits: Exits = {};
  private readonly caves: Record<CaveId, Cave> = {};

  private readonly shortest: Record<CaveId, Record<CaveId, Route>> = {};
  private readonly remains = new WeakMap<readonly CaveId[], Tunnels>();

  private constructor(caves: readonly Cave[]) {
    for (const cave of caves) {
      this.caves[cave.id] = cave;
      this.exits[cave.id] = DIRECTIONS.flatMap((direction) => {
        const to = cave.exits[direction];
        return to ? [{ direction, to }] : [];
      });
    }
  }

  /** The same caves, with no tunnel into these or out of them. */
  without(closed: readonly CaveId[]): Tunnels {
    if (closed.length === 0) return this;
    const cut = (cave: Cave): Cave => {
      const open = this.from(cave.id).filter(({ to }) => !closed.includes(to) && !closed.includes(cave.id));
      return { ...cave, exits: Object.fromEntries(open.map(({ direction, to }) => [direction, to])) };
    };
    return this.remains.getOrInsertComputed(closed, () => new Tunnels(Object.values(this.caves).map(cut)));
  }

  /** The caves on a shortest way, both ends included; none if there is no way. */
  path(from: CaveId, to: CaveId): CaveId[] {
    const left = this.distance(to, from);
    if (left === 0) return [to];
    const next = this.from(from).find((tunnel) => this.distance(to, tunnel.to) < left);
    return next ? [from, ...this.path(next.to, to)] : [];
  }

  cave(id: CaveId): Cave {
    return this.caves[id] as Cave;
  }

  from(id: CaveId): Tunnel[] {
    return this.exits[id] ?? [];
  }

  distance(from: CaveId, to: CaveId): number {
    this.shortest[from] ??= routesFrom(this.exits, from, () => 1);
    return this.shortest[from][to]?.caves.length ?? Infinity;
  }
}
