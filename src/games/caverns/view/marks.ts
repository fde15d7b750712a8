import { type Area, around, holds, include, nowhere, squaresOf } from '../../../engine/area';
import { ALL_SQUARES, type Square, stepsApart, wayTowards } from '../../../engine/grid';
import { groundAt, isOpen } from '../../../engine/ground';
import type { Portent } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { GLARE, hearersOfStep, wouldRouse } from '../encounter/perception';
import { carryOutIntents } from '../encounter/time';

/** The open squares where ending the next move would rouse somebody. */
export function watchedIn(delve: Delve): Area {
  const { grid } = delve;
  const { at } = delve.state.player;
  const watched = nowhere();
  for (const monster of delve.company) {
    if (monster.isAlert || monster.isSenseless) continue;
    const { data, senses } = monster;
    const reach = Math.max(GLARE, senses.lit, senses.dark + 2, data.intent?.squares.length ?? 0);
    for (const square of squaresOf(around(data.at, reach))) {
      if (isOpen(grid, square) && wouldRouse(delve, monster, square, square !== at)) include(watched, square);
    }
  }
  return watched;
}

function stepsOf({ data, name }: Monster): Portent[] {
  const squares = data.intent?.move === 'walk' ? data.intent.squares : [];
  const steps = squares.map(
    (at, index): Portent => ({ at, kind: 'step', by: name, way: wayTowards(squares[index - 1] ?? data.at, at) }),
  );
  const isBound = data.mood === 'searching' && data.goal !== null && data.goal !== data.at;
  return isBound ? [...steps, { at: data.goal as Square, kind: 'goal', by: name }] : steps;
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

function noisesIn(delve: Delve, watched: Area): Portent[] {
  const { grid } = delve;
  const { footfall } = delve.player;
  const listeners = delve.company.filter((one) => !one.isAlert);
  const mayCarry = (square: Square): boolean =>
    groundAt(grid, square).noise > 0 ||
    (footfall > 0 && listeners.some(({ data }) => stepsApart(data.at, square) <= footfall + 2));
  if (listeners.length === 0) return [];
  return ALL_SQUARES.filter((square) => mayCarry(square) && isOpen(grid, square) && !holds(watched, square)).flatMap(
    (at) => {
      const [hearer] = hearersOfStep(delve, at);
      return hearer && !delve.creatureAt(at) ? { at, kind: 'noise' as const, by: hearer.name } : [];
    },
  );
}

export const portentsIn = (delve: Delve, watched: Area, struck: Square[]): Portent[] => [
  ...blowsIn(delve, struck),
  ...delve.company.flatMap(stepsOf),
  ...noisesIn(delve, watched),
];
