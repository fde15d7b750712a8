import type { Area } from '../../../engine/area';
import { type Grid, type Square, Terrain, xOf, yOf } from '../../../engine/grid';
import { around, squaresOf, without } from '../areas';
import type { RoomView } from '../view';
import { isEdge } from '../walls';
import { FAR } from '../world';

/** The room as the player would hope to find it: unknown ground inside the walls is floor. */
export const hopedGrid = (view: RoomView): Grid =>
  view.ground.join('').replace(/ /g, (_, square: Square) => (isEdge(square) ? Terrain.wall : Terrain.floor));

/** The most central of the squares that could hold something: wherever it is, the clues there say the most. */
function likeliest(area: Area): Square {
  const squares = squaresOf(area);
  const mean = (along: (square: Square) => number): number =>
    squares.reduce((sum, it) => sum + along(it), 0) / squares.length;
  const [x, y] = [mean(xOf), mean(yOf)];
  const offset = (square: Square): number => (xOf(square) - x) ** 2 + (yOf(square) - y) ** 2;
  return squares.reduce((best, square) => (offset(square) < offset(best) ? square : best));
}

/** Where to look. Anyone who has read the rules knows that both lie far from the entrance. */
export function goalsOf({ facts }: RoomView): { key: Square | null; exit: Square } {
  const near = around(facts.entrance, FAR - 1);
  const hasKey = facts.self.pack.some((item) => item.kind === 'key');
  return { key: hasKey ? null : likeliest(without(facts.key, near)), exit: likeliest(without(facts.exit, near)) };
}
