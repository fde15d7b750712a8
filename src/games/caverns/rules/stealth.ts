import { type Direction, type Square, xOf, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';

/** Suspicion for treading on noisy ground anywhere in a cave. */
export const NOISE: Record<string, number> = { [GROUND.rubble.mark]: 3, [GROUND.water.mark]: 2 };
/** How near a light must be to trouble a sleeper, and how far a watcher sees in the dark. */
export const GLARE_RANGE = 4;
export const DARK_RANGE = 3;
const GAZE = 2;

/** One step of the player's, as one monster might notice it. */
interface Exposure {
  steps: number;
  isAsleep: boolean;
  /** Lit by the lantern or by fungus, with nothing in between. */
  isShining: boolean;
  isInGaze: boolean;
  /** The ground trodden on; null when standing still. */
  underfoot: string | null;
  footfall: number;
}

/** What a step adds to a monster's suspicion. There are no dice in it, so a player or a bot can work it out. */
export function suspicionFrom({ steps, isAsleep, isShining, isInGaze, underfoot, footfall }: Exposure): number {
  const heard = underfoot === null ? 0 : (NOISE[underfoot] ?? 0) + (steps <= footfall ? 1 : 0);
  if (isAsleep) return heard + (isShining && steps <= GLARE_RANGE ? 1 : 0);
  return heard + (isShining ? 1 : 0) + (isInGaze && (isShining || steps <= DARK_RANGE) ? GAZE : 0);
}

/** Whether a square lies in the quarter that a watcher faces. */
export function isInGaze(watcher: Square, facing: Direction, square: Square): boolean {
  const east = xOf(square) - xOf(watcher);
  const south = yOf(square) - yOf(watcher);
  if (facing === 'east' || facing === 'west') return (facing === 'east' ? east : -east) >= Math.max(1, Math.abs(south));
  return (facing === 'south' ? south : -south) >= Math.max(1, Math.abs(east));
}
