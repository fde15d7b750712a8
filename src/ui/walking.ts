import { isRefusal, type Refusal } from '../engine/game';
import { bearing, beside, type Square, stepsApart } from '../engine/grid';
import type { NarratedEvent } from '../engine/run/move';
import { type Figure, isCreature, type View } from '../engine/view';
import { dangerAt, type Goal, isPassable, nearestFind, routeStep, wayTo, whyNoWay } from './ways';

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

/** Dodging a patrol can lead to and fro for ever. */
const MOST_VISITS = 3;
/** One more than the greatest reading that a square can show. */
const TOO_FAINT = 10;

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
