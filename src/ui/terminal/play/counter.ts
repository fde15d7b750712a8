import type { Counter, Offer } from '../../../engine/view';
import { ANY_TIME } from '../../../storage/key-bindings';
import type { Key } from '../kit/keyboard';
import { Page } from '../kit/layer';
import { LIST_HINTS, List, Selection } from '../kit/list';
import { Pane } from '../kit/pane';
import { FRAME, Panel } from '../kit/panel';
import { type Hint, type Row, wrapRows } from '../kit/text';
import { packInBrief, packTitle } from '../panes/pack';
import { statusRows } from '../panes/status';
import { optionOf } from './choosing';
import { FREE_ACTIONS } from './free-actions';
import type { PlaySession } from './play-session';

const LIST_WIDTH = 40;
const SIDE_WIDTH = 39;
const NEWS_ROWS = 4;

function counterPage(session: PlaySession, counter: () => Counter, selection: Selection<Offer>): Page {
  const { terminal, keys, active } = session;
  const anyTime = ANY_TIME.map((action): Hint => [keys.label(action), action, keys.key(action)]);
  const hints: Hint[] = [...LIST_HINTS.slice(0, 2), ['Esc', 'leave', 'escape'], ...anyTime];
  const greeting = (): Row[] => wrapRows(counter().lines, page.body.size.width);
  const page: Page = new Page(terminal.display, {
    title: () => counter().title,
    hints: () => hints,
    rows: greeting,
    most: { height: 30 },
  });
  const top = (): number => greeting().length + 1;
  page.focus = new List(page.body, selection, () => ({ left: -1, top: top(), width: LIST_WIDTH }));

  const width = SIDE_WIDTH - FRAME;
  const own = (): Row[] => [...statusRows(session.view, width), ...packInBrief(session.view.pack, width)];
  new Pane(page.body, {
    place: () => ({ right: 0, width, top: top(), bottom: own().length + 1 }),
    rows: ({ height }) => {
      const news = wrapRows(session.state.log.fresh, width).slice(-NEWS_ROWS);
      const detail = selection.detailRows(width);
      return [...Array.from({ length: height - news.length }, (_, row) => detail[row] ?? ''), ...news];
    },
  });
  // Its corner is the page's.
  new Panel(page.body, {
    title: active.run.setup.name,
    note: () => packTitle(session.view.pack),
    place: () => ({ right: -2, bottom: -1, width: SIDE_WIDTH, height: own().length + 2 }),
    rows: own,
  });
  return page;
}

async function actAtCounter(session: PlaySession, page: Page, selection: Selection<Offer>, key: Key): Promise<unknown> {
  const action = session.keys.actionOf(key) ?? '';
  const exit = session.view.offers.at(-1)?.command ?? '';
  if (action !== 'look' && FREE_ACTIONS[action]) return FREE_ACTIONS[action](session, page);
  if (key === 'escape') {
    // There is no coming back to a shop before the first place, so there Escape only points at the door.
    if (session.active.run.log.some(({ type }) => type === 'place')) return session.send(exit);
    selection.index = selection.options.findIndex(({ value }) => value.command === exit);
  } else if (selection.press(key) && selection.current) return session.send(selection.current.value.command);
  else if (/^[a-z]$/i.test(key)) session.say('Choose with the arrows and Enter.');
  return undefined;
}

/** Deals with a shop or a trader until the player leaves, quits or is asked a question. */
export async function serveCounter(session: PlaySession, opening: Counter): Promise<void> {
  // No row moves or goes during a visit, so a second Enter never makes some other deal.
  const rows = new Map<string, Offer>();
  const selection = new Selection<Offer>([]);
  const page = counterPage(session, () => session.view.counter ?? opening, selection);
  while (session.view.counter && session.view.question === null) {
    const { counter, offers } = session.view;
    const labelled = offers.filter(({ label }) => label !== undefined);
    const firstWare = labelled.findIndex(({ command }) => counter.wares.some((ware) => ware.command === command));
    for (const offer of [...labelled.slice(0, Math.max(0, firstWare)), ...counter.wares, ...labelled])
      rows.set(offer.command, offer);
    const isOut = ({ command }: Offer): boolean => !offers.some((offer) => offer.command === command);
    selection.options = [...rows.values()].map((offer) => ({ ...optionOf(offer), isOut: isOut(offer) }));
    const key = await session.key(page);
    if (session.isQuitting) return;
    await actAtCounter(session, page, selection, key);
  }
}
