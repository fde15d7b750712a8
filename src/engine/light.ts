import type { Area } from './area';
import { type Grid, SIZE, SQUARES, type Square, xOf, yOf } from './grid';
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

export function poolOf(grid: Grid, { at, radius }: Light): Area {
  const outlook = outlookFrom(grid, at);
  return outlook.map((row, y) => {
    const room = Math.max(0, radius * radius + radius - 1) - (y - yOf(at)) ** 2;
    if (room < 0) return 0;
    const spread = Math.floor(Math.sqrt(room));
    return row & ((1 << Math.min(SIZE, xOf(at) + spread + 1)) - (1 << Math.max(0, xOf(at) - spread)));
  });
}

/** The lights that the ground itself gives. */
export const glowsOf = memoized(64, (grid): readonly Light[] => {
  const lights: Light[] = [];
  for (let at = 0; at < SQUARES; at++) {
    const { glow } = groundAt(grid, at);
    if (glow) lights.push({ source: glow.source, at, radius: glow.radius });
  }
  return lights;
});
