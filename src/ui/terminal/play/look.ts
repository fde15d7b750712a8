import { holds } from '../../../engine/area';
import { ALL_SQUARES, bearing, type Square } from '../../../engine/grid';
import { GROUND_KINDS, ORDINARY_GROUND } from '../../../engine/ground';
import { kindSeenAt, type Vantage, type View } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import { read } from '../kit/pager';
import { type Hint, hintRow, type Row, span } from '../kit/text';
import { byNearness, figureEntry, groundEntry, headline, markEntry } from '../panes/legend';
import { marksOf } from '../panes/tiles';
import type { PlaySession } from './play-session';
import { Pointer } from './pointer';
import { hintFor, quarryAt } from './quarry';

const HINTS: Hint[] = [
  ['←↑↓→', 'look about'],
  ['Tab', 'next thing', 'tab'],
  ['Esc', 'back', 'escape'],
];

function describe(view: View, vantages: Vantage[], square: Square, isAscii: boolean): Row[] {
  const kind = kindSeenAt(view, square);
  const figures = byNearness(view).filter(({ at }) => at === square);
  const marks = marksOf(view).filter(({ at }) => at === square);
  const ground = { ...groundEntry(kind, isAscii), state: holds(view.sight, square) ? '' : 'unlit' };
  const entries = [
    ...figures.map(figureEntry),
    ...marks.map(({ mark, by = '' }) => ({ ...markEntry(mark, isAscii), state: by })),
    ...(kind === 'floor' && figures.length > 0 ? [] : [ground]),
  ];
  const here = square === view.player ? [span(view.place.description, 'quiet')] : [];
  const shapes = vantages.filter(({ at }) => at === square);
  return [
    ...entries.flatMap((entry) => [headline(entry), entry.about].filter(Boolean)),
    ...shapes.flatMap(({ name, about }) => [span(capitalise(name), 'strong'), about]),
    ...here,
  ];
}

const bySentence = (row: Row): Row[] => (typeof row === 'string' ? row.split(/(?<=\.) /) : [row]);

/** Every figure, and then one square of each kind of ground that has a rule. */
function sightsIn(view: View): Square[] {
  const squares = ALL_SQUARES.map((square) => kindSeenAt(view, square));
  const grounds = GROUND_KINDS.filter((kind) => !ORDINARY_GROUND.includes(kind)).map((kind) => squares.indexOf(kind));
  return [...new Set([...byNearness(view).map(({ at }) => at), ...grounds.filter((square) => square >= 0)])];
}

/** Moves the cursor over the grid and explains what is under it. It starts on the nearest creature or thing. */
export async function look(session: PlaySession): Promise<void> {
  const { view, keys, layer, terminal } = session;
  const { vantages } = session.active.run;
  const pointer = new Pointer(keys, sightsIn(view), view.player);
  while (!session.isQuitting) {
    const focus = pointer.square;
    const title = focus === view.player ? 'You stand here' : capitalise(bearing(view.player, focus));
    const rows = describe(view, vantages, focus, terminal.settings.ascii);
    const quarry = quarryAt(session, focus);
    const hints = quarry?.command ? [hintFor(session, quarry), ...HINTS] : HINTS;
    const aside = { title, rows: () => rows, more: 'Space' };
    const key = await session.key(
      layer.showing({ focus, aside, overlay: { highlit: focus }, lastLine: () => hintRow(hints) }),
    );
    if (quarry && keys.actionOf(key) === quarry.action) {
      if (quarry.command) await session.send(quarry.command);
      else session.say(`From afar, only the nearest ${quarry.name} can be picked.`);
      return;
    }
    if (pointer.press(key) || key === 'paste' || key.startsWith('square ')) continue;
    if (key !== ' ') return;
    session.closedBy(await read(terminal, title, rows.flatMap(bySentence)));
  }
}
