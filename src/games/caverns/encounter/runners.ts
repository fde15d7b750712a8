import type { Delve } from '../delve';
import type { CaveId } from '../map/cave-map';
import { Known } from '../state';

/** So many camps are kept on the map, so that there is a choice of the next. */
const IN_VIEW = 2;

/** Those who carry the word of a camp's fall show the way to the nearest others. */
export function followRunners(delve: Delve): void {
  const { tunnels, state } = delve;
  const distance = (cave: CaveId): number => tunnels.distance(state.cave, cave);
  const camps = delve.creatures.filter((one) => one.has('learns') && delve.isGuard(one)).map(({ data }) => data.cave);
  const hidden = camps.filter((cave) => delve.cave(cave).known < Known.scouted);
  const wanted = Math.max(0, IN_VIEW - (camps.length - hidden.length));
  const shown = hidden.sort((a, b) => distance(a) - distance(b)).slice(0, wanted);
  for (const cave of shown) delve.learn(cave, Known.scouted);
  if (shown.length > 0) delve.tell({ type: 'runners', caves: shown.map((cave) => tunnels.cave(cave).name) });
}
