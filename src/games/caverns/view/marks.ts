import { type Area, around, nowhere, overlap, squaresOf, union, where, without } from '../../../engine/area';
import { type Square, wayTowards } from '../../../engine/grid';
import { groundAt, isOpen } from '../../../engine/ground';
import type { Portent } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { groundWhere, openGround } from '../encounter/areas';
import { hearersOfStep, heedOf, wouldRouse } from '../encounter/perception';
import { carryOutIntents } from '../encounter/time';

/** The open squares where ending the next move would rouse somebody. */
export function watchedIn(delve: Delve): Area {
  const { at } = delve.state.player;
  const open = openGround(delve);
  let watched = nowhere();
  for (const monster of delve.company) {
    if (monster.isAlert || monster.isSenseless) continue;
    const inDoubt = without(overlap(heedOf(monster), open), watched);
    const more = where(inDoubt, (square) => wouldRouse(delve, monster, square, square !== at));
    watched = union(watched, more);
  }
  return watched;
}

function stepsOf({ data, name }: Monster): Portent[] {
  const squares = data.intent?.move === 'walk' ? data.intent.squares : [];
  const steps = squares.map(
    (at, index): Portent => ({ at, kind: 'step', by: name, way: wayTowards(squares[index - 1] ?? data.at, at) }),
  );
  const goal = data.bolthole ?? (data.mood === 'searching' ? data.goal : null);
  return goal !== null && goal !== data.at ? [...steps, { at: goal, kind: 'goal', by: name }] : steps;
}

/**
 * The monsters' half of the move is played on a fork, with the player out of the way, to find all that it will strike.
 * A square comes once for each blow.
 */
export function struckIn(delve: Delve): Square[] {
  if (!delve.company.some(({ data }) => data.intent)) return [];
  const trial = delve.fork();
  trial.state.player.at = 0;
  carryOutIntents(trial);
  return trial.struck;
}

function blowsIn(delve: Delve, struck: Square[]): Portent[] {
  const movers = delve.company.filter(({ data }) => data.intent);
  const culprit = (at: Square): Monster | undefined =>
    movers.find(({ data }) => data.intent?.move !== 'walk' && data.intent?.squares.includes(at));
  return [...new Set(struck)]
    .filter((at) => isOpen(delve.grid, at))
    .map((at) => ({
      at,
      kind: 'blow',
      by: (culprit(at) ?? movers.find((one) => one.isAflame) ?? (movers[0] as Monster)).name,
    }));
}

const loudGround = groundWhere((grid, square) => groundAt(grid, square).noise > 0);

function noisesIn(delve: Delve, watched: Area): Portent[] {
  const { footfall } = delve.player;
  const listeners = delve.company.filter((one) => !one.isAlert);
  if (listeners.length === 0) return [];
  let mayCarry = loudGround(delve);
  for (const { data, senses } of footfall > 0 ? listeners : [])
    if (senses.keenness !== null) mayCarry = union(mayCarry, around(data.at, footfall + senses.keenness));
  const portents: Portent[] = [];
  for (const at of squaresOf(without(overlap(mayCarry, openGround(delve)), watched))) {
    const [hearer] = hearersOfStep(delve, at);
    if (hearer && !delve.creatureAt(at)) portents.push({ at, kind: 'noise', by: hearer.name });
  }
  return portents;
}

export const portentsIn = (delve: Delve, watched: Area, struck: Square[]): Portent[] => [
  ...blowsIn(delve, struck),
  ...delve.company.flatMap(stepsOf),
  ...noisesIn(delve, watched),
];
