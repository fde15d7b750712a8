import { DIRECTIONS, type Direction, OPPOSITE } from '../../../engine/grid';
import type { Cave, CaveId, CaveMap, Flaw } from './cave-map';

type CavesById = ReadonlyMap<CaveId, Cave>;

function strayTunnel({ id, exits }: Cave, direction: Direction): string | undefined {
  const far = exits[direction];
  if (far === id) return `its ${direction} tunnel leads to itself`;
  const twin = DIRECTIONS.find((other) => other !== direction && exits[other] === far);
  return far && twin && `its ${direction} and ${twin} tunnels both lead to cave ${far}`;
}

function oneWayTunnel({ id, exits }: Cave, direction: Direction, caves: CavesById): string | undefined {
  const far = exits[direction];
  const back = OPPOSITE[direction];
  const home = far && caves.get(far)?.exits[back];
  if (!far || home === id) return undefined;
  const instead = home ? `${back} from ${far} is ${home}` : `${far} has no ${back} exit`;
  return `its ${direction} tunnel to cave ${far} is one-way: ${instead}`;
}

/** The first fault in how the caves join up. Mistakes within a cave come first, as they make one-way tunnels too. */
export function tunnelFlaw({ caves, entrance }: CaveMap): Flaw | undefined {
  const byId: CavesById = new Map(caves.map((cave) => [cave.id, cave]));
  for (const check of [strayTunnel, oneWayTunnel]) {
    for (const [index, cave] of caves.entries()) {
      const problem = DIRECTIONS.map((direction) => check(cave, direction, byId)).find(Boolean);
      if (problem) return { at: ['caves', index, 'exits'], problem };
    }
  }

  const reached = new Set([entrance]);
  for (const id of reached) for (const far of Object.values(byId.get(id)?.exits ?? {})) reached.add(far);
  const lost = caves.findIndex(({ id }) => !reached.has(id));
  if (lost < 0) return undefined;
  return { at: ['caves', lost], problem: `is unreachable from the entrance, cave ${entrance}` };
}
