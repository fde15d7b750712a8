import { counted } from '../../../engine/words';
import type { Delve } from '../delve';
import type { CavernsEvent } from '../events';
import { BURN, oilFor } from '../lantern';
import type { Cave, CaveId } from '../map/cave-map';
import { type Route, routesFrom, type Tunnel } from '../map/routes';
import type { Reason } from '../questions';
import { Known } from '../state';
import { endsQuest } from './arrival';
import { blightToll, oilThrough } from './blights';
import { leaveBy, reasonNotToLeave } from './leaving';
import { type CaveAction, type CaveVerb, whileTrading } from './verb';

/** The caves where the Dragon is known to be, or to be going. */
export function dragonsCaves(delve: Delve): CaveId[] {
  const dragon = delve.dragon?.data;
  return dragon?.spotted ? [dragon.cave, ...(dragon.heading ? [dragon.heading] : [])] : [];
}

/** Routes that go far round the Dragon, and round known guards, floods and the unknown when that is not much longer. */
function safeRoutes(delve: Delve): Record<CaveId, Route> {
  const dreaded = dragonsCaves(delve);
  const foes = delve.creatures.filter(
    ({ data, isHostile, sign }) =>
      isHostile && (data.roams ? data.spotted : delve.cave(data.cave).known >= (sign ? Known.heard : Known.visited)),
  );
  const shunned = new Set(foes.map(({ data }) => data.cave));
  const toll = (cave: CaveId, nth: number): number =>
    blightToll(delve, cave, nth) +
    (dreaded.includes(cave) ? 8 : shunned.has(cave) ? 3 : delve.cave(cave).known === Known.nothing ? 1.5 : 1);
  return routesFrom(delve.tunnels.exits, delve.state.cave, toll);
}

/** Old news: a cave seen before, what was left in it, and the sounds of guards who never move. */
function isRoutine(event: CavernsEvent): boolean {
  if (event.type !== 'cues') return ['place', 'spotted', 'relit', 'slipped', 'stone', 'fallen'].includes(event.type);
  return event.cues.every(({ sign }) => !['footsteps', 'whistling', 'whetstone', 'heat'].includes(sign));
}

function reasonNotToTake(delve: Delve, { to, direction }: Tunnel): Reason | null {
  const reason = reasonNotToLeave(delve, direction);
  return (
    reason ?? (dragonsCaves(delve).includes(to) ? { about: 'dragon-ahead', cave: delve.tunnels.cave(to).name } : null)
  );
}

function journey(delve: Delve, goal: CaveId): void {
  const { state } = delve;
  for (let way = safeRoutes(delve)[goal]?.first; way; ) {
    const isNew = delve.cave(way.to).known < Known.visited;
    leaveBy(delve, way.direction);
    if (isNew || state.cave !== way.to || !delve.events.every(isRoutine)) return;
    way = safeRoutes(delve)[goal]?.first;
    if (way && reasonNotToTake(delve, way)) return;
  }
}

function travelling(delve: Delve, { id, name }: Cave, { first, caves }: Route): CaveAction[] {
  const { length } = caves;
  if (!first) return [];
  const oil = oilThrough(delve, caves);
  const most = oil - oilFor(length) + length * BURN[1];
  const isShort = most >= delve.state.player.oil && !(length === 1 && endsQuest(delve, id));
  return [
    {
      command: `travel ${name.toLowerCase()}`,
      label: `${id} ${name}`,
      detail: `${counted(length, 'tunnel')}, about ${oil} oil.${id === delve.entrance ? ' The way out.' : ''}`,
      care: 'named',
      confirm: () => reasonNotToTake(delve, first) ?? (isShort ? { about: 'short-of-oil', oil: most } : null),
      perform: () => journey(delve, id),
    },
  ];
}

export const travel: CaveVerb = {
  barred: whileTrading,
  actions(delve: Delve): CaveAction[] {
    const routes = safeRoutes(delve);
    // The way out heads the list, and the rest follow nearest first.
    const rank = ({ id }: Cave): number => (id === delve.entrance ? 0 : (routes[id] as Route).caves.length);
    return delve.setup.content.map.caves
      .filter(({ id }) => delve.cave(id).known >= Known.visited && routes[id])
      .sort((a, b) => rank(a) - rank(b))
      .flatMap((cave) => travelling(delve, cave, routes[cave.id] as Route));
  },
  refusal: () => 'You can travel only to another cave that you have visited.',
};
