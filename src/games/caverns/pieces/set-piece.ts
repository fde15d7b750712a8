import * as v from 'valibot';
import { SKILLS } from '../../../engine/game';
import { DIRECTIONS, neighboursOf, type Square, squareAt, xOf, yOf } from '../../../engine/grid';
import { GROUND, GROUND_KINDS, type GroundKind, kindOf } from '../../../engine/ground';
import { BLOCKED, Distances, UNREACHABLE } from '../../../engine/paths';
import { TEXT } from '../../../engine/schemas';
import { listed } from '../../../engine/words';
import type { MonsterType } from '../content/creatures';
import { FEATURES } from '../map/cave-map';

/** The largest drawing that leaves room to walk all round it. */
export const LARGEST_PIECE = 14;
export const GUARD = 'guard';
/** The marks for what lies on the floor of a piece with no guard. */
export const FINDS: Record<'loot' | 'charm' | 'notes', string> = { loot: '$', charm: '&', notes: '!' };

const groundKind = v.picklist(GROUND_KINDS);

const postSchema = v.object({
  /** Its digit in the plan. */
  mark: v.pipe(v.string(), v.regex(/^[1-9]$/)),
  /** `guard`, or the name of a minion or a beast. */
  who: TEXT,
  facing: v.picklist(DIRECTIONS),
  on: groundKind,
  asleep: v.boolean(),
  /** The letters that it walks to in turn, before coming back. */
  walks: v.array(v.string()),
  /** The lowest skill level at which it is there. */
  from: v.picklist(SKILLS),
});

export const setPieceSchema = v.object({
  name: TEXT,
  /** The names of the monsters that it was built for; none for a cache, a shrine or an annex. */
  guards: v.array(TEXT),
  /** It has no cave of its own, but is joined to the flank of a guard's piece. */
  isAnnex: v.boolean(),
  features: v.array(v.picklist(FEATURES)),
  /** What the player is told on first coming in. */
  sight: TEXT,
  plan: v.pipe(v.array(v.pipe(v.string(), v.maxLength(LARGEST_PIECE))), v.maxLength(LARGEST_PIECE)),
  posts: v.array(postSchema),
  /** Letters that stand for one of several kinds of ground, the same all over the plan. */
  choices: v.array(v.object({ mark: v.string(), among: v.pipe(v.array(groundKind), v.nonEmpty()) })),
});

export type SetPiece = v.InferOutput<typeof setPieceSchema>;
export type PiecePost = SetPiece['posts'][number];

/** A waypoint is plain floor. */
const isWaypoint = (mark: string): boolean => /^[a-f]$/.test(mark);

/** The kinds of ground that a mark may stand for. Waypoints and finds are on floor, and so is a gap in the plan. */
export function groundsOf({ posts, choices }: SetPiece, mark: string): GroundKind[] {
  const post = posts.find((each) => each.mark === mark);
  const drawn = kindOf(mark);
  return post
    ? [post.on]
    : (choices.find((each) => each.mark === mark)?.among ?? [drawn === 'unknown' ? 'floor' : drawn]);
}

const UNDRAWABLE: GroundKind[] = ['unknown', 'edge', 'boards', 'door', 'fire', 'smoke'];

export const isDrawable = (kind: GroundKind): boolean => !UNDRAWABLE.includes(kind);

/** Where a flaw lies: a row of the plan, the line that explains a mark, or a label. */
type PieceFlaw = [where: { row: number } | { label: string }, problem: string];

function flawOfPlan({ plan, posts, choices, guards, isAnnex }: SetPiece): PieceFlaw | undefined {
  const finds = guards.length === 0 && !isAnnex ? Object.values(FINDS) : [];
  const explained = new Set([' ', ...finds, ...[...posts, ...choices].map(({ mark }) => mark)]);
  for (const [row, marks] of plan.entries()) {
    const stray = [...marks].find((mark) => !explained.has(mark) && !isWaypoint(mark) && !isDrawable(kindOf(mark)));
    if (stray) return [{ row }, `"${stray}" is no kind of ground, and no line below the plan explains it`];
  }
}

/**
 * A square that can't be walked to from outside, however the choices fall. A fixture is no bar, since walking into it
 * clears it. A guard's piece must hold together without its planks, or dropping them would end the puzzle.
 */
export function flawOfWays(piece: SetPiece): PieceFlaw | undefined {
  const { plan, guards } = piece;
  const isPassable = (kind: GroundKind): boolean =>
    kind === 'plank' ? guards.length === 0 : ['open', 'fixture'].includes(GROUND[kind].footing);
  const passable = new Map([...new Set(plan.join(''))].map((mark) => [mark, groundsOf(piece, mark).map(isPassable)]));
  // The plan lies one square in from the corner, so that there is a way round it.
  const ways = new Distances([0], (square) =>
    passable.get(plan[yOf(square) - 1]?.[xOf(square) - 1] ?? '')?.includes(false) ? BLOCKED : 1,
  );
  const isReached = (square: Square): boolean => neighboursOf(square).some((next) => ways.from(next) < UNREACHABLE);
  for (const [row, marks] of plan.entries()) {
    const x = [...marks].findIndex(
      (mark, x) => passable.get(mark)?.includes(true) && !isReached(squareAt(x + 1, row + 1)),
    );
    const planks = guards.length > 0 && plan.join('').includes(GROUND.plank.mark) ? ', once the planks are gone' : '';
    if (x >= 0)
      return [{ row }, `square ${x + 1} of this row, "${marks[x]}", can't be walked to from outside${planks}`];
  }
}

function flawOfPost({ plan, guards }: SetPiece, post: PiecePost, monsters: readonly MonsterType[]): string | undefined {
  const count = (mark: string): number => plan.join('').split(mark).length - 1;
  const unplaced = [post.mark, ...post.walks].find((mark) => count(mark) !== 1);
  if (unplaced) return `"${unplaced}" must stand in the plan exactly once`;
  if (GROUND[post.on].footing !== 'open') return `nobody can stand on ${GROUND[post.on].name}`;
  const named = (wanted: string): string[] => monsters.filter(({ role }) => role === wanted).map(({ name }) => name);
  const cast = [...(guards.length > 0 ? [GUARD, ...named('minion')] : []), ...named('beast')];
  if (!cast.includes(post.who)) return `"${post.who}" must be ${listed(cast, 'or')}`;
}

/** What would keep a set piece from being built, if anything. */
export function flawOfPiece(piece: SetPiece, monsters: readonly MonsterType[]): PieceFlaw | undefined {
  const big = monsters.filter(({ role }) => role === 'brute' || role === 'dragon').map(({ name }) => name);
  const stranger = piece.guards.find((name) => !big.includes(name));
  if (stranger) return [{ label: 'guard' }, `the guard must be ${listed(big, 'or')}, not "${stranger}"`];
  if (piece.plan.length === 0) return [{ label: 'plan' }, 'the plan must be drawn on the lines below this one'];
  if (piece.guards.length > 0 && piece.posts.filter(({ who }) => who === GUARD).length !== 1)
    return [{ label: 'plan' }, 'exactly one post must be the guard'];
  const extra = piece.isAnnex && (piece.posts[1] ?? piece.choices[0] ?? piece.posts.find(({ walks }) => walks[0]));
  if (extra) return [{ label: extra.mark }, 'an annex has no choices, and at most one beast, which stands still'];
  const guard = piece.posts.find(({ who }) => who === GUARD);
  if (guard && guard.from !== SKILLS[0]) return [{ label: guard.mark }, 'the guard is there at every skill level'];
  for (const post of piece.posts) {
    const problem = flawOfPost(piece, post, monsters);
    if (problem) return [{ label: post.mark }, problem];
  }
  return flawOfPlan(piece) ?? flawOfWays(piece);
}
