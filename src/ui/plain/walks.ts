import { isRefusal } from '../../engine/game';
import { bearing } from '../../engine/grid';
import type { NarratedEvent } from '../../engine/run/move';
import { counted } from '../../engine/words';
import type { RunInPlay } from '../../storage/runs/active-run';
import { walk } from '../walking';
import type { Goal } from '../ways';
import { choiceLines } from './aiming';
import { report } from './report';
import { spotsNamed } from './squares';

const WALK = /^(?:o|explore)$|^(?:walk(?: to| at)?|go to)(?: (.*))?$/;

export const isWalk = (line: string): boolean => WALK.test(line);

/** The whole walk is told as one move. */
function walkTo(active: RunInPlay, goal: Goal): string[] {
  const { run } = active;
  const [before, firstMove] = [run.view, run.moves];
  let events: NarratedEvent[] = [];
  const reason: string[] = [];
  for (const step of walk(run, goal)) {
    const result = typeof step === 'string' ? active.play(step) : step;
    if (isRefusal(result)) {
      reason.push(result.refused);
      break;
    }
    // Of a clue that comes with every step, the last is enough.
    events = [...events.filter(({ type }) => !result.some((event) => event.type === type)), ...result];
  }
  if (run.moves === firstMove) return reason.length > 0 ? reason : ['You are there already.'];
  const isSamePlace = !events.some(({ type }) => type === 'place');
  const where = isSamePlace && run.view.player !== before.player ? ` (${bearing(before.player, run.view.player)})` : '';
  const summary: NarratedEvent = {
    type: 'walk',
    tone: 'plain',
    text: `You walk ${counted(run.moves - firstMove, 'step')}${where}.`,
  };
  return [...report([summary, ...events], run.view, before), ...reason];
}

export function walkLines(active: RunInPlay, line: string): string[] {
  const { view } = active.run;
  if (view.question) return ['Answer yes or no first.'];
  if (!/^(walk|go)/.test(line)) return walkTo(active, 'unknown');
  const where = line.match(WALK)?.[1];
  const spots = where ? spotsNamed(view, where, (square) => square !== view.player) : [];
  const [spot, other] = spots;
  if (!spot)
    return ['Walk to a square, as in "walk 2 north 3 east", or to a thing that you know of here, by its name.'];
  if (!other) return walkTo(active, spot.at);
  return choiceLines(spots.map(({ at, name }) => ({ command: `walk ${bearing(view.player, at)}`, label: name })));
}
