import type { Dice } from '../../../engine/dice';
import {
  beside,
  type Direction,
  isUpright,
  OPPOSITE,
  SIZE,
  type Square,
  squareAt,
  xOf,
  yOf,
} from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import { type Draft, MIDDLE } from './chamber';

function rockBehind(ground: Draft, mouth: Square, side: Direction): number {
  let depth = 0;
  for (let square: Square | null = mouth; square !== null && ground[square] === GROUND.wall.mark; depth++) {
    square = beside(square, OPPOSITE[side]);
  }
  return depth;
}

/** The better of two places in the middle half of a side, which keeps tunnels short without making them alike. */
function siteMouth(dice: Dice, ground: Draft, side: Direction, suits: (threshold: Square) => boolean): Square {
  const edge = side === 'north' || side === 'west' ? 0 : SIZE - 1;
  const sites = Array.from({ length: SIZE / 2 }, (_, index) =>
    isUpright(side) ? squareAt(SIZE / 4 + index, edge) : squareAt(edge, SIZE / 4 + index),
  );
  const suitable = sites.filter((mouth) => suits(beside(mouth, OPPOSITE[side]) as Square));
  const site = (): Square => dice.pick(suitable.length > 0 ? suitable : sites);
  const [first, second] = [site(), site()];
  return rockBehind(ground, first, side) <= rockBehind(ground, second, side) ? first : second;
}

/** Digs from one side towards the middle until it breaks into the chamber, and gives the tunnel's mouth. */
export function digTunnel(
  dice: Dice,
  ground: Draft,
  side: Direction,
  suits = (_threshold: Square): boolean => true,
): Square {
  const mouth = siteMouth(dice, ground, side, suits);
  const [stride, sidestep] = isUpright(side) ? [SIZE, 1] : [1, SIZE];
  const tunnel: Square[] = [];
  for (let square = mouth; ground[square] === GROUND.wall.mark; ) {
    ground[square] = GROUND.floor.mark;
    tunnel.push(square);
    const [east, south] = [xOf(MIDDLE) - xOf(square), yOf(MIDDLE) - yOf(square)];
    const [ahead, aside] = isUpright(side) ? [south, east] : [east, south];
    const bends = ahead === 0 || (aside !== 0 && tunnel.length > 2 && dice.chance(35));
    square += bends ? Math.sign(aside) * sidestep : Math.sign(ahead) * stride;
  }
  // It is three squares wide inside the mouth, so that a lantern carried in lights the cave and not a slot.
  for (const square of tunnel.slice(1))
    for (const aside of [-sidestep, sidestep]) ground[square + aside] = GROUND.floor.mark;
  return mouth;
}
