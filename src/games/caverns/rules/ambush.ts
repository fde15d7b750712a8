import { beside, DIRECTIONS, type Direction, isEdge, OPPOSITE, type Square } from '../../../engine/grid';
import { isOpen, kindAt } from '../../../engine/ground';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { reshape } from '../encounter/reshaping';
import { lineFrom } from '../encounter/squares';
import { isOpenToChange, wayAhead } from './doom';

/** The turns for which a hunter lies in wait, before he comes looking. */
const PATIENCE = 5;
/** How far inside the mouth he stands. */
const RANGE = 3;

/** Once in a run he gets ahead of the player, and is heard to. False if there is nowhere to do it. */
export function layAmbush(delve: Delve, { data, title }: Monster): boolean {
  const isFree = (cave: string): boolean => delve.creaturesIn(cave).every((one) => one.isBeast || one.data === data);
  const cave = wayAhead(delve).find((each) => isOpenToChange(delve, each) && isFree(each));
  if (!cave) return false;
  Object.assign(data, { cave, heading: cave, hunting: true, spotted: true, rest: PATIENCE });
  delve.tell({ type: 'ambush', foe: title, cave: delve.tunnels.cave(cave).name });
  return true;
}

/** He has the mouth covered, and a snare to each side of the line: one beside the player, and one a pace further in. */
export function springAmbush(delve: Delve, { data, title }: Monster): void {
  const { grid, state } = delve;
  const inward = OPPOSITE[state.back];
  const line = lineFrom(grid, state.player.at, inward, RANGE);
  const stand = line.findLast((square) => (delve.creatureAt(square)?.data ?? data) === data);
  if (stand !== undefined) Object.assign(data, { at: stand, facing: state.back });
  const flanks = delve.dice('ambush').shuffle(DIRECTIONS.filter((way) => way !== inward && way !== state.back));
  const snares = flanks.map(
    (way, paces) => beside([state.player.at, ...line][paces] ?? state.player.at, way) as Square,
  );
  // There is always a side to step to.
  const canDodge = isOpen(grid, beside(state.player.at, flanks[1] as Direction) as Square);
  reshape(
    delve,
    snares
      .slice(canDodge ? 0 : 1)
      .filter((square) => ['floor', 'rubble'].includes(kindAt(grid, square)) && !isEdge(square)),
    'snare',
  );
  Object.assign(data, { mood: 'alert', goal: state.player.at });
  delve.tell({ type: 'sprung', foe: title });
}
