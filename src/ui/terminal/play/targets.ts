import { type Area, squaresOf } from '../../../engine/area';
import { isRefusal, type Refusal } from '../../../engine/game';
import { type Square, stepsApart } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import { isCreature, type Preview, type View } from '../../../engine/view';
import { byNearness } from '../panes/legend';

/** Why a square is worth aiming at, the likeliest first. What is `spread` changes or strikes more than its own square. */
const REASONS = ['fixture', 'spread on creature', 'spread on step', 'fuel', 'lure', 'creature', 'step'] as const;

interface Target {
  reason: (typeof REASONS)[number];
  /** Squares with the same outcome make one stop. */
  outcome: Square | string;
}

function targetAt({ ground, figures, portents }: View, square: Square, preview: Preview): Target | null {
  const { footing, burns, name } = groundAt(ground.join(''), square);
  const isSpread = squaresOf(preview.struck).length > 1;
  const isStep = portents.some(({ at, kind }) => at === square && kind === 'step');
  if (footing === 'fixture') return { reason: 'fixture', outcome: square };
  if (figures.some((figure) => figure.at === square && isCreature(figure)))
    return { reason: isSpread ? 'spread on creature' : 'creature', outcome: square };
  if (isSpread && isStep) return { reason: 'spread on step', outcome: square };
  if (isSpread && burns) return { reason: 'fuel', outcome: name };
  if (preview.hearers.length > 0) return { reason: 'lure', outcome: `heard by ${preview.hearers}` };
  return isStep && !preview.earshot.some(Boolean) ? { reason: 'step', outcome: square } : null;
}

/**
 * One square for each different thing that could come of aiming, and for a lure the one furthest from the player. The
 * first does the player the least harm: if no target does so little, it is the nearest square to a creature that does.
 */
export function targetsIn(view: View, range: Area, previewAt: (square: Square) => Preview | Refusal): Square[] {
  const allowed: { square: Square; harm: number }[] = [];
  const targets = new Map<Target['outcome'], { square: Square; harm: number; rank: number }>();
  for (const square of squaresOf(range).sort((a, b) => stepsApart(view.player, a) - stepsApart(view.player, b))) {
    const preview = previewAt(square);
    if (isRefusal(preview)) continue;
    const harm = preview.harms;
    allowed.push({ square, harm });
    const target = targetAt(view, square, preview);
    if (target && harm <= (targets.get(target.outcome)?.harm ?? harm))
      targets.set(target.outcome, { square, harm, rank: REASONS.indexOf(target.reason) });
  }
  const stops = [...targets.values()].sort((a, b) => a.harm - b.harm || a.rank - b.rank);
  const [{ at: near } = { at: view.player }] = byNearness(view).filter(isCreature);
  const [safest] = allowed.sort((a, b) => a.harm - b.harm || stepsApart(near, a.square) - stepsApart(near, b.square));
  const isSafer = safest && safest.harm < (stops[0]?.harm ?? Infinity);
  return (isSafer ? [safest, ...stops] : stops).map(({ square }) => square);
}
