import type { Advice } from '../../../engine/game';
import { routesFrom, type Tunnel } from '../tunnels';
import type { CavernsView } from '../view/view';
import { answering, gleaning, shopping, tending } from './chores';
import { errandsOf, nearest } from './quest';

function charging({ facts: { knowledge, company } }: CavernsView): Advice {
  const { foes, challenger, exits, cave } = knowledge;
  const hostile = company.filter(
    ({ id }) => (challenger ?? id) === id && foes.some((foe) => foe.id === id && foe.role !== 'trader'),
  );
  const victim = hostile.find(({ id }) => foes.some((foe) => foe.id === id && foe.odds));
  if (victim) return { command: victim.attack, reason: 'It is there.' };
  const chore = hostile.length === 0 && gleaning(knowledge);
  if (chore) return chore;

  // It goes round only the one thing that it isn't allowed to attack.
  const lair = foes.find((foe) => !foe.odds)?.cave;
  const routes = routesFrom(exits, cave, (next) => (next === lair ? 4 : 1));
  const errand = nearest(
    errandsOf(knowledge, () => 0).filter((one) => one.cave !== cave),
    routes,
  );
  const way = (errand && routes[errand.cave]?.first) ?? (exits[cave]?.[0] as Tunnel);
  return { command: `go ${way.direction}`, reason: errand?.reason ?? 'Onward.' };
}

/** Plays to win, with the careful bot's shopping, gear and food, but walks straight up to whatever it meets. */
export function reckless(view: CavernsView): Advice {
  const { knowledge } = view.facts;
  return answering(knowledge, shopping(view) ?? tending(knowledge) ?? charging(view));
}
