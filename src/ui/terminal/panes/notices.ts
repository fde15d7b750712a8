import { holds } from '../../../engine/area';
import { SIZE, type Square, squareAt, Terrain, yOf } from '../../../engine/grid';
import type { View } from '../../../engine/view';
import type { Box, Canvas, Point, Row } from '../kit/canvas';
import { wrapRows } from '../kit/list';

/** What it costs to hide each thing. Past `TOO_DEAR`, the notices cover the map and the pack instead. */
const COST = { vital: 10_000, figure: 60, lit: 4, remembered: 1 };
const TOO_DEAR = 150;

function costOfHiding(view: View, focus: Square, top: number, rows: number): number {
  let cost = 0;
  for (let y = Math.max(0, top); y < Math.min(SIZE, top + rows); y++) {
    if (Math.abs(y - yOf(view.player)) <= 1 || y === yOf(focus)) cost += COST.vital;
    for (const { at, kind } of view.figures) {
      if (yOf(at) === y) cost += kind === 'monster' || kind === 'hunter' ? COST.vital : COST.figure;
    }
    for (let x = 0; x < SIZE; x++) {
      if (view.ground[y]?.[x] !== Terrain.unknown)
        cost += holds(view.sight, squareAt(x, y)) ? COST.lit : COST.remembered;
    }
  }
  return cost;
}

export interface Panes {
  cave: Box;
  /** Where the grid's north-west square is drawn. */
  origin: Point;
  /** The map, the pack and the log. */
  side: Box;
}

/** Lays text over the foot or the head of the cave pane, whichever hides less, and never over the player or a foe. */
export function paintNotices(canvas: Canvas, panes: Panes, view: View, notices: Row[], focus: Square): void {
  if (notices.length === 0) return;
  const { cave, origin, side } = panes;
  const rows = wrapRows(notices, cave.width - 2);
  const [foot, head] = [cave.y + cave.height - rows.length, cave.y];
  const [atFoot, atHead] = [foot, head].map((y) => costOfHiding(view, focus, y - origin.y, rows.length)) as [
    number,
    number,
  ];
  const isAside = Math.min(atFoot, atHead) > TOO_DEAR;
  const shown = isAside ? wrapRows(notices, side.width - 2) : rows;
  const box = isAside
    ? { x: side.x + 1, y: side.y, width: side.width - 1, height: Math.min(side.height, shown.length) }
    : { ...cave, y: atFoot <= atHead ? foot : head, height: rows.length };
  canvas.clear(box, 'panel');
  canvas.rows({ ...box, x: box.x + 1, width: box.width - 1 }, shown, 'panel');
  canvas.hotspot(box, 'click');
}
