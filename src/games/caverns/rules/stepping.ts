import { beside, DIRECTIONS, type Direction, isDirection } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import { capitalise } from '../../../engine/words';
import type { Delve } from '../delve';
import { knock } from '../encounter/hazards';
import { wouldRouseAny } from '../encounter/perception';
import { spendMove, takeStep } from '../encounter/time';
import { isHarmful } from '../encounter/walking';
import type { Reason } from '../questions';
import { attacking } from './fighting';
import { leaving } from './leaving';
import { type CaveAction, type CaveVerb, isBlowMarked, selfHarmOf, whileTrading } from './verb';

function stepping(delve: Delve, way: Direction): CaveAction[] {
  const { grid, here } = delve;
  const command = `step ${way}`;
  const next = beside(delve.state.player.at, way);
  if (next === null) return [];
  const side = here.sideAt(next);
  if (side) return [leaving(delve, command, side)];
  const blocker = delve.creatureAt(next);
  if (blocker)
    return blocker.isHostile && blocker.canBeFoughtBy(delve.player) ? [attacking(delve, command, blocker, true)] : [];
  const { footing } = groundAt(grid, next);
  if (footing !== 'open' && footing !== 'fixture') return [];
  const deed = (run: Delve): void =>
    footing === 'open' ? takeStep(run, next) : spendMove(run, () => knock(run, next, way));
  const confirm = (): Reason | null =>
    footing === 'fixture' || isHarmful(delve, next) || wouldRouseAny(delve, next, true)
      ? selfHarmOf(delve, deed)
      : null;
  return [{ command, confirm, perform: () => deed(delve) }];
}

export const step: CaveVerb = {
  barred: whileTrading,
  actions: (delve) => DIRECTIONS.flatMap((way) => stepping(delve, way)),
  refusal(delve: Delve, words: string): string {
    if (!isDirection(words)) return 'Step north, south, east or west.';
    const next = beside(delve.state.player.at, words) ?? 0;
    return `${capitalise(delve.creatureAt(next)?.title ?? `the ${groundAt(delve.grid, next).name}`)} is in the way.`;
  },
};

const LONGEST_LINGER = 12;

/** Who is walking, in what mood, and which way those who stand are looking. */
const goingsOn = ({ company }: Delve): string =>
  company.map(({ data }) => `${data.mood} ${data.intent?.move ?? data.facing}`).join();

/** Why the player can't safely stay where they are, or null. */
function dangerOfStaying(delve: Delve): string | null {
  const { at } = delve.state.player;
  if (isBlowMarked(delve, at)) return 'A blow will land here. Move first.';
  return wouldRouseAny(delve, at, false) ? 'You would be noticed here. Move first.' : null;
}

function whyNoLingering(delve: Delve): string | null {
  const isWatching = delve.isFoeHere && !delve.company.some((one) => one.barsTheWay);
  return isWatching ? dangerOfStaying(delve) : 'Lingering is for watching foes who have not noticed you.';
}

/** Waits until somebody starts, stops, turns or strikes, and no longer than it is safe to. */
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
  actions: (delve) => [{ command: 'wait', perform: () => spendMove(delve) }],
  refusal: () => 'Just say wait.',
};
