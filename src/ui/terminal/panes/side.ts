import type { Line } from '../../../engine/view';
import { type Box, type Canvas, type Row, span } from '../kit/canvas';
import { rule } from '../kit/frame';
import { wrapRows } from '../kit/list';
import { paintPicture } from './chart';
import type { Scene } from './scene';
import { packRows, packTitle, statusRows } from './status';

const LEAST = { map: 5, pack: 1, log: 3 };
/** The large map is used once it fits with this many rows left for the log. */
const ROOMY_LOG = 8;

function logRows({ log, fresh }: Scene, width: number, most: number): { rows: Row[]; news: number } {
  const split = log.length - fresh;
  const news = wrapRows(log.slice(split), width);
  const older = log.slice(Math.max(0, split - most), split).map(({ text }: Line) => span(text, 'old'));
  return { rows: [...wrapRows(older, width), ...news], news: news.length };
}

/** Status, map, pack and log, one above the other. Returns the box of all but the status. */
export function paintSide(canvas: Canvas, box: Box, scene: Scene): Box {
  const { view, keys } = scene;
  const { chart } = view;
  const inner = { x: box.x + 2, width: box.width - 2 };
  const status = statusRows(view, inner.width);
  const pack = packRows(view, inner.width);
  const room = box.height - status.length - 3;
  const fitsLarge =
    chart.large.length + pack.length + ROOMY_LOG <= room && chart.large.every((row) => row.length <= inner.width);
  const picture = fitsLarge ? chart.large : chart.small;
  const log = logRows(scene, inner.width, room - LEAST.map);

  // When the latest move has much to say, the log borrows rows from the pack and then from the map.
  const wanted = Math.max(LEAST.log, log.news);
  const packHeight = Math.min(pack.length, Math.max(LEAST.pack, room - wanted - picture.length));
  const mapHeight = Math.min(
    picture.length,
    Math.max(view.chart.landmarks.length ? 7 : LEAST.map, room - wanted - packHeight),
  );
  const logHeight = room - mapHeight - packHeight;

  let y = box.y + status.length;
  const pane = (title: string, height: number, note: string, isUrgent: boolean): Box => {
    rule(
      canvas,
      { x: box.x + 1, y, width: box.width - 1 },
      span(title, 'title'),
      span(note, isUrgent ? 'key' : 'quiet'),
    );
    canvas.put(box.x, y, '├', 'frame');
    y += height + 1;
    return { ...inner, y: y - height, height };
  };
  canvas.rows({ ...inner, y: box.y, height: status.length }, status);
  paintPicture(canvas, pane('Map', mapHeight, chart.caption, false), picture, chart.landmarks);
  const packNote = pack.length === 0 ? 'empty' : packHeight < pack.length ? `▼ more: ${keys.inspect}` : '';
  canvas.rows(pane(packTitle(view), packHeight, packNote, false), pack);
  const unseen = log.news - logHeight;
  const logBox = pane('Log', logHeight, unseen > 0 ? `▲ ${unseen} more: ${keys.history}` : '', true);
  canvas.rows(logBox, log.rows.slice(-logHeight));
  return { ...box, y: box.y + status.length, height: box.height - status.length };
}
