import * as v from 'valibot';
import { GAME_IDS, type GameId, SKILLS, type Skill } from '../game';
import { scoreOf } from '../view';
import { isRetry, MARKS } from './move';
import type { Played } from './recording';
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
  ...v.pick(SETUP, ['game', 'seed', 'skill', 'name', 'vows']).entries,
  hero: v.boolean(),
  /** The version that made its world, even if it has been upgraded since. */
  rules: v.number(),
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
  /** Whether it was imported. */
  friend: boolean;
  /** Why it doesn't rank, in a word or two; null if it does. */
  unranked: string | null;
}

export interface ScoreTable {
  game: GameId;
  rules: number;
  skill: Skill;
  /** Heroes bring gifts, so they rank apart. */
  hero: boolean;
  /** The best first. */
  runs: PastRun[];
}

export function standingOf({ view: { outcome, ending, place }, moves }: Played): v.InferOutput<typeof STANDING> {
  return {
    moves,
    outcome,
    finished: ending !== null,
    cause: ending?.cause ?? place.name,
    score: ending && scoreOf(ending),
  };
}

/** What every copy of a run's file has in common, however far each has been played since. */
export const identityOf = ({ started, game, skill, name, seed }: Summary): string =>
  `${started} ${game} ${skill} ${name}\n${seed}`;

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

type Listed = Omit<PastRun, 'unranked'>;

/** Of a run's copies, the one that counts is the first to be finished, or else the latest played. */
const byClaim = (a: Listed, b: Listed): number =>
  Number(b.finished) - Number(a.finished) ||
  (a.finished ? byText(a.saved, b.saved) : byText(b.saved, a.saved)) ||
  a.id.length - b.id.length;

/** Says which runs rank, and puts the latest played first. */
export function ranked(runs: Listed[]): PastRun[] {
  const seen = new Set<string>();
  const judged = runs.toSorted(byClaim).map((run) => {
    // A retry begun in the same millisecond as the first attempt is not a copy of it.
    const identity = `${run.marks.some(isRetry)} ${identityOf(run)}`;
    const isCopy = seen.has(identity);
    seen.add(identity);
    return { ...run, unranked: MARKS.find((mark) => run.marks.includes(mark)) ?? (isCopy ? 'copy' : null) };
  });
  return judged.sort((a, b) => byText(b.saved, a.saved));
}

/** A win beats any loss, even before it has its points. A tie goes to whoever got there first. */
export const byMerit = (a: PastRun, b: PastRun): number =>
  Number(b.outcome === 'won') - Number(a.outcome === 'won') ||
  (b.score ?? 0) - (a.score ?? 0) ||
  byText(a.saved, b.saved);

const byTable = (a: ScoreTable, b: ScoreTable): number =>
  GAME_IDS.indexOf(a.game) - GAME_IDS.indexOf(b.game) ||
  b.rules - a.rules ||
  SKILLS.indexOf(a.skill) - SKILLS.indexOf(b.skill) ||
  Number(a.hero) - Number(b.hero);

/** A table for each game, version of its rules and skill level that has a ranked result. */
export function scoreTables(runs: PastRun[]): ScoreTable[] {
  const tables = new Map<string, ScoreTable>();
  for (const run of runs.filter(({ unranked, outcome }) => unranked === null && outcome !== 'playing').sort(byMerit)) {
    const { game, rules, skill, hero } = run;
    tables.getOrInsert(`${game} ${rules} ${skill} ${hero}`, { game, rules, skill, hero, runs: [] }).runs.push(run);
  }
  return [...tables.values()].sort(byTable);
}
