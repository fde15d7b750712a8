import { type Area, areaOf, squaresOf } from './area';
import { type Grid, SQUARES, type Square, xOf, yOf } from './grid';
import { groundAt } from './ground';
import { memoized } from './memo';
import { canSee, outlookFrom } from './sight';

export const LIGHT_SOURCES = ['lantern', 'torch', 'brazier', 'fire', 'fungus', 'magic'] as const;
export type LightSource = (typeof LIGHT_SOURCES)[number];

export interface Light {
  source: LightSource;
  at: Square;
  radius: number;
}

/** A radius of 1 takes in the four squares beside it; wider lights are round. */
const isWithin = ({ at, radius }: Light, square: Square): boolean =>
  (xOf(at) - xOf(square)) ** 2 + (yOf(at) - yOf(square)) ** 2 <= radius * radius + radius - 1 || square === at;

export const shinesOn = (grid: Grid, light: Light, square: Square): boolean =>
  isWithin(light, square) && (light.radius <= 1 || canSee(grid, light.at, square));

export const poolOf = (grid: Grid, light: Light): Area =>
  areaOf(squaresOf(outlookFrom(grid, light.at)).filter((square) => isWithin(light, square)));

/** The lights that the ground itself gives. */
export const glowsOf = memoized(64, (grid): readonly Light[] => {
  const lights: Light[] = [];
  for (let at = 0; at < SQUARES; at++) {
    const { glow } = groundAt(grid, at);
    if (glow) lights.push({ source: glow.source, at, radius: glow.radius });
  }
  return lights;
});
