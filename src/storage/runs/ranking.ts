import type { Mark } from '../../engine/run/move';
import type { Run } from '../../engine/run/run';
import { dailySeed, isDaily } from '../../engine/run/setup';
import { firstAttempt } from './history';
import { howSeen } from './seen-seeds';

/** Midnight may come between choosing today's run and starting it. */
const DAILY_GRACE = 3_600_000;

export const WHY_UNRANKED = {
  retry: "You have played this seed before, so this attempt won't rank.",
  'daily retry': "You have begun this daily run before, so this attempt won't rank.",
  helped: `"world" or "solve" has shown you this seed, so this attempt won't rank.`,
  'not the daily': "A daily seed ranks only on its own day and its own map, so this attempt won't.",
};
type StartingMark = Mark & keyof typeof WHY_UNRANKED;

const retryOf = ({ setup }: Run): StartingMark => (isDaily(setup.seed) ? 'daily retry' : 'retry');

/** Whether a run begun now has a daily seed, but on another day or with a map of the player's choosing. */
function isOffDaily({ setup: { seed, map } }: Run, now: Date): boolean {
  const todays = [dailySeed(now), dailySeed(new Date(now.getTime() - DAILY_GRACE))];
  return isDaily(seed) && (map !== undefined || !todays.includes(seed));
}

/** What keeps a run that is begun now from ranking, if anything. */
export function markAtStart(run: Run, now: Date): StartingMark | undefined {
  if (isOffDaily(run, now)) return 'not the daily';
  const seen = howSeen(run.setup.game, run.rules, run.setup.seed);
  if (seen.includes('begun')) return retryOf(run);
  return seen.includes('revealed') ? 'helped' : undefined;
}

/**
 * What keeps a run that has just been decided from ranking, if anything. An earlier attempt may have been out of sight
 * at the start: begun in the same instant, or on another machine. And the seed may have been revealed since.
 */
export function markAtEnd(run: Run, started: string): Mark | undefined {
  const first = firstAttempt(run.setup, run.rules);
  if (first && first.started < started) return retryOf(run);
  return howSeen(run.setup.game, run.rules, run.setup.seed).includes('revealed') ? 'helped' : undefined;
}
