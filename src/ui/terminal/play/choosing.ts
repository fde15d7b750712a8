import type { Counter, Offer } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import type { Action } from '../../../storage/key-bindings';
import { type Canvas, span } from '../kit/canvas';
import { frame, type Hint, hints, page, rule } from '../kit/frame';
import { type Choice, LIST_HINTS, List, wrapRows } from '../kit/list';
import { wrap } from '../kit/text';
import { CAVE_WIDTH } from '../panes/cave';
import { paintScene } from '../panes/scene';
import { packRows, packTitle, statusRows } from '../panes/status';
import { actionFor, bareCommand, labelOf } from './keys';
import type { Sitting } from './sitting';

/** What can't be undone is always shown before it is done, even if there is no other choice. */
const DELIBERATE = /^(drop|drink|use|travel) /;
const TALLEST_LIST = 10;

const choiceOf = ({ command, label, detail }: Offer): Choice<string> => ({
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
  for (;;) {
    const key = await sitting.key(paint);
    if (key === 'escape') return undefined;
    if (list.press(key)) return list.current?.value;
  }
}

/** The command that an action stands for now, asking which if there are several. With none, the game will say why. */
export async function commandOf(sitting: Sitting, action: Action): Promise<string | undefined> {
  const offers = sitting.view.offers.filter(({ command }) => actionFor(command) === action);
  const [first, second] = offers;
  if (!first || (action === 'flee' && offers.some(({ command }) => command === 'flee'))) return bareCommand(action);
  return second || DELIBERATE.test(first.command) ? pick(sitting, capitalise(action), offers) : first.command;
}

function paintCounter(canvas: Canvas, sitting: Sitting, counter: Counter, list: List<string>): void {
  const { view, keys, scene } = sitting;
  const anyTime = (['map', 'help', 'quit'] as const).map(
    (action): Hint => [labelOf(keys, action), action, keys[action][0]],
  );
  const box = page(canvas, counter.title, [...LIST_HINTS.slice(0, 2), ['Esc', 'leave', 'escape'], ...anyTime], '', 30);
  const bottom = box.y + box.height;
  const lines = wrapRows(counter.lines, box.width);
  canvas.rows(box, lines);
  const y = box.y + lines.length + 1;
  list.paint(canvas, { x: box.x - 1, y, width: 39, height: bottom - y });

  const side = { x: box.x + 40, width: box.width - 40 };
  const own = [...statusRows(view, side.width), ...packRows(view, side.width)];
  const ownTop = bottom - own.length;
  const news =
    sitting.remark || sitting.kept.run.moves > 0
      ? wrapRows(scene.log.slice(scene.log.length - scene.fresh), side.width).slice(-3)
      : [];
  list.paintDetail(canvas, { ...side, y, height: ownTop - 1 - news.length - y });
  canvas.rows({ ...side, y: ownTop - 1 - news.length, height: news.length }, news);
  rule(canvas, { ...side, y: ownTop - 1 }, span(scene.setup.name, 'title'), span(packTitle(view), 'quiet'));
  canvas.rows({ ...side, y: ownTop, height: own.length }, own);
}

/** Deals with a shop or a trader until the player leaves, quits or is asked a question. */
export async function serveCounter(sitting: Sitting): Promise<void> {
  let list = new List<string>([]);
  while (sitting.view.counter && sitting.view.question === null) {
    const { counter, offers } = sitting.view;
    const choices = offers.filter(({ label }) => label !== undefined).map(choiceOf);
    choices.sort((a, b) => Number(b.value === 'basket') - Number(a.value === 'basket'));
    const indexOf = (command?: string): number => choices.findIndex(({ value }) => value === command);
    const same = indexOf(list.current?.value);
    list = new List(choices, same < 0 ? Math.max(0, Math.min(list.index, choices.length - 1)) : same);

    const key = await sitting.key((canvas) => paintCounter(canvas, sitting, counter, list));
    if (sitting.isQuitting) return;
    // There is no coming back to the first shop, so there Escape only points at the door.
    if (key === 'escape' && sitting.kept.run.log.every(({ type }) => type !== 'place') && indexOf('leave') >= 0)
      list.index = indexOf('leave');
    else if (key === 'escape') await sitting.send('leave');
    else if (list.press(key) && list.current) await sitting.send(list.current.value);
  }
}
