import { aimed } from '../../../engine/aim';
import { type Area, holds, squaresOf } from '../../../engine/area';
import { isRefusal, type Refusal } from '../../../engine/game';
import { bearing, type Square, stepsApart } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import { isCreature, type Offer, type Preview, type View } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import { type Hint, hintRow, type Row, span } from '../kit/text';
import { byNearness } from '../panes/legend';
import { saying } from '../run-screen/screen-state';
import type { PlaySession } from './play-session';
import { Pointer } from './pointer';

const HINTS: Hint[] = [
  ['←↑↓→', 'aim'],
  ['Tab', 'next target', 'tab'],
  ['Enter', 'do it', 'enter'],
  ['Esc', 'back', 'escape'],
];

/**
 * One square for each different thing that could come of it: each fixture or other ground that it changes, each creature,
 * and for each set of hearers the square that draws them furthest from the player. Failing any, the square nearest a creature.
 */
function targetsIn(view: View, range: Area, previewAt: (square: Square) => Preview | Refusal): Square[] {
  const grid = view.ground.join('');
  const allowed: Square[] = [];
  const targets = new Map<string, { square: Square; rank: number }>();
  for (const square of squaresOf(range).sort((a, b) => stepsApart(view.player, a) - stepsApart(view.player, b))) {
    const preview = previewAt(square);
    if (isRefusal(preview)) continue;
    allowed.push(square);
    const { footing, burns, name } = groundAt(grid, square);
    if (footing === 'fixture') targets.set(`${square}`, { square, rank: 0 });
    else if (view.figures.some((figure) => figure.at === square && isCreature(figure)))
      targets.set(`${square}`, { square, rank: 3 });
    else if (burns && squaresOf(preview.struck).length > 1) targets.set(name, { square, rank: 1 });
    else if (preview.hearers.length > 0) targets.set(`heard by ${preview.hearers}`, { square, rank: 2 });
  }
  const found = [...targets.values()].sort((a, b) => a.rank - b.rank).map(({ square }) => square);
  const [nearest = { at: view.player }] = byNearness(view).filter(isCreature);
  return found.length > 0
    ? found
    : allowed.sort((a, b) => stepsApart(nearest.at, a) - stepsApart(nearest.at, b)).slice(0, 1);
}

function previewRows(view: View, square: Square, preview: Preview | Refusal): Row[] {
  const where = `${capitalise(bearing(view.player, square))}: ${groundAt(view.ground.join(''), square).name}`;
  return [span(where, 'strong'), ...(isRefusal(preview) ? [span(preview.refused, 'key')] : preview.lines)];
}

/** Lets the player aim an offer, showing what would come of it. Returns the whole command, or undefined on Escape. */
export async function aim(session: PlaySession, { command, label }: Offer, range: Area): Promise<string | undefined> {
  const { view, keys, layer, active, terminal } = session;
  const commandAt = (square: Square): string => aimed(command, view.player, square);
  const previewAt = (square: Square): Preview | Refusal =>
    holds(range, square)
      ? active.run.preview(commandAt(square))
      : {
          refused:
            square === view.player ? 'Aim with the arrows, or click a square.' : 'Out of reach, or no place for it.',
        };
  const pointer = new Pointer(keys, targetsIn(view, range, previewAt), view.player);
  await terminal.discardTypeAhead();
  for (;;) {
    const focus = pointer.square;
    const preview = previewAt(focus);
    const key = await session.key(
      layer.showing({
        focus,
        tip: session.aimingTip,
        overlay: { range, highlit: focus, preview: isRefusal(preview) ? undefined : preview },
        aside: saying(label ?? capitalise(command), () => previewRows(view, focus, preview)),
        lastLine: () => hintRow(HINTS),
      }),
    );
    if (key === 'escape') return undefined;
    const isAgain = keys.actionOf(key) === keys.actionFor(command) && !terminal.latest.isHurried;
    const isSent = !pointer.press(key) && (key === 'enter' || key.startsWith('square ') || isAgain);
    if (isSent && !isRefusal(preview)) return commandAt(focus);
  }
}
