import { type Area, holds, squaresOf } from '../../../engine/area';
import { isRefusal, type Refusal } from '../../../engine/game';
import { type Square, stepsApart } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import { isCreature, type Preview, type Tone, type View } from '../../../engine/view';
import { byNearness } from '../panes/legend';

/**
 * Why a square is worth aiming at, the likeliest first. A `trap` is a fixture that would strike somebody. What is `spread`
 * changes or strikes more than its own square.
 */
const REASONS = [
  'trap',
  'spread on creature',
  'spread on step',
  'fuel',
  'lure',
  'fixture',
  'creature',
  'step',
] as const;

interface Target {
  reason: (typeof REASONS)[number];
  /** Squares with the same outcome make one stop. */
  outcome: Square | string;
}

function targetAt({ ground, figures, portents }: View, square: Square, preview: Preview): Target | null {
  const { footing, burns, name } = groundAt(ground.join(''), square);
  const isSpread = squaresOf(preview.struck).length > 1;
  const isStep = portents.some(({ at, kind }) => at === square && kind === 'step');
  const creatures = figures.filter(isCreature).map(({ at }) => at);
  if (footing === 'fixture')
    return { reason: creatures.some((at) => holds(preview.struck, at)) ? 'trap' : 'fixture', outcome: square };
  if (creatures.includes(square)) return { reason: isSpread ? 'spread on creature' : 'creature', outcome: square };
  if (isSpread && isStep) return { reason: 'spread on step', outcome: square };
  if (isSpread && burns) return { reason: 'fuel', outcome: name };
  if (preview.hearers.length > 0) return { reason: 'lure', outcome: `heard by ${preview.hearers}` };
  return isStep && !preview.earshot.some(Boolean) ? { reason: 'step', outcome: square } : null;
}

interface Aim {
  square: Square;
  preview: Preview;
}

/**
 * Puts the aims that do the player less harm first; then the foe of the odds, and whatever else reaches it; then those
 * that do some good; and last those that only stir up trouble. What would happen at any aim counts for none.
 */
function byWorth(aims: Aim[]): (a: Aim, b: Aim) => number {
  const brings = (tone: Tone): ((aim: Aim) => boolean) => {
    const countIn = ({ preview }: Aim): number => preview.lines.filter((line) => line.tone === tone).length;
    const anyway = Math.min(...aims.map(countIn));
    return (aim) => countIn(aim) > anyway;
  };
  const [isGain, isTrouble] = [brings('good'), brings('danger')];
  const gradeOf = (aim: Aim): number => (isGain(aim) ? -1 : Number(isTrouble(aim)));
  const missOf = ({ square, preview: { foe } }: Aim): number => (foe === undefined ? 2 : Number(foe !== square));
  return (a, b) => a.preview.harms - b.preview.harms || missOf(a) - missOf(b) || gradeOf(a) - gradeOf(b);
}

/**
 * One square for each different thing that could come of aiming, and for a lure the one furthest from the player. The
 * first is worth the most: if no target is worth so much, it is the nearest square to a creature that is.
 */
export function targetsIn(view: View, range: Area, previewAt: (square: Square) => Preview | Refusal): Square[] {
  const aims = squaresOf(range)
    .sort((a, b) => stepsApart(view.player, a) - stepsApart(view.player, b))
    .flatMap((square): Aim[] => {
      const preview = previewAt(square);
      return isRefusal(preview) ? [] : [{ square, preview }];
    });
  const compare = byWorth(aims);
  const targets = new Map<Target['outcome'], Aim & { rank: number }>();
  for (const aim of aims) {
    const target = targetAt(view, aim.square, aim.preview);
    if (target && compare(aim, targets.get(target.outcome) ?? aim) <= 0)
      targets.set(target.outcome, { ...aim, rank: REASONS.indexOf(target.reason) });
  }
  const stops = [...targets.values()].sort((a, b) => compare(a, b) || a.rank - b.rank);
  const [{ at: near } = { at: view.player }] = byNearness(view).filter(isCreature);
  const [best] = aims.sort((a, b) => compare(a, b) || stepsApart(near, a.square) - stepsApart(near, b.square));
  const isBetter = best && (!stops[0] || compare(best, stops[0]) < 0);
  return (isBetter ? [best, ...stops] : stops).map(({ square }) => square);
}
