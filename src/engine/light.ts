import { type Area, columnsAround, union } from './area';
import { type Grid, SQUARES, type Square, squaredDistance, yOf } from './grid';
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
  squaredDistance(at, square) <= radius * radius + radius - 1 || square === at;

export const shinesOn = (grid: Grid, light: Light, square: Square): boolean =>
  isWithin(light, square) && (light.radius <= 1 || canSee(grid, light.at, square));

export function poolOf(grid: Grid, { at, radius }: Light): Area {
  const outlook = outlookFrom(grid, at, radius);
  return outlook.map((row, y) => {
    const room = Math.max(0, radius * radius + radius - 1) - (y - yOf(at)) ** 2;
    if (room < 0) return 0;
    return row & columnsAround(at, Math.floor(Math.sqrt(room)));
  });
}

/** An area, and all that some lights fall on. */
export const withPools = (grid: Grid, area: Area, lights: readonly Light[]): Area =>
  lights.reduce((lit, light) => union(lit, poolOf(grid, light)), area);

/** The lights that the ground itself gives. */
export const glowsOf = memoized(64, (grid): readonly Light[] => {
  const lights: Light[] = [];
  for (let at = 0; at < SQUARES; at++) {
    const { glow } = groundAt(grid, at);
    if (glow) lights.push({ source: glow.source, at, radius: glow.radius });
  }
  return lights;
});
