import type { Area } from '../../engine/area';

export { areaOf, around, squaresOf, without } from '../../engine/area';
export { ALL_SQUARES } from '../../engine/grid';

/** Keeps the old area if nothing changed, so that whatever was drawn from it can be kept too. */
export const renewed = (old: Area, next: Area): Area => (next.every((row, y) => row === old[y]) ? old : next);
