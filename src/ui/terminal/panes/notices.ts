import { holds } from '../../../engine/area';
import { SIZE, type Square, squareAt, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import type { View } from '../../../engine/view';
import type { Box, Canvas, Row } from '../kit/canvas';

/** What it costs to hide each thing, and to stand each row in from an end. Past `TOO_DEAR`, the notices take the map's place instead. */
const COST = { vital: 10_000, lit: 4, remembered: 1, inward: 12 };
const TOO_DEAR = 150;

function costOfRow(view: View, focus: Square, y: number): number {
  if (y < 0 || y >= SIZE) return 0;
  if (Math.abs(y - yOf(view.player)) <= 1 || y === yOf(focus)) return COST.vital;
  if (view.figures.some(({ at }) => yOf(at) === y)) return COST.vital;
  let cost = 0;
  for (let x = 0; x < SIZE; x++) {
    const terrain = view.ground[y]?.[x];
    if (terrain === GROUND.unknown.mark || terrain === GROUND.edge.mark) continue;
    cost += holds(view.sight, squareAt(x, y)) ? COST.lit : COST.remembered;
  }
  return cost;
}

/**
 * The rows of the cave pane that hide least; null if all would hide the player, a figure or much ground.
 * `gridTop` is the row of the screen where the grid begins.
 */
export function placeForNotices(cave: Box, gridTop: number, view: View, focus: Square, height: number): Box | null {
  const rows = Array.from({ length: height > 0 ? cave.height : 0 }, (_, y) =>
    costOfRow(view, focus, cave.y + y - gridTop),
  );
  const costAt = (top: number): number =>
    rows.slice(top - cave.y, top - cave.y + height).reduce((sum, cost) => sum + cost, 0);
  const foot = cave.y + cave.height - height;
  const tops = Array.from({ length: Math.max(1, foot - cave.y + 1) }, (_, up) => foot - up);
  const costs = tops.map((top) => costAt(top) + COST.inward * Math.min(foot - top, top - cave.y));
  const least = Math.min(...costs);
  return least > TOO_DEAR ? null : { ...cave, y: tops[costs.indexOf(least)] as number, height };
}

export function paintNotices(canvas: Canvas, box: Box, rows: Row[]): void {
  canvas.clear(box, 'panel');
  canvas.rows({ ...box, x: box.x + 1, width: box.width - 1 }, rows, 'panel');
  canvas.hotspot(box, 'click');
}
