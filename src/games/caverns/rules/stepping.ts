import { beside, DIRECTIONS, type Direction, isDirection } from '../../../engine/grid';
import { isOpen } from '../../../engine/ground';
import { capitalise } from '../../../engine/words';
import type { Delve } from '../delve';
import type { Doubt } from '../events';
import { tread } from './footwork';
import { leaveBy, leavingDoubt } from './leaving';
import { relight } from './turn';
import type { Choice, Verb } from './verb';

function stepping(delve: Delve, direction: Direction): Choice[] {
  const { here } = delve;
  const { at } = delve.state.player;
  const command = `step ${direction}`;
  // A walk that was stopped can leave the player in a mouth, with only the tunnel ahead.
  const next = beside(at, direction) ?? (here.sideAt(at) === direction ? at : null);
  if (next === null || !isOpen(here.layout.grid, next) || delve.creatureAt(next)) return [];
  const side = here.sideAt(next);
  if (!side) return [{ command, act: () => tread(delve, next) }];
  return [{ command, doubt: () => leavingDoubt(delve, side), act: () => leaveBy(delve, side) }];
}

export const step: Verb = {
  phases: ['free'],
  choices: (delve) => DIRECTIONS.flatMap((direction) => stepping(delve, direction)),
  refusal(delve: Delve, words: string): string {
    if (!isDirection(words)) return 'Step north, south, east or west.';
    const next = beside(delve.state.player.at, words);
    const blocker = next !== null && delve.creatureAt(next);
    return blocker ? `${capitalise(blocker.title)} is in the way.` : 'Rock blocks the way.';
  },
};

export const wait: Verb = {
  phases: ['free'],
  choices: (delve) => [{ command: 'wait', act: () => tread(delve, null) }],
  refusal: () => 'Just say wait.',
};

function douse(delve: Delve): void {
  delve.state.player.lit = false;
  delve.tell({ type: 'doused' });
}

function light(delve: Delve): void {
  relight(delve);
  if (delve.state.player.oil === 0) delve.end({ kind: 'oil' });
  else tread(delve, null);
}

export const lamp: Verb = {
  phases: ['free'],
  choices(delve: Delve): Choice[] {
    const { data, relightCost } = delve.player;
    const doubt = (): Doubt | null =>
      data.oil <= relightCost ? { about: data.lit ? 'last-light' : 'last-oil' } : null;
    return [{ command: 'lamp', doubt, act: () => (data.lit ? douse(delve) : light(delve)) }];
  },
  refusal: () => 'Just say lamp, to douse it or to light it.',
};
