import { squareNamed } from '../../engine/aim';
import { ALL_SQUARES, type Square, stepsApart } from '../../engine/grid';
import { GROUND, type Ground, ORDINARY_GROUND } from '../../engine/ground';
import { type Figure, kindSeenAt, type View } from '../../engine/view';

// Finding things on the grid by name, for a player who can't point.

export const groundOf = (view: View, square: Square): Ground => GROUND[kindSeenAt(view, square)];

export const isSpecial = (view: View, square: Square): boolean => !ORDINARY_GROUND.includes(kindSeenAt(view, square));

export const nearestFirst = <T extends { at: Square }>({ player }: View, things: T[]): T[] =>
  things.toSorted((a, b) => stepsApart(player, a.at) - stepsApart(player, b.at));

/** A clue is only a note on its square. */
export const figureAt = ({ figures }: View, square: Square): Figure | undefined =>
  figures.find(({ at, kind }) => at === square && kind !== 'clue');

export interface Spot {
  at: Square;
  name: string;
  about: string;
}

/** Every known square of ground that has a rule of its own, the nearest first. */
export function specialGround(view: View): Spot[] {
  const squares = ALL_SQUARES.filter((square) => isSpecial(view, square));
  return nearestFirst(
    view,
    squares.map((at) => ({ ...groundOf(view, at), at })),
  );
}

/** Those whose name has a word that starts so. A whole name leaves out longer ones: "water" is not "deep water". */
export function called<T extends { name: string }>(words: string, things: T[]): T[] {
  const wanted = words.replace(/^the /, '');
  const whole = things.filter(({ name }) => name.toLowerCase().replace(/^the /, '') === wanted);
  return whole.length > 0 ? whole : things.filter(({ name }) => ` ${name.toLowerCase()}`.includes(` ${wanted}`));
}

/** What the words may mean: a bearing, each figure or fixture so named, or the nearest stretch of such ground. */
export function spotsNamed(view: View, words: string, isUsable: (square: Square) => boolean): Spot[] {
  const square = squareNamed(words, view.player);
  if (square !== null) return [{ ...(figureAt(view, square) ?? groundOf(view, square)), at: square }];
  const named = called<Spot>(words, [...nearestFirst(view, view.figures), ...specialGround(view)]);
  const usable = named.filter(({ at }) => isUsable(at));
  const isStretch = (spot: Spot): boolean => !('kind' in spot) && groundOf(view, spot.at).footing !== 'fixture';
  return (usable.length > 0 ? usable : named).filter(
    (spot, index, all) =>
      !all.slice(0, index).some(({ at, name }) => at === spot.at || (name === spot.name && isStretch(spot))),
  );
}
