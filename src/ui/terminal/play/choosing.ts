import type { Offer } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import type { Canvas } from '../kit/canvas';
import { frame, hints, rule } from '../kit/frame';
import { type Choice, LIST_HINTS, List } from '../kit/list';
import { wrap } from '../kit/text';
import { CAVE_WIDTH } from '../panes/cave';
import { paintScene } from '../panes/scene';
import type { Sitting } from './sitting';

/** What can't be undone is always shown before it is done, even if there is no other choice. */
const DELIBERATE = /^(drop|drink|use|travel) /;
const TALLEST_LIST = 10;

export const choiceOf = ({ command, label, detail }: Offer): Choice<string> => ({
  label: label ?? capitalise(command),
  detail,
  value: command,
});

/** Lies over the cave, so that the status, the map and the pack stay in sight. */
async function pick(sitting: Sitting, title: string, offers: Offer[]): Promise<string | undefined> {
  const list = new List(offers.map(choiceOf));
  const height = Math.min(offers.length, TALLEST_LIST);
  const details = Math.min(
    7,
    Math.max(...offers.map(({ detail }) => (detail ? wrap(detail, CAVE_WIDTH - 4).length : 0))),
  );
  const paint = (canvas: Canvas): void => {
    const line = paintScene(canvas, { ...sitting.scene, notices: [] });
    canvas.cover();
    hints(canvas, line.x + 1, line.y, LIST_HINTS);
    const box = frame(
      canvas,
      { x: line.x, y: 1, width: CAVE_WIDTH, height: height + 2 + (details && details + 1) },
      title,
    );
    list.paint(canvas, { ...box, x: box.x - 1, width: box.width + 1, height });
    if (details > 0) rule(canvas, { ...box, y: box.y + height }, null);
    list.paintDetail(canvas, { ...box, y: box.y + height + 1, height: details });
  };
  await sitting.terminal.discardTypeAhead();
  for (;;) {
    const key = await sitting.key(paint);
    if (key === 'escape') return undefined;
    if (list.press(key)) return list.current?.value;
  }
}

/** The command that an action stands for now, asking which if there are several. With none, the game will say why. */
export async function commandOf(sitting: Sitting, action: string): Promise<string | undefined> {
  const offers = sitting.view.offers.filter(({ command }) => sitting.keys.actionFor(command) === action);
  const [first, second] = offers;
  if (!first || (action === 'flee' && offers.some(({ command }) => command === 'flee')))
    return sitting.keys.control(action)?.commands[0];
  return second || DELIBERATE.test(first.command) ? pick(sitting, capitalise(action), offers) : first.command;
}
