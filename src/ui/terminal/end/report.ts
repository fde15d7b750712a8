import type { Recording } from '../../../engine/run/recording';
import { scoreOf, type View } from '../../../engine/view';
import { shareLines } from '../../share';
import { type Box, type Canvas, type Row, type Span, span } from '../kit/canvas';
import { type Hint, hints, rule, stage } from '../kit/frame';
import { padded } from '../kit/text';
import { paintPicture } from '../panes/chart';
import { packRows, packTitle, statRows } from '../panes/status';
import { graphOf } from './graph';

const COLUMN = 37;
/** The rows between the headline and the lines to share. */
const BODY = 17;
const TALLEST_GRAPH = 8;

const pointsRow = (label: string, points: number, isTotal: boolean): Span[] => [
  span(padded(label, COLUMN - 7), isTotal ? 'strong' : 'plain'),
  span(`${points}`.padStart(7), isTotal ? 'key' : points < 0 ? 'bad' : 'plain'),
];

/** A graph for each meter, side by side, so that neither is told from the other by its colour alone. */
function graphsOf(
  recording: Recording,
  height: number,
): { label: string; max: number; paint: ReturnType<typeof graphOf> }[] {
  const width = (COLUMN - 1) / 2;
  return recording.meterHistory(2 * width).map(({ label, max, values }, index) => ({
    label,
    max,
    paint: graphOf(
      values.map((value) => value / Math.max(1, max)),
      index === 0 ? 'good' : 'title',
      width,
      height,
    ),
  }));
}

/** The page that closes a run: how it ended, its score, the player, the map with nothing hidden, and its meters. */
export function reportOn(
  recording: Recording,
  revealed: View,
  standing: string,
  keys: Hint[],
): (canvas: Canvas) => void {
  const { setup, length } = recording;
  const view = recording.viewAt(length);
  const { ending, outcome, meters, stats } = view;
  const { small, landmarks } = revealed.chart;
  const graphs = graphsOf(recording, Math.min(TALLEST_GRAPH, BODY - small.length - 2));
  const parts = (ending?.score ?? []).map(({ label, points }) => pointsRow(label, points, false));
  const attributes = statRows([...meters.map(({ label, text }) => ({ label, value: text })), ...stats], COLUMN);
  const pack = packRows(view, COLUMN);

  return (canvas: Canvas): void => {
    const box = stage(canvas, 24);
    const headline = outcome === 'won' ? span(' VICTORY ', 'chosen') : span(' DEFEAT ', 'danger');
    canvas.clear({ ...box, height: 1 }, 'panel');
    canvas.centre(box, box.y, [headline, span(`  ${ending?.cause}`, 'strong')], 'panel');

    const [left, right, top] = [box.x + 1, box.x + COLUMN + 4, box.y + 2];
    const section = (x: number, y: number, title: string, note = '', width = COLUMN): Box => {
      rule(canvas, { x: x - 1, y, width: width + 2 }, span(title, 'title'), span(note, 'quiet'));
      return { x, y: y + 1, width, height: top + BODY - y - 1 };
    };
    const sections: [title: string, note: string, rows: Row[]][] = [
      ['Score', standing, [...parts, pointsRow('Total', ending ? scoreOf(ending) : 0, true)]],
      [setup.name, '', attributes],
      [packTitle(view), pack.length > 0 ? 'I shows all' : 'empty', pack],
    ];
    const needed = sections.reduce((sum, [, , rows]) => sum + rows.length + 1, 0);
    // A long account starts a row higher, and a short one is spaced out.
    let y = needed > BODY ? top - 1 : top;
    for (const [title, note, rows] of sections) {
      canvas.rows(section(left, y, title, note), rows);
      y += rows.length + (needed + 2 <= BODY ? 2 : 1);
    }
    paintPicture(canvas, { ...section(right, top, 'Map', 'M shows all'), height: small.length }, small, landmarks);
    for (const [i, { label, max, paint }] of graphs.entries()) {
      paint(
        canvas,
        section(right + i * 19, top + Math.max(small.length + 1, BODY - TALLEST_GRAPH - 2), label, `0–${max}`, 18),
      );
    }

    const share = { ...box, y: top + BODY, height: 4 };
    canvas.clear(share);
    rule(canvas, share, span('Tell a friend', 'title'), span('printed when you quit', 'quiet'));
    canvas.rows({ ...share, x: left, y: share.y + 1, width: box.width - 1 }, shareLines(recording.last));
    hints(canvas, left, box.y + box.height - 1, keys);
  };
}
