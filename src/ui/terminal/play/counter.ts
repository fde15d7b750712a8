import type { Counter, Offer } from '../../../engine/view';
import { type Canvas, span } from '../kit/canvas';
import { type Hint, page, rule } from '../kit/frame';
import type { Key } from '../kit/keyboard';
import { LIST_HINTS, List, wrapRows } from '../kit/list';
import { packRows, packTitle, statusRows } from '../panes/status';
import { ASIDES } from './asides';
import { choiceOf } from './choosing';
import type { Sitting } from './sitting';

const LIST_WIDTH = 39;
const NEWS_ROWS = 3;

function paintCounter(canvas: Canvas, sitting: Sitting, counter: Counter, list: List<string>): void {
  const { view, keys, scene } = sitting;
  const anyTime = (['map', 'help', 'quit'] as const).map(
    (action): Hint => [keys.label(action), action, keys.key(action)],
  );
  const box = page(canvas, counter.title, [...LIST_HINTS.slice(0, 2), ['Esc', 'leave', 'escape'], ...anyTime], '', 30);
  const bottom = box.y + box.height;
  const lines = wrapRows(counter.lines, box.width);
  canvas.rows(box, lines);
  const y = box.y + lines.length + 1;
  list.paint(canvas, { x: box.x - 1, y, width: LIST_WIDTH, height: bottom - y });

  // Beside the list, from the bottom up: the player, what was last said, and the current offer's detail.
  const side = { x: box.x + LIST_WIDTH + 1, width: box.width - LIST_WIDTH - 1 };
  const own = [...statusRows(view, side.width), ...packRows(view, side.width)];
  const news = wrapRows(scene.log.slice(scene.log.length - scene.fresh), side.width).slice(-NEWS_ROWS);
  const ruleAt = bottom - own.length - 1;
  canvas.rows({ ...side, y: ruleAt + 1, height: own.length }, own);
  rule(
    canvas,
    { x: side.x - 1, y: ruleAt, width: side.width + 2 },
    span(scene.setup.name, 'title'),
    span(packTitle(view), 'quiet'),
  );
  canvas.rows({ ...side, y: ruleAt - news.length, height: news.length }, news);
  list.paintDetail(canvas, { ...side, y, height: ruleAt - news.length - y });
}

async function act(sitting: Sitting, list: List<string>, key: Key): Promise<unknown> {
  const action = sitting.keys.actionOf(key);
  if (action && action !== 'look' && ASIDES[action]) return ASIDES[action](sitting);
  if (key === 'escape') {
    // There is no coming back to the shop before the first cave, so there Escape only points at the door.
    if (sitting.active.run.log.some(({ type }) => type === 'place')) return sitting.send('leave');
    list.index = list.choices.findIndex(({ value }) => value === 'leave');
  } else if (list.press(key) && list.current) return sitting.send(list.current.value);
  else if (/^[a-z]$/i.test(key)) sitting.say('Choose with the arrows and Enter.');
  return undefined;
}

/** Deals with a shop or a trader until the player leaves, quits or is asked a question. */
export async function serveCounter(sitting: Sitting): Promise<void> {
  // No row moves or goes during a visit, so a second Enter never makes some other deal.
  const rows = new Map<string, Offer>();
  let list = new List<string>([]);
  while (sitting.view.counter && sitting.view.question === null) {
    const { counter, offers } = sitting.view;
    const labelled = offers.filter(({ label }) => label !== undefined);
    const basket = labelled.filter(({ command }) => command === 'basket');
    for (const offer of [...basket, ...counter.wares, ...labelled]) rows.set(offer.command, offer);
    const isOut = ({ command }: Offer): boolean => !offers.some((offer) => offer.command === command);
    list = new List(
      [...rows.values()].map((offer) => ({ ...choiceOf(offer), isOut: isOut(offer) })),
      list.index,
    );
    const key = await sitting.key((canvas) => paintCounter(canvas, sitting, counter, list));
    if (sitting.isQuitting) return;
    await act(sitting, list, key);
  }
}
