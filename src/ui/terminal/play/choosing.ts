import type { Control } from '../../../engine/controls';
import type { Choice, Offer } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import { Dialog } from '../kit/layer';
import { LIST_HINTS, List, type Option, Selection } from '../kit/list';
import { Pane, type Place } from '../kit/pane';
import { FRAME } from '../kit/panel';
import { hintRow, span, wrap } from '../kit/text';
import { aim } from './aim';
import type { PlaySession } from './play-session';

/** The most rows that an offer's detail takes, with the line above it. */
const DETAIL_ROWS = 8;

const detailOf = ({ refused, detail }: Choice): string | undefined => refused ?? detail;

export const optionOf = (offer: Choice): Option<Offer> => ({
  label: offer.label ?? capitalise(offer.command),
  detail: detailOf(offer),
  isOut: offer.refused !== undefined,
  value: offer,
});

/** A list beside the cave. It never opens on something grave: with nothing else on it, it opens on a way out. */
async function pick(session: PlaySession, title: string, offers: Choice[]): Promise<Offer | undefined> {
  const { layer, terminal } = session;
  const harmless = offers.findIndex(({ care }) => care !== 'grave');
  const options: Option<Offer | undefined>[] = offers.map(optionOf);
  const selection = new Selection(
    harmless < 0 ? [{ label: 'Never mind', value: undefined }, ...options] : options,
    Math.max(0, harmless),
  );
  const detailRowsAt = (width: number): number =>
    Math.min(
      DETAIL_ROWS,
      Math.max(...offers.map(detailOf).map((detail) => (detail ? wrap(detail, width - FRAME).length + 1 : 0))),
    );
  const detailRows = (): number => detailRowsAt(layer.listPlace.width);
  const listRows = (width: number): number => selection.options.length + detailRowsAt(width) + 2;
  // At the foot of its room, to leave the odds in sight.
  const place = (): Place => {
    const room = layer.listPlace;
    const height = Math.min(room.height, listRows(room.width));
    return { ...room, top: room.top + room.height - height, height };
  };
  const dialog = new Dialog(layer.showing({ listRows, lastLine: () => hintRow(LIST_HINTS) }), { title, place });
  const { body } = dialog.root;
  dialog.focus = new List(body, selection, () => ({ left: -1, right: -1, top: 0, bottom: detailRows() }));
  new Pane(body, {
    place: () => (detailRows() > 0 ? { bottom: 0, height: detailRows() } : null),
    rows: ({ width }) => [span('─'.repeat(width), 'frame'), ...selection.detailRows(width)],
  });
  await terminal.discardTypeAhead();
  for (;;) {
    const key = await session.key(dialog);
    if (key === 'escape') return undefined;
    if (selection.press(key) && !selection.current?.isOut) return selection.current?.value;
  }
}

/** The command that a control stands for now, asking which and where if need be. With none on offer, the game will say why. */
export async function commandOf(session: PlaySession, { name, commands }: Control): Promise<string | undefined> {
  const all = session.view.offers.filter(({ command }) => session.keys.actionFor(command) === name);
  const bare = all.filter(({ command }) => commands.length === 1 && command === commands[0]);
  if (all.length === 0) return commands[0];
  const offers = bare.length > 0 ? bare : commands.flatMap((verb) => session.active.run.choices(verb));
  const [first, second] = offers as [Choice, Choice?];
  const offer = second || first.care ? await pick(session, capitalise(name), offers) : first;
  return offer?.aim ? aim(session, offer, offer.aim) : offer?.command;
}
