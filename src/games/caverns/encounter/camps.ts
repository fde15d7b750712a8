// The camps that are still standing, as far as they bear on which tricks to spend now.

import type { GroundKind } from '../../../engine/ground';
import { perObject } from '../../../engine/memo';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { TRICKS, type Trick } from '../events';
import { groundsOf, type SetPiece } from '../pieces/set-piece';
import { Known } from '../state';

/** The tricks that are worked by getting a guard onto some ground. */
export const LIES_IN: Partial<Record<GroundKind, 'mud' | 'traps'>> = {
  mud: 'mud',
  water: 'mud',
  oil: 'mud',
  roof: 'traps',
  gas: 'traps',
  plank: 'traps',
};

const LENDS_TO: Partial<Record<GroundKind, Trick>> = { ...LIES_IN, ledge: 'ledges', snare: 'snares', brazier: 'fire' };

/** So many camps are kept on the map, so that there is a choice of the next. */
const IN_VIEW = 2;

/** Ground that is only sometimes there doesn't count, and nor does what somebody is posted on. */
const tricksOf = perObject((piece: SetPiece): Trick[] =>
  [...new Set(piece.plan.join(''))].flatMap((mark) => {
    const [kind, other] = groundsOf(piece, mark);
    return (kind && !other && !piece.posts.some((post) => post.mark === mark) && LENDS_TO[kind]) || [];
  }),
);

/** The tricks that the ground of a guard's camp lends itself to. None where word doesn't matter. */
export function tricksAt({ setup, state, tuning }: Delve, guard: Monster): Trick[] {
  const { piece } = state.caves[guard.data.cave] ?? {};
  if (!piece || tuning.memory === 0 || !guard.has('learns')) return [];
  const lent = setup.content.pieces
    .filter(({ name }) => name === piece.name || name === piece.annex?.name)
    .flatMap(tricksOf);
  return TRICKS.filter((trick) => lent.includes(trick));
}

/** The guards of the other camps that word would reach, the nearest first. */
function otherCamps(delve: Delve): Monster[] {
  const distance = ({ data }: Monster): number => delve.tunnels.distance(delve.state.cave, data.cave);
  return delve.creatures
    .filter((one) => one.has('learns') && one.data.cave !== delve.state.cave && delve.isGuard(one))
    .sort((a, b) => distance(a) - distance(b));
}

const isScouted = (delve: Delve, { data }: Monster): boolean => delve.cave(data.cave).known >= Known.scouted;

/** The nearest of those that the player knows of. */
export const campsInView = (delve: Delve): Monster[] =>
  otherCamps(delve)
    .filter((guard) => isScouted(delve, guard))
    .slice(0, IN_VIEW);

/** Those who carry the word show the way to the next camps. */
export function followRunners(delve: Delve): void {
  const hidden = otherCamps(delve).filter((guard) => !isScouted(delve, guard));
  const shown = hidden.slice(0, IN_VIEW - campsInView(delve).length).map(({ data }) => data.cave);
  for (const cave of shown) delve.learn(cave, Known.scouted);
  if (shown.length > 0) delve.tell({ type: 'runners', caves: shown.map((cave) => delve.tunnels.cave(cave).name) });
}
