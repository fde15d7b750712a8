import { type Area, holds } from '../../../engine/area';
import type { Advice } from '../../../engine/game';
import { beside, type Square, stepsApart } from '../../../engine/grid';
import { GROUND, isOpen } from '../../../engine/ground';
import { BLOCKED, Distances } from '../../../engine/paths';
import { fieldOfView } from '../../../engine/sight';
import { GLARE_RANGE, isInGaze, suspicionFrom } from '../rules/stealth';
import type { Knowledge, Presence } from '../view/facts';
import type { CavernsView } from '../view/view';

/** A point of suspicion is worth this many steps of detour. */
const DETOUR = 6;

/** The chance that a monster, not yet roused, will bear this much more suspicion. */
export function chanceToBear({ nerve: [least, most] }: Knowledge, suspicion: number, more: number): number {
  const above = (level: number): number => Math.max(0, most - Math.max(least - 1, level));
  return above(suspicion + more) / Math.max(1, above(suspicion));
}

function isWorthDousing({ player, facts: { knowledge } }: CavernsView, quarry: Presence, stake: number): boolean {
  const steps = stepsApart(player, quarry.at);
  const inTheDark = Math.min(steps - 1, knowledge.footfall);
  const glare = quarry.mood === 'asleep' ? Math.min(steps - 1, GLARE_RANGE) + 1 : steps + 1;
  const gain =
    chanceToBear(knowledge, quarry.suspicion, inTheDark) - chanceToBear(knowledge, quarry.suspicion, inTheDark + glare);
  return gain * stake > knowledge.relightCost && knowledge.oil > knowledge.relightCost * 2;
}

/**
 * The quietest next move towards a square, or undefined if the known ground offers none.
 * `stake` is the oil that being noticed by the quarry would be worth avoiding.
 */
export function sneaking(
  view: CavernsView,
  goal: Square,
  reason: string,
  quarry?: Presence,
  stake = 0,
): Advice | undefined {
  const { player, light, facts } = view;
  const { isLit, footfall, mouths } = facts.knowledge;
  const grid = view.ground.join('');
  const unaware = facts.company.filter(({ mood }) => mood !== 'alert');
  const fields = unaware.map(({ at }) => fieldOfView(grid, at, Math.max(light, GLARE_RANGE)));

  const suspicionAt = (square: Square, isMoving: boolean, isAlight: boolean, mindsGaze: boolean): number =>
    unaware.reduce((sum, { at, mood, facing }, index) => {
      const isClear = holds(fields[index] as Area, square);
      const exposure = {
        steps: stepsApart(at, square),
        isAsleep: mood === 'asleep',
        isShining: isClear && (isAlight || grid[square] === GROUND.fungus.mark),
        isInGaze: mindsGaze && isClear && isInGaze(at, facing, square),
        underfoot: isMoving ? grid.charAt(square) : null,
        footfall,
      };
      return sum + suspicionFrom(exposure);
    }, 0);

  // The gaze is left out of the way's price, since it shifts and the way would shift with it.
  const shut = [...Object.values(mouths), ...facts.company.map(({ at }) => at)].filter((square) => square !== player);
  const toll = (square: Square): number => {
    if (!isOpen(grid, square) || shut.includes(square)) return BLOCKED;
    return (grid[square] === GROUND.unknown.mark ? 3 : 1) + DETOUR * suspicionAt(square, true, isLit, false);
  };
  const way = new Distances([goal], toll, player).wayFrom(player);
  const next = way && beside(player, way);
  if (next === null || next === goal || !isOpen(grid, next)) return undefined;

  const cost = suspicionAt(next, true, isLit, true);
  if (isLit && quarry && suspicionAt(next, true, false, true) < cost && isWorthDousing(view, quarry, stake)) {
    return { command: 'lamp', reason: 'Any nearer, and your light would give you away.' };
  }
  if (cost > suspicionAt(next, true, isLit, false) && suspicionAt(player, false, isLit, true) === 0) {
    return { command: 'wait', reason: 'It is looking that way. Let it turn.' };
  }
  return { command: `step ${way}`, reason };
}
