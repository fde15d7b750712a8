import { counted } from '../../../engine/words';
import type { Delve } from '../delve';
import type { CavernsEvent } from '../events';
import { oilFor } from '../lantern';
import type { Cave, CaveId } from '../map/cave-map';
import { Known } from '../state';
import { type Route, routesFrom } from '../tunnels';
import { leaveBy, leavingDoubt } from './leaving';
import type { Choice, Verb } from './verb';

/** Routes that go round known guards, the Dragon and where it is going, and round the unknown, when that is not much longer. */
export function safeRoutes(delve: Delve): Record<CaveId, Route> {
  const { state } = delve;
  const shunned = new Set(
    state.creatures
      .filter((one) => (one.roams ? one.spotted : delve.cave(one.cave).known > Known.nothing))
      .flatMap((one) => [one.cave, one.heading]),
  );
  const toll = (cave: CaveId): number => (shunned.has(cave) ? 3 : delve.cave(cave).known === Known.nothing ? 1.5 : 1);
  return routesFrom(delve.tunnels.exits, state.cave, toll);
}

/** Old news: a cave seen before, what was left in it, and the sounds of guards who never move. */
function isRoutine(event: CavernsEvent): boolean {
  if (event.type !== 'cues') return ['place', 'spotted', 'relit', 'slipped', 'noise'].includes(event.type);
  return event.cues.every(({ sign }) => sign !== 'footsteps' && sign !== 'whistling' && sign !== 'heat');
}

function journey(delve: Delve, goal: CaveId): void {
  const { state } = delve;
  for (let way = safeRoutes(delve)[goal]?.first; way; way = safeRoutes(delve)[goal]?.first) {
    const isNew = delve.cave(way.to).known < Known.visited;
    leaveBy(delve, way.direction);
    if (isNew || state.cave !== way.to || !delve.events.every(isRoutine)) return;
    const next = safeRoutes(delve)[goal]?.first;
    if (next && leavingDoubt(delve, next.direction)) return;
  }
}

export const travel: Verb = {
  phases: ['free'],
  choices(delve: Delve): Choice[] {
    const routes = safeRoutes(delve);
    // The way out heads the list, and the rest follow nearest first.
    const rank = ({ id }: Cave): number => (id === delve.entrance ? 0 : (routes[id] as Route).length);
    return delve.setup.content.map.caves
      .filter(({ id }) => delve.cave(id).known >= Known.visited)
      .sort((a, b) => rank(a) - rank(b))
      .flatMap(({ id, name }) => {
        const { first, length } = routes[id] as Route;
        if (!first) return [];
        return {
          command: `travel ${name.toLowerCase()}`,
          label: `${id} ${name}`,
          detail: `${counted(length, 'tunnel')}, about ${oilFor(length)} oil.${id === delve.entrance ? ' The way out.' : ''}`,
          doubt: () => leavingDoubt(delve, first.direction),
          act: () => journey(delve, id),
        };
      });
  },
  refusal: () => 'You can travel only to another cave that you have visited.',
};
