import { holds } from '../../../engine/area';
import { SIZE, type Square, squareAt, Terrain, yOf } from '../../../engine/grid';
import type { View } from '../../../engine/view';
import type { Box, Canvas, Row } from '../kit/canvas';

/** What it costs to hide each thing. Past `TOO_DEAR`, the notices take the map's place instead. */
const COST = { vital: 10_000, lit: 4, remembered: 1 };
const TOO_DEAR = 150;

function costOfRow(view: View, focus: Square, y: number): number {
  if (y < 0 || y >= SIZE) return 0;
  if (Math.abs(y - yOf(view.player)) <= 1 || y === yOf(focus)) return COST.vital;
  if (view.figures.some(({ at }) => yOf(at) === y)) return COST.vital;
  let cost = 0;
  for (let x = 0; x < SIZE; x++) {
    const terrain = view.ground[y]?.[x];
    if (terrain === Terrain.unknown || terrain === Terrain.edge) continue;
    cost += holds(view.sight, squareAt(x, y)) ? COST.lit : COST.remembered;
  }
  return cost;
}

/**
 * The foot or the head of the cave pane, whichever hides less; null if both would hide the player, a figure or much ground.
 * `gridTop` is the row of the screen where the grid begins.
 */
export function placeForNotices(cave: Box, gridTop: number, view: View, focus: Square, height: number): Box | null {
  const costAt = (top: number): number => {
    let cost = 0;
    for (let y = top; y < top + height; y++) cost += costOfRow(view, focus, y - gridTop);
    return cost;
  };
  const foot = cave.y + cave.height - height;
  // A row in from either end leaves a tunnel's letter in sight.
  const tops = [foot, foot - 1, cave.y, cave.y + 1];
  const costs = tops.map(costAt);
  const least = Math.min(...costs);
  return least > TOO_DEAR ? null : { ...cave, y: tops[costs.indexOf(least)] as number, height };
}

export function paintNotices(canvas: Canvas, box: Box, rows: Row[]): void {
  canvas.clear(box, 'panel');
  canvas.rows({ ...box, x: box.x + 1, width: box.width - 1 }, rows, 'panel');
  canvas.hotspot(box, 'click');
}
