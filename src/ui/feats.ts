import type { PastRun } from '../engine/run/scores';
import { isTheDaily } from '../engine/run/setup';
import { shareOf } from '../engine/vows';

const DAY = 86_400_000;

const dayOf = (dailySeed: string): number => Date.parse(dailySeed.slice('daily-'.length)) / DAY;

/** The days in a row whose daily run was played to a result, in either game. Today's may be still to come. */
export function dailyStreak(runs: readonly PastRun[], todaysSeed: string): number {
  const dailies = runs.filter(({ seed, marks, outcome }) => outcome !== 'playing' && isTheDaily(seed, marks));
  const days = new Set(dailies.map(({ seed }) => dayOf(seed)));
  const last = dayOf(todaysSeed) - Number(!days.has(dayOf(todaysSeed)));
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

/** The ranked win whose vows were worth the most, if any had vows. */
export const bestVowsKept = (runs: readonly PastRun[]): PastRun | undefined =>
  runs
    .filter(({ vows, outcome, unranked }) => vows && outcome === 'won' && unranked === null)
    .map((run) => ({ run, share: shareOf(run) }))
    .sort((a, b) => b.share - a.share)[0]?.run;
