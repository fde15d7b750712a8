import { type Area, around, holds, nowhere, union } from '../engine/area';
import { isRefusal, type Refusal } from '../engine/game';
import {
  ALL_SQUARES,
  bearing,
  beside,
  type Direction,
  isEdge,
  neighboursOf,
  type Square,
  stepsApart,
} from '../engine/grid';
import { GROUND, type GroundKind } from '../engine/ground';
import { BLOCKED, Distances } from '../engine/paths';
import type { NarratedEvent } from '../engine/run/move';
import { type Figure, isCreature, kindSeenAt, type View } from '../engine/view';

/** A square, or `unknown` to explore, which follows the way out once one is marked. */
export type Goal = Square | 'unknown';

/** A run, as it stands after each step. */
interface Walker {
  readonly view: View;
  readonly events: NarratedEvent[];
  rehearsal?(): Rehearsal | undefined;
}

/** A copy of a run, whose steps count for nothing. */
interface Rehearsal extends Walker {
  play(command: string): object;
}

/** Why a walk goes no further. */
interface Stop extends Refusal {
  /** The step that it would not take, and what would have come of it. */
  risk?: { at: Square; danger: string };
}

/** A walk goes well out of its way to keep from being noticed, or from picking something up. */
const DETOUR = 30;
/** Besides what monsters keep out of: ways out, and what is a trap to the player alone. */
const SHUNNED: GroundKind[] = ['door', 'edge', 'gas', 'snare'];
/** Dodging a patrol can lead to and fro for ever. */
const MOST_VISITS = 3;
/** The paces that exploring keeps from where a monster is about to be, so that it doesn't end under a blow. */
const BERTH = { moving: 2, roused: 3 };
/** One more than the greatest reading that a square can show. */
const TOO_FAINT = 10;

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
function isPassable(view: View, square: Square): boolean {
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

const routeStep = ({ portents }: View): Direction | undefined => portents.find(({ kind }) => kind === 'route')?.way;

function wayTo(view: View, goal: Goal): Direction | null {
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
function nearestFind(view: View): Square | undefined {
  if (routeStep(view) || !isAllKnown(view)) return undefined;
  const finds = view.figures.filter(({ kind }) => kind === 'item' || kind === 'treasure').map(({ at }) => at);
  return finds
    .filter((at) => wayTo(view, at))
    .sort((a, b) => stepsApart(view.player, a) - stepsApart(view.player, b))[0];
}

/** A clue that comes with every step, such as a hum, is news only the first time. */
function isNews(before: Walker, after: Walker): boolean {
  const isFamiliar = ({ type, tone }: NarratedEvent): boolean =>
    tone === 'quiet' || (tone === 'cue' && before.events.some((event) => event.type === type));
  const isKnown = ({ name, kind }: Figure): boolean =>
    kind === 'clue' || before.view.figures.some((old) => old.name === name);
  return after.events.some((event) => event.text && !isFamiliar(event)) || !after.view.figures.every(isKnown);
}

/** The paces that a clue reads on the player's square. */
function readingOf({ figures, player }: View): number {
  const clue = figures.find(({ at, kind, glyph }) => at === player && kind === 'clue' && /\d/.test(glyph));
  return clue ? Number(clue.glyph) : TOO_FAINT;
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

function whyNoWay(view: View, goal: Goal): string {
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

function* stepsTo(run: Walker, goal: Goal): Generator<string | Stop> {
  const trail: Square[] = [];
  while (run.view.player !== goal) {
    const { view, events } = run;
    const way = wayTo(view, goal);
    const next = way && beside(view.player, way);
    if (next === null || trail.filter((square) => square === next).length >= MOST_VISITS) {
      if (trail.length === 0) yield { refused: whyNoWay(view, goal) };
      else if (goal !== 'unknown') yield { refused: 'You stop: the way turns out to be blocked.' };
      return;
    }
    if (next !== goal || trail.length > 0) {
      const isRoute = goal === 'unknown' && routeStep(view);
      if (isRoute && view.figures.some((each) => each.at === next && isCreature(each)))
        return yield { refused: `You stop: the way ${way} is blocked.` };
      if (!isRoute && !isPassable(view, next)) return;
      const danger = dangerAt(view, next);
      if (danger)
        return yield { refused: `You stop: a step ${way} and you would be ${danger}.`, risk: { at: next, danger } };
    }
    yield `step ${way}`;
    trail.push(next);
    const { ending, question, counter, player } = run.view;
    if (ending || question || counter || isNews({ view, events }, run)) return;
    if (next === goal && player !== goal) return;
    if (goal === 'unknown' && readingOf(run.view) === readingOf(view) + 1)
      return yield { refused: 'You stop: the clue grows fainter this way.' };
  }
}

/** Tries a walk out, and gives a reason not to begin one that would have to stop short, or be cut short in danger. */
function whyNotSetOut(trial: Rehearsal, goal: Square): string | null {
  const start = trial.view;
  const noQuietWay = (danger: string, at: Square): string =>
    `No quiet way there: you would be ${danger} on the square ${bearing(start.player, at)}.`;
  for (const step of stepsTo(trial, goal)) {
    const result: object = typeof step === 'string' ? trial.play(step) : step;
    if (!isRefusal(result)) continue;
    const { refused, risk }: Stop = result;
    if (risk) return noQuietWay(risk.danger, risk.at);
    return trial.view === start ? refused : 'No way there just now: somebody would get in your way.';
  }
  const { view } = trial;
  const isCutShort = view !== start && view.place.name === start.place.name && stepsApart(view.player, goal) > 1;
  const danger = isCutShort && dangerAt(view, view.player);
  return danger ? noQuietWay(danger, view.player) : null;
}

/**
 * The steps of a walk, by the quietest known way. The caller plays each before asking for the next, and gives up if one
 * is refused. It ends at the goal or when something new happens, or else with its reason for going no further, which
 * comes before any step if the walk can be rehearsed.
 * It never takes a risk, works a fixture or starts a fight, unless it was sent to that square from the one beside it.
 */
export function* walk(run: Walker, asked: Goal): Generator<string | Refusal> {
  const goal = asked === 'unknown' ? (nearestFind(run.view) ?? asked) : asked;
  const trial = goal !== 'unknown' && stepsApart(run.view.player, goal) > 1 && run.rehearsal?.();
  const refused = trial && whyNotSetOut(trial, goal);
  if (refused) yield { refused };
  else yield* stepsTo(run, goal);
}
