import { aimed } from '../../../engine/aim';
import { type Area, holds } from '../../../engine/area';
import { isRefusal, type Refusal } from '../../../engine/game';
import { bearing, type Square } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import type { Offer, Preview, View } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import { type Hint, hintRow, type Row, span } from '../kit/text';
import { saying } from '../run-screen/screen-state';
import type { PlaySession } from './play-session';
import { Pointer } from './pointer';
import { targetsIn } from './targets';

const HINTS: Hint[] = [
  ['←↑↓→', 'aim'],
  ['Tab', 'next target', 'tab'],
  ['Enter', 'do it', 'enter'],
  ['Esc', 'back', 'escape'],
];

function previewRows(view: View, square: Square, preview: Preview | Refusal): Row[] {
  const where = `${capitalise(bearing(view.player, square))}: ${groundAt(view.ground.join(''), square).name}`;
  return [span(where, 'strong'), ...(isRefusal(preview) ? [span(preview.refused, 'key')] : preview.lines)];
}

/** Lets the player aim an offer, showing what would come of it. Returns the whole command, or undefined on Escape. */
export async function aim(session: PlaySession, { command, label }: Offer, range: Area): Promise<string | undefined> {
  const { view, keys, layer, active, terminal } = session;
  const commandAt = (square: Square): string => aimed(command, view.player, square);
  const previewAt = (square: Square): Preview | Refusal =>
    square === view.player && !holds(range, square)
      ? { refused: 'Aim with the arrows, or click a square.' }
      : active.run.preview(commandAt(square));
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
