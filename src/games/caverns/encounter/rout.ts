import { type Direction, type Square, stepsApart } from '../../../engine/grid';
import { Distances } from '../../../engine/paths';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Trick } from '../events';
import type { CaveId } from '../map/cave-map';
import { Known } from '../state';
import { nextStep, playersStepCost } from './pathfinding';
import { hasHearers, heedsWord, knownTricks } from './word';

// When a guard falls, its helpers run with the word and the stores, and can be run down.

/** So many camps are kept on the map, so that there is a choice of the next. */
const IN_VIEW = 2;
/** The most tricks that one camp's runners carry. */
const MOST_NEWS = 2;

/** A fallen camp gives away the nearest others. */
function revealCamps(delve: Delve): void {
  const { tunnels, state } = delve;
  const distance = (cave: CaveId): number => tunnels.distance(state.cave, cave);
  const camps = delve.creatures.filter((one) => one.has('learns') && delve.isGuard(one)).map(({ data }) => data.cave);
  const hidden = camps.filter((cave) => delve.cave(cave).known < Known.scouted);
  const wanted = Math.max(0, IN_VIEW - (camps.length - hidden.length));
  const shown = hidden.sort((a, b) => distance(a) - distance(b)).slice(0, wanted);
  for (const cave of shown) delve.learn(cave, Known.scouted);
  if (shown.length > 0) delve.tell({ type: 'tracks', caves: shown.map((cave) => tunnels.cave(cave).name) });
}

const canReach = (delve: Delve, runner: Monster, goal: Square): boolean =>
  runner.data.at === goal || nextStep(delve, runner, runner.data.at, goal, []) !== null;

/** Just inside the tunnel that is nearest on foot, and by choice one that its own feet can take it to. */
function boltholeOf(delve: Delve, runner: Monster): Square {
  const { here, grid } = delve;
  const ways = new Distances([runner.data.at], (square) => playersStepCost(delve)(grid, square));
  const thresholds = here.tunnels.map((side: Direction) => here.threshold(side));
  const open = thresholds.filter((each) => canReach(delve, runner, each));
  return (open.length > 0 ? open : thresholds).reduce((best, each) =>
    ways.from(each) < ways.from(best) ? each : best,
  );
}

/** A trick each, the latest to the furthest off and the laden helper last, so that the player must choose whom to stop. */
function shareOut(tricks: readonly Trick[], helpers: Monster[], from: Square): void {
  const rank = ({ hasStores, data }: Monster): number => (hasStores ? 1 : -stepsApart(data.at, from));
  const news = tricks.slice(-MOST_NEWS).reverse();
  for (const { data } of helpers.toSorted((a, b) => rank(a) - rank(b))) data.tricks = news.splice(0, 1);
}

/** The next camp, if there is one, hears of all that worked. */
function spreadWord(delve: Delve, tricks: readonly Trick[]): void {
  const { state } = delve;
  state.word = [...state.word, tricks];
  if (hasHearers(delve)) delve.tell({ type: 'word', tricks: knownTricks(delve) });
  revealCamps(delve);
}

/** For one who has just been beaten. Those of its helpers who have nothing to run with are gone at once. */
export function rout(delve: Delve, master: Monster): void {
  const { state } = delve;
  const { id, tricks } = master.data;
  const helpers = delve.company.filter(({ data }) => data.master === id);
  const isTold = heedsWord(delve, master) && hasHearers(delve);
  shareOut(isTold ? tricks.filter((trick) => !state.notorious.includes(trick)) : [], helpers, state.player.at);
  const runners = helpers.filter(({ data, hasStores }) => hasStores || data.tricks.length > 0);
  for (const { data } of runners) Object.assign(data, { master: null, mood: 'alert', goal: null, intent: null });
  state.creatures = state.creatures.filter((one) => one.master !== id);
  // Only now, since a fellow who slept in the way is gone.
  for (const runner of runners) runner.data.bolthole = boltholeOf(delve, runner);
  if (isTold) spreadWord(delve, tricks);
  if (helpers.length > 0) delve.tell({ type: 'scattered', foes: helpers.length, runners: runners.length });
}

export function getAway(delve: Delve, { data, title }: Monster): void {
  const { state } = delve;
  state.creatures = state.creatures.filter((other) => other !== data);
  state.notorious = [...state.notorious, ...data.tricks];
  delve.tell({ type: 'escaped', foe: title, tricks: [...data.tricks] });
}

/** For when a tunnel has fallen, which may be the one that they were making for. */
export function redirectRunners(delve: Delve): void {
  for (const one of delve.company) if (one.isRunner) one.data.bolthole = boltholeOf(delve, one);
}

/** For when the player leaves. One who is cut off from every tunnel tells nobody. */
export function letRunnersGo(delve: Delve): void {
  for (const runner of delve.company.filter(({ isRunner }) => isRunner)) {
    if (canReach(delve, runner, boltholeOf(delve, runner))) getAway(delve, runner);
    else delve.state.creatures = delve.state.creatures.filter((other) => other !== runner.data);
  }
}
