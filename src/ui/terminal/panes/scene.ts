import type { Setup } from '../../../engine/game';
import { SIZE, type Square, squareAt } from '../../../engine/grid';
import type { Line, View } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import { gameOf } from '../../../games/catalogue';
import { type Box, type Canvas, type Row, span } from '../kit/canvas';
import { rule } from '../kit/frame';
import { wrapRows } from '../kit/list';
import { clip, wrap } from '../kit/text';
import { CAVE_WIDTH, paintCave, pointOf } from './cave';
import { paintNotices, placeForNotices } from './notices';
import { paintSide } from './side';

/** Wide enough for the large map beside the cave. */
const WIDEST = 120;
/** Rows under the grid that a tall terminal keeps clear for notices. */
const NOTICE_ROWS = 8;

/** All that the four panes show, whether the run is being played or watched. */
export interface Scene {
  setup: Setup;
  view: View;
  /** Oldest first. The last `fresh` lines are the latest move's. */
  log: readonly Line[];
  fresh: number;
  notices: Row[];
  /** The viewer keeps the second row for its timeline. */
  descriptionRows: 1 | 2;
  /** The square that the cursor rests on. */
  focus: Square;
  /** How the keys that show the rest of the pack and the log are written. */
  keys: { inspect: string; history: string };
}

/** What stands over the cave unless a screen has something else to say. */
export function noticesOf({ notices, question, ending }: View): Row[] {
  if (ending) return [span(ending.cause, 'title')];
  return question === null ? notices : [...notices, span(question, 'key')];
}

function paintPlace(canvas: Canvas, box: Box, { name, description }: View['place']): void {
  const text = `${name}. ${description}`;
  const [first = '', ...rest] = box.height > 1 ? wrap(text, box.width - 2) : [text];
  const rows = [[span(first.slice(0, name.length + 1), 'title'), span(first.slice(name.length + 1))], rest.join(' ')];
  canvas.clear(box, 'panel');
  canvas.rows({ ...box, x: box.x + 1, width: box.width - 2 }, rows, 'panel');
}

/** Paints everything but the last line, whose box it returns. */
export function paintScene(canvas: Canvas, scene: Scene): Box {
  const { setup, view } = scene;
  const width = Math.min(canvas.width, WIDEST);
  const x = (canvas.width - width) >> 1;
  const height = canvas.height - 4;
  const cave = { x, y: 1, width: CAVE_WIDTH, height };
  const origin = { x, y: 1 + Math.max(0, (height - SIZE - NOTICE_ROWS) >> 1) };
  const beside = { x: x + CAVE_WIDTH, y: 1, width: width - CAVE_WIDTH, height };

  rule(canvas, { ...cave, y: 0 }, span(gameOf(setup.game).title, 'title'));
  const who = span(`${clip(setup.name, 12)} · ${capitalise(setup.skill)}`, 'title');
  rule(canvas, { x: beside.x + 1, y: 0, width: beside.width - 1 }, who, span(setup.seed, 'quiet'));
  for (let y = 0; y <= height; y++) canvas.put(beside.x, y, y === 0 ? '┬' : '│', 'frame');

  paintCave(canvas, origin, view);
  canvas.hotspot(
    { ...origin, width: CAVE_WIDTH, height: SIZE },
    (at) => `square ${squareAt((at.x - x) >> 1, at.y - origin.y)}`,
  );
  const notices = wrapRows(scene.notices, CAVE_WIDTH - 2);
  const overCave = placeForNotices(cave, origin.y, view, scene.focus, notices.length);
  if (overCave) paintNotices(canvas, overCave, notices);
  paintSide(canvas, beside, scene, overCave ? null : notices);
  paintPlace(canvas, { x, y: height + 1, width, height: scene.descriptionRows }, view.place);
  canvas.cursor = pointOf(origin, scene.focus);
  return { x, y: height + 3, width, height: 1 };
}
