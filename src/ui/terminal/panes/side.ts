import type { Chart } from '../../../engine/view';
import { type Box, type Canvas, type Row, type Span, span, spansOf } from '../kit/canvas';
import { rule } from '../kit/frame';
import { clamp, wrapRows } from '../kit/list';
import { paintPicture } from './chart';
import { paintNotices } from './notices';
import type { Scene } from './scene';
import { packRows, packTitle, statusRows } from './status';

/** The rows that each pane keeps however crowded the column is. A map of caves is never cut: it is at most 7. */
const LEAST = { map: 7, pack: 1, log: 3 };
/** The large map is used once it fits with this many rows left for the log. */
const ROOMY_LOG = 8;
const MAP_TITLE = 'Map';

/** The last rows of the log, with all but the latest move's dimmed. */
function logRows({ log, fresh }: Scene, news: Row[], width: number, height: number): Row[] {
  const split = log.length - fresh;
  const older = log.slice(Math.max(0, split - height), split).map(({ text }) => span(text, 'old'));
  const rows = [...wrapRows(older, width), ...news];
  return rows.slice(Math.max(0, rows.length - height));
}

/** As many whole clauses of the caption as fit. */
function captionOf({ caption }: Chart, width: number): string {
  const end = caption.length > width ? caption.lastIndexOf(',', width) : -1;
  return end > 0 ? caption.slice(0, end) : caption;
}

/** Status, map, pack and log, one above the other. Notices that the cave has no room for take the map's place. */
export function paintSide(canvas: Canvas, box: Box, scene: Scene, notices: Row[] | null): void {
  const { view, keys, log, fresh } = scene;
  const { large, small, landmarks } = view.chart;
  const inner = { x: box.x + 2, width: box.width - 2 };
  const status = statusRows(view, inner.width);
  const pack = packRows(view, inner.width);
  const news = wrapRows(log.slice(log.length - fresh), inner.width);
  const room = box.height - status.length - 3;
  const fitsLarge = large.length + pack.length + ROOMY_LOG <= room && large.every((row) => row.length <= inner.width);
  const picture = fitsLarge ? large : small;

  // When the latest move has much to say, not counting quiet asides that open it, the log borrows rows from the pack and then from the map.
  const asides = news.findIndex((row) => spansOf(row)[0]?.tone !== 'quiet');
  const spare = room - Math.max(LEAST.log, news.length - Math.max(0, asides));
  const upper = notices ?? picture;
  const packHeight = Math.min(pack.length, Math.max(LEAST.pack, spare - upper.length));
  const mapHeight = notices
    ? Math.min(notices.length, room - packHeight)
    : Math.min(picture.length, clamp(spare - packHeight, LEAST.map, room));
  const logHeight = room - mapHeight - packHeight;

  let y = box.y + status.length;
  const pane = (title: string, height: number, note: Span): Box => {
    rule(canvas, { x: box.x + 1, y, width: box.width - 1 }, span(title, 'title'), note);
    canvas.put(box.x, y, '├', 'frame');
    y += height + 1;
    return { ...inner, y: y - height, height };
  };
  canvas.rows({ ...inner, y: box.y, height: status.length }, status);
  if (notices) {
    paintNotices(canvas, { ...pane('Now', mapHeight, span('')), x: box.x + 1, width: box.width - 1 }, notices);
  } else {
    const caption = span(captionOf(view.chart, inner.width - MAP_TITLE.length - 3), 'quiet');
    paintPicture(canvas, pane(MAP_TITLE, mapHeight, caption), picture, landmarks);
  }
  const packNote = pack.length === 0 ? 'empty' : packHeight < pack.length ? `▼ more: ${keys.inspect}` : '';
  canvas.rows(pane(packTitle(view), packHeight, span(packNote, 'quiet')), pack);
  const logNote = news.length > logHeight ? `▲ ${news.length - logHeight} more: ${keys.history}` : '';
  const rows = logRows(scene, news, inner.width, logHeight);
  canvas.rows(pane('Log', logHeight, span(logNote, 'key')), rows);
  // Where the latest move begins, for those who can't see that it is brighter.
  if (news.length > 0 && news.length < rows.length)
    canvas.put(box.x + 1, y - logHeight + rows.length - news.length, '›', 'key');
}
