// The quietest way to a square, by what a view shows.
import { type Area, around, holds, nowhere, union } from '../engine/area';
import { ALL_SQUARES, bearing, type Direction, isEdge, neighboursOf, type Square, stepsApart } from '../engine/grid';
import { GROUND, type GroundKind } from '../engine/ground';
import { BLOCKED, Distances } from '../engine/paths';
import { isCreature, kindSeenAt, type View } from '../engine/view';

/** A square, or `unknown` to explore, which follows the way out once one is marked. */
export type Goal = Square | 'unknown';

/** A walk goes well out of its way to keep from being noticed, or from picking something up. */
const DETOUR = 30;
/** Besides what monsters keep out of: ways out, and what is a trap to the player alone. */
const SHUNNED: GroundKind[] = ['door', 'edge', 'gas', 'snare'];
/** The paces that exploring keeps from where a monster is about to be, so that it doesn't end under a blow. */
const BERTH = { moving: 2, roused: 3 };

/** What ending the next move on a square would bring about, if anything: the worst of it. */
export function dangerAt(view: View, square: Square): 'struck' | 'met' | 'noticed' | 'heard' | null {
  const isMarked = (kind: string): boolean => view.portents.some((each) => each.at === square && each.kind === kind);
  if (isMarked('blow')) return 'struck';
  if (holds(view.watched, square)) return 'noticed';
  if (isMarked('step')) return 'met';
  return isMarked('noise') ? 'heard' : null;
}

const isUnknown = (view: View, square: Square): boolean => !isEdge(square) && kindSeenAt(view, square) === 'unknown';

/** Whether a step there would do no more than move the player. */
export function isPassable(view: View, square: Square): boolean {
  const { footing, isHazard } = GROUND[kindSeenAt(view, square)];
  return footing === 'open' && !isHazard && !view.figures.some((each) => each.at === square && isCreature(each));
}

function tollOf(view: View, square: Square, goal: Goal): number {
  if (square === view.player) return 1;
  const kind = kindSeenAt(view, square);
  const things = view.figures.filter((each) => each.at === square && each.kind !== 'clue');
  const isShunned = SHUNNED.includes(kind) || GROUND[kind].needsCare;
  if (!isPassable(view, square) || isShunned || things.some((each) => each.kind === 'exit')) return BLOCKED;
  if (kind === 'unknown' && (goal === 'unknown' || isEdge(square))) return BLOCKED;
  const isRisky = dangerAt(view, square) !== null;
  if (isRisky && goal === 'unknown') return BLOCKED;
  return (kind === 'unknown' ? 2 : 1 + GROUND[kind].noise) + (isRisky || things.length > 0 ? DETOUR : 0);
}

function berthsIn({ figures, portents }: View): Area {
  return figures
    .filter(({ kind }) => kind === 'monster')
    .flatMap(({ at, name, mood }) => {
      const steps = portents.filter(({ kind, by }) => kind === 'step' && by === name).map((step) => step.at);
      if (mood !== 'alert' && mood !== 'searching') return steps.map((step) => around(step, BERTH.moving));
      return (steps.length > 0 ? steps : [at]).map((step) => around(step, BERTH.roused));
    })
    .reduce(union, nowhere());
}

export const routeStep = ({ portents }: View): Direction | undefined =>
  portents.find(({ kind }) => kind === 'route')?.way;

export function wayTo(view: View, goal: Goal): Direction | null {
  const marked = goal === 'unknown' && routeStep(view);
  if (marked) return marked;
  const berths = goal === 'unknown' ? berthsIn(view) : nowhere();
  const isShunned = (square: Square): boolean => square !== view.player && holds(berths, square);
  const isUnexplored = (square: Square): boolean => isUnknown(view, square) && !dangerAt(view, square);
  const goals = goal === 'unknown' ? ALL_SQUARES.filter(isUnexplored) : [goal];
  return new Distances(goals, (square) => (isShunned(square) ? BLOCKED : tollOf(view, square, goal))).wayFrom(
    view.player,
  );
}

const isAllKnown = (view: View): boolean =>
  !ALL_SQUARES.some(
    (square) => isUnknown(view, square) && neighboursOf(square).some((next) => kindSeenAt(view, next) === 'floor'),
  );

/** Where all the ground is known, exploring leads to the nearest thing that lies there. */
export function nearestFind(view: View): Square | undefined {
  if (routeStep(view) || !isAllKnown(view)) return undefined;
  const finds = view.figures.filter(({ kind }) => kind === 'item' || kind === 'treasure').map(({ at }) => at);
  return finds
    .filter((at) => wayTo(view, at))
    .sort((a, b) => stepsApart(view.player, a) - stepsApart(view.player, b))[0];
}

/** The name of whoever, or whatever trap, keeps a walk off a square that feet could cross. */
function obstacleAt(view: View, square: Square): string | undefined {
  const creature = view.figures.find((each) => each.at === square && isCreature(each));
  if (creature) return creature.name;
  const kind = kindSeenAt(view, square);
  const { footing, name } = GROUND[kind];
  const isGround = footing === 'open' && !isEdge(square) && kind !== 'door';
  return isGround && tollOf({ ...view, figures: [] }, square, square) === BLOCKED ? name : undefined;
}

/** The first obstacle on the way that would otherwise lead to a goal. */
function blockOn(view: View, goal: Square): { at: Square; name: string } | undefined {
  const path = new Distances([goal], (square) => (obstacleAt(view, square) ? DETOUR : tollOf(view, square, goal)))
    .pathFrom(view.player)
    .slice(0, -1);
  return path.flatMap((at) => {
    const name = obstacleAt(view, at);
    return name ? { at, name } : [];
  })[0];
}

export function whyNoWay(view: View, goal: Goal): string {
  if (goal !== 'unknown') {
    const block = blockOn(view, goal);
    return block
      ? `The way is blocked: ${block.name}, ${bearing(view.player, block.at)}.`
      : 'You know of no way there.';
  }
  const isWatched =
    !isAllKnown(view) && (view.portents.length > 0 || berthsIn(view).some(Boolean) || view.watched.some(Boolean));
  return isWatched ? 'You can explore no further unnoticed.' : 'There is nothing left to explore here.';
}
