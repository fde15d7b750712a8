import { type Direction, type Square, stepsApart } from '../../../engine/grid';
import { Distances } from '../../../engine/paths';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Trick } from '../events';
import type { CaveId } from '../map/cave-map';
import { Known } from '../state';
import { playersStepCost } from './pathfinding';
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

/** Just inside the tunnel that is nearest on foot. */
function boltholeOf(delve: Delve, { data }: Monster): Square {
  const { here, grid } = delve;
  const ways = new Distances([data.at], (square) => playersStepCost(delve)(grid, square));
  const thresholds = here.tunnels.map((side: Direction) => here.threshold(side));
  return thresholds.reduce((best, each) => (ways.from(each) < ways.from(best) ? each : best));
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
  shareOut(isTold ? tricks : [], helpers, state.player.at);
  const runners = helpers.filter(({ data, hasStores }) => hasStores || data.tricks.length > 0);
  for (const runner of runners) {
    const bolthole = boltholeOf(delve, runner);
    Object.assign(runner.data, { master: null, bolthole, mood: 'alert', goal: null, intent: null });
  }
  state.creatures = state.creatures.filter((one) => one.master !== id);
  if (isTold) spreadWord(delve, tricks);
  if (helpers.length > 0) delve.tell({ type: 'scattered', foes: helpers.length, runners: runners.length });
}

export function getAway(delve: Delve, { data, title }: Monster): void {
  const { state } = delve;
  state.creatures = state.creatures.filter((other) => other !== data);
  state.notorious = [...state.notorious, ...data.tricks];
  delve.tell({ type: 'escaped', foe: title, tricks: [...data.tricks] });
}
