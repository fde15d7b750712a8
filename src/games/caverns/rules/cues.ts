import type { Delve } from '../delve';
import type { Cue, Wingbeats } from '../events';

/** What each tunnel gives away of the cave beyond it. */
export function cuesOf(delve: Delve): Cue[] {
  const { tunnels, state } = delve;
  const dragon = delve.dragon?.data;
  const isTwoOff = dragon !== undefined && tunnels.distance(dragon.cave, state.cave) === 2;
  return tunnels.from(state.cave).flatMap(({ direction, to }) => {
    const signs = new Set(delve.creaturesIn(to).flatMap((one) => one.sign ?? []));
    if (isTwoOff && tunnels.distance(dragon.cave, to) === 1) signs.add('sulphur');
    return [...signs].map((sign) => ({ direction, sign }));
  });
}

/** The Dragon is heard a turn before it moves. */
export function wingbeatsOf(delve: Delve): Wingbeats | null {
  const { tunnels, state } = delve;
  const heading = delve.dragon?.data.heading;
  if (!heading) return null;
  const direction = tunnels.from(state.cave).find(({ to }) => to === heading)?.direction ?? null;
  return { type: 'dragon', cave: tunnels.cave(heading).name, here: heading === state.cave, direction };
}
