import type { Square } from '../../../engine/grid';
import { GROUND, type GroundKind, kindAt, withGround } from '../../../engine/ground';
import type { Delve } from '../delve';

/** Changes the ground for good. */
export function reshape(delve: Delve, squares: readonly Square[], kind: GroundKind): void {
  if (squares.length === 0) return;
  const { data, layout } = delve.here;
  const fading = layout.fading.filter(({ at }) => !squares.includes(at));
  data.layout = { ...layout, grid: withGround(layout.grid, squares, kind), fading };
}

/** Covers the ground for some moves. Fire leaves floor where it found anything that burns. */
export function cover(delve: Delve, squares: readonly Square[], kind: 'fire' | 'smoke', moves: number): void {
  const { data, layout } = delve.here;
  const added = squares.map((at) => {
    const under = layout.fading.find((other) => other.at === at)?.after ?? kindAt(layout.grid, at);
    return { at, left: moves, after: kind === 'fire' && GROUND[under].burns ? ('floor' as const) : under };
  });
  reshape(delve, squares, kind);
  data.layout = { ...delve.here.layout, fading: [...delve.here.layout.fading, ...added] };
}

/** Lets fire and smoke last so many moves less. */
export function fade(delve: Delve, moves: number): void {
  const data = delve.cave(delve.state.cave);
  if (!data.layout?.fading.length) return;
  const { mouths, fading } = data.layout;
  const gone = fading.filter(({ left }) => left <= moves);
  data.layout = {
    grid: gone.reduce((grid, { at, after }) => withGround(grid, [at], after), data.layout.grid),
    mouths,
    fading: fading.flatMap((each) => (each.left > moves ? { ...each, left: each.left - moves } : [])),
  };
}
