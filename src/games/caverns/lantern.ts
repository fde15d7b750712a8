import type { Range } from '../../engine/dice';

/** What a tunnel or a search burns. */
export const BURN: Range = [2, 5];
export const AVERAGE_BURN = (BURN[0] + BURN[1]) / 2;
export const RELIGHT = 10;
/** Below this the player is warned. */
export const LOW_OIL = 35;

export const turnsLeft = (oil: number): number => Math.ceil(oil / AVERAGE_BURN);
export const oilFor = (turns: number): number => Math.ceil(turns * AVERAGE_BURN);

/** The light shrinks over the last 100 oil. */
export const flameRadius = (oil: number): number => 2 + Math.min(4, Math.floor(oil / 25));
