import type { Ending } from '../../engine/view';
import { roomName } from './location';
import type { MonsterData, State, Tally } from './state';

const POINTS = { escape: 200, underPar: 5, unseen: 100, cleared: 300, foeSkill: 10 };

const LABELS: Record<keyof Tally, string> = {
  escapes: 'Escape',
  chests: 'Chests',
  monsters: 'Monsters beaten',
  pace: 'Moves under par',
  unseen: 'Out unseen',
  cleared: 'Room cleared',
};

export const newTally = (): Tally => ({ escapes: 0, chests: 0, monsters: 0, pace: 0, unseen: 0, cleared: 0 });

export const pointsOf = (tally: Tally): number => Object.values(tally).reduce((sum, points) => sum + points, 0);

export const hasEscaped = (state: State): boolean => state.tally.escapes > 0;

/** What death would take: everything but the first escape and the monsters beaten. */
export const stakeOf = (state: State): number =>
  pointsOf(state.tally) - state.tally.monsters - (hasEscaped(state) ? POINTS.escape : 0);

export function creditVictory({ tally }: State, foe: MonsterData): void {
  tally.monsters += POINTS.foeSkill * foe.skill;
}

/** The second room pays double, the third treble, and so on. */
export function creditEscape({ tally, room, moves, monsters, caught }: State): void {
  tally.escapes += POINTS.escape * room.depth;
  tally.pace += POINTS.underPar * Math.max(0, room.par - moves) * room.depth;
  if (!caught) tally.unseen += POINTS.unseen * room.depth;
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
