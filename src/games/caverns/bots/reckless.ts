import type { Advice } from '../../../engine/game';
import { oddsOf } from '../../../engine/odds';
import { Delve } from '../delve';
import { prospectOf } from '../encounter/walking';
import { routesFrom, type Tunnel } from '../map/routes';
import { outlookOf } from '../outlook';
import { blightToll } from '../rules/blights';
import { targetsOf } from '../rules/fighting';
import { priceOfLeaving } from '../rules/leaving';
import type { Knowledge } from '../view/knowledge';
import { collecting, eating, shopping, tending } from './chores';
import { errandsOf, nearest } from './quest';

/** How many tunnels a certain death is worth avoiding. */
const DEATH_COST = 60;
/** It fights whatever else it meets at these odds. */
const EASY = 0.97;

function charging(delve: Delve, knowledge: Knowledge): Advice {
  const { state, tunnels } = delve;
  const chore = delve.company.every((one) => !one.isHostile || one.isRunner) && collecting(delve, true);
  if (chore) return chore;
  const lair = delve.player.canFaceDragon ? undefined : delve.dragon?.data.cave;
  const routes = routesFrom(
    tunnels.exits,
    state.cave,
    (next, nth) => (next === lair ? 4 : 1) + blightToll(delve, next, nth),
  );
  const errands = errandsOf(delve, knowledge, (foe) => (1 - outlookOf(delve, foe, null)) * DEATH_COST);

  const [victim] = targetsOf(delve);
  const terms = victim?.isHostile ? prospectOf(delve, victim) : null;
  const chance = terms ? oddsOf(terms.duel).win : 0;
  const isErrand = nearest(errands, routes)?.cave === state.cave;
  if (terms && (isErrand || chance >= EASY || priceOfLeaving(delve, state.back).wound >= state.player.health)) {
    return (chance < EASY && eating(delve, 3, 'Health helps.')) || { command: 'attack', reason: 'It is there.' };
  }
  const errand = nearest(
    errands.filter(({ cave }) => cave !== state.cave),
    routes,
  );
  const way = (errand && routes[errand.cave]?.first) ?? (tunnels.from(state.cave)[0] as Tunnel);
  if (priceOfLeaving(delve, way.direction).barredBy) return { command: 'attack', reason: 'It is in the way.' };
  return { command: `go ${way.direction}`, reason: errand?.reason ?? 'Onward.' };
}

/** Plays to win with letters alone: it takes the weakest guard first, and walks straight up to it. */
export function reckless(knowledge: Knowledge): Advice {
  const delve = new Delve(knowledge.setup, knowledge.state);
  if (delve.state.question) return { command: 'yes', reason: 'Never mind the odds.' };
  return shopping(delve) ?? tending(delve) ?? charging(delve, knowledge);
}
