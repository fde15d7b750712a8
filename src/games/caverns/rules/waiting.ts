import { stepsApart } from '../../../engine/grid';
import { kindAt } from '../../../engine/ground';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { isBesideKeeper } from '../encounter/keeper';
import { wouldRouseAny } from '../encounter/perception';
import { spendMove } from '../encounter/time';
import { type CaveVerb, isBlowMarked, selfHarmOf, whileTrading } from './verb';

const LONGEST_LINGER = 16;
/** Within so many paces, every step of a foe is news. */
const CLOSE = 2;

/** What it is about, and on what ground. A slow walker's pauses, and the turns of its way, are no news. */
function doingsOf({ grid, state }: Delve, { data, isBig }: Monster): string {
  const { mood, goal, leg, at, facing, post } = data;
  const isStanding = at === (goal ?? post?.at);
  const isClose = stepsApart(at, state.player.at) <= CLOSE;
  return `${mood} ${goal} ${leg} ${isStanding && facing} ${isClose && at} ${(isBig || goal !== null) && kindAt(grid, at)}`;
}

const goingsOn = (delve: Delve): string => delve.company.map((one) => doingsOf(delve, one)).join();

/** Why the player can't safely stay where they are, or null. */
function dangerOfStaying(delve: Delve): string | null {
  const { at } = delve.state.player;
  if (isBlowMarked(delve, at)) return 'A blow will land here. Move first.';
  return wouldRouseAny(delve, at, false) ? 'You would be noticed here. Move first.' : null;
}

const whyNoLingering = (delve: Delve): string | null =>
  delve.isFoeHere ? dangerOfStaying(delve) : 'Lingering is for watching foes, and there are none here.';

/** Waits until somebody sets out, arrives, comes close or strikes, and no longer than it is safe to. */
function lingerIn(delve: Delve): void {
  const [before, told] = [goingsOn(delve), delve.events.length];
  for (let left = LONGEST_LINGER; left > 0; left--) {
    spendMove(delve);
    const isNews = delve.events.length > told || goingsOn(delve) !== before;
    if (isNews || dangerOfStaying(delve)) return;
  }
}

export const linger: CaveVerb = {
  barred: whileTrading,
  actions: (delve) => (whyNoLingering(delve) ? [] : [{ command: 'linger', perform: () => lingerIn(delve) }]),
  refusal: (delve) => whyNoLingering(delve) ?? 'Just say linger.',
};

export const wait: CaveVerb = {
  barred: whileTrading,
  actions: (delve) => [
    {
      command: 'wait',
      confirm: () => (isBesideKeeper(delve) ? selfHarmOf(delve, spendMove) : null),
      perform: () => spendMove(delve),
    },
  ],
  refusal: () => 'Just say wait.',
};
