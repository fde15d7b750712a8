import type { Advice } from '../../../engine/game';
import { Delve } from '../delve';
import { prospectOf } from '../encounter/walking';
import type { Tunnel } from '../map/routes';
import { routesFrom } from '../map/routes';
import { blightToll } from '../rules/blights';
import { targetsOf } from '../rules/fighting';
import type { Knowledge } from '../view/knowledge';
import { collecting, shopping, tending } from './chores';
import { errandsOf, nearest } from './quest';

function charging(delve: Delve, knowledge: Knowledge): Advice {
  const { state, tunnels } = delve;
  const [victim] = targetsOf(delve);
  if (victim?.isHostile && prospectOf(delve, victim)) return { command: 'attack', reason: 'It is there.' };
  const chore = !delve.company.some((one) => one.isHostile) && collecting(delve, true);
  if (chore) return chore;
  // It goes round only what it can't attack.
  const lair = delve.player.canFaceDragon ? undefined : delve.dragon?.data.cave;
  const routes = routesFrom(
    tunnels.exits,
    state.cave,
    (next, nth) => (next === lair ? 4 : 1) + blightToll(delve, next, nth),
  );
  const errand = nearest(
    errandsOf(delve, knowledge, () => 0).filter(({ cave }) => cave !== state.cave),
    routes,
  );
  const way = (errand && routes[errand.cave]?.first) ?? (tunnels.from(state.cave)[0] as Tunnel);
  return { command: `go ${way.direction}`, reason: errand?.reason ?? 'Onward.' };
}

/** Plays to win, with the careful bot's shopping, gear and food, but walks straight up to whatever it meets. */
export function reckless(knowledge: Knowledge): Advice {
  const delve = new Delve(knowledge.setup, knowledge.state);
  if (delve.state.question) return { command: 'yes', reason: 'Never mind the odds.' };
  return shopping(delve) ?? tending(delve) ?? charging(delve, knowledge);
}
