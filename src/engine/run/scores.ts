import * as v from 'valibot';
import { GAME_IDS, type GameId, SKILLS, type Skill } from '../game';
import { scoreOf } from '../view';
import { MARKS } from './move';
import type { Run } from './run';
import { SETUP } from './setup';
import { OUTCOME } from './view-schema';

/** How far a run has got. Each save holds this, so that listing a run doesn't mean going through its moves. */
export const STANDING = v.object({
  moves: v.number(),
  /** A room can be won and still go on, so this may be `won` before the run is finished. */
  outcome: OUTCOME,
  finished: v.boolean(),
  /** How it ended, or where it stands. */
  cause: v.string(),
  /** Null until it is finished. */
  score: v.nullable(v.number()),
});

export const SUMMARY = v.object({
  ...v.pick(SETUP, ['game', 'seed', 'skill', 'name']).entries,
  hero: v.boolean(),
  marks: v.array(v.picklist(MARKS)),
  /** ISO times. */
  started: v.string(),
  saved: v.string(),
  ...STANDING.entries,
});
export type Summary = v.InferOutput<typeof SUMMARY>;

export interface PastRun extends Summary {
  id: string;
  path: string;
  /** Why it doesn't rank, in a word or two; null if it does. */
  unranked: string | null;
}

export interface ScoreTable {
  game: GameId;
  skill: Skill;
  /** Heroes bring gifts, so they rank apart. */
  hero: boolean;
  /** The best first. */
  runs: PastRun[];
}

export function standingOf({ view: { outcome, ending, place }, moves }: Run): v.InferOutput<typeof STANDING> {
  return {
    moves,
    outcome,
    finished: ending !== null,
    cause: ending?.cause ?? place.name,
    score: ending && scoreOf(ending),
  };
}

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Says which runs rank, and puts the latest played first. */
export const ranked = (runs: Omit<PastRun, 'unranked'>[]): PastRun[] =>
  runs.map((run) => ({ ...run, unranked: run.marks[0] ?? null })).sort((a, b) => byText(b.saved, a.saved));

/** A table for each game and skill level that has a ranked result. A tie goes to whoever got there first. */
export function scoreTables(runs: PastRun[]): ScoreTable[] {
  const best = runs
    .filter((run) => run.unranked === null && run.outcome !== 'playing')
    .sort((a, b) => (b.score ?? 0) - (a.score ?? 0) || byText(a.saved, b.saved));
  return GAME_IDS.flatMap((game) => SKILLS.flatMap((skill) => [false, true].map((hero) => ({ game, skill, hero }))))
    .map((table) => ({
      ...table,
      runs: best.filter((run) => run.game === table.game && run.skill === table.skill && run.hero === table.hero),
    }))
    .filter((table) => table.runs.length > 0);
}
