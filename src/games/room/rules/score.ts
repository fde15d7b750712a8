import type { Ending } from '../../../engine/view';
import type { RoomEvent } from '../events';
import { roomName } from '../model/location';
import type { Monster } from '../model/monster';
import type { State, Tally } from '../state';

const POINTS = { escape: 200, underPar: 5, unseen: 300, trap: 250, ladder: 100, cleared: 100, foeSkill: 10 };

const LABELS: Record<keyof Tally, string> = {
  escapes: 'Escape',
  chests: 'Chests',
  monsters: 'Monsters beaten',
  pace: 'Turns under par',
  unseen: 'Out unseen',
  ladder: 'Keeper beaten',
  trap: 'Keeper trapped',
  cleared: 'Room cleared',
};

export const newTally = (): Tally => ({
  escapes: 0,
  chests: 0,
  monsters: 0,
  pace: 0,
  unseen: 0,
  ladder: 0,
  trap: 0,
  cleared: 0,
});

export const pointsOf = (tally: Tally): number => Object.values(tally).reduce((sum, points) => sum + points, 0);

export const hasEscaped = (state: State): boolean => state.tally.escapes > 0;

/** What death would take: everything but the first escape and the monsters beaten. */
export const stakeOf = (state: State): number =>
  pointsOf(state.tally) - state.tally.monsters - (hasEscaped(state) ? POINTS.escape : 0);

function wayAfter({ way, room }: State, event: RoomEvent, keeper: Monster | undefined): State['way'] {
  if (way === 'trap' || way === 'ladder') return way;
  const isKeeper = 'foe' in event && event.foe === room.keeper;
  if (isKeeper && event.type === 'victory') return 'ladder';
  if (isKeeper && event.type === 'snared') return 'trap';
  const isStopped = isKeeper && ['dazed', 'feeding', 'dozing'].includes(event.type) && keeper?.data.hunt !== 0;
  if (isStopped || (event.type === 'key' && keeper?.isHelpless)) return 'trap';
  const isSeen = ['struck', 'victory', 'uproar'].includes(event.type) || (event.type === 'robbed' && event.heard);
  return isSeen ? 'scramble' : way;
}

/** Adds up what a move has earned. */
export function creditMove(state: State, events: RoomEvent[], keeper: Monster | undefined): void {
  for (const event of events) {
    if (event.type === 'victory') state.tally.monsters += POINTS.foeSkill * event.foeSkill;
    if (event.type === 'chest') state.tally.chests += event.points;
    state.way = wayAfter(state, event, keeper);
  }
}

/** The second room pays double, the third treble, and so on. */
export function creditEscape({ tally, room, moves, monsters, way }: State): void {
  tally.escapes += POINTS.escape * room.depth;
  tally.pace += POINTS.underPar * Math.max(0, room.par - moves) * room.depth;
  if (way !== 'scramble') tally[way] += POINTS[way] * room.depth;
  if (monsters.length === 0) tally.cleared += POINTS.cleared * room.depth;
}

export function endingOf(state: State): Ending | null {
  const { end, tally, room, player } = state;
  if (!end) return null;
  const place = roomName(room.depth).replace('The', 'the');
  const score = (Object.keys(LABELS) as (keyof Tally)[])
    .map((part) => ({ label: LABELS[part], points: tally[part] }))
    .filter(({ points }) => points > 0);
  if (end.kind === 'escaped') {
    const story = `The last door swings shut on the dark. ${player.name} climbs towards the daylight, blinking, and does not look back.`;
    return { kind: 'escaped', cause: `Escaped from ${place}`, story, score };
  }

  if (stakeOf(state) > 0) score.push({ label: 'Lost in the dark', points: -stakeOf(state) });
  const death = `by the ${end.by} in ${place}`;
  if (hasEscaped(state)) {
    const story = `${player.name} had the way home, and chose one more door. The escape stands; the dark keeps the stake.`;
    return { kind: 'overreached', cause: `Escaped, then slain ${death}`, story, score };
  }
  const story = `The room falls quiet. Nobody comes looking for ${player.name}, and nobody could find anything in there if they did.`;
  return { kind: 'slain', cause: `Slain ${death}`, story, score };
}
