import type { Delve } from '../delve';
import { BURN } from '../lantern';
import type { Reason } from '../questions';

/** What lighting the lantern would cost now: nothing if it is lit. */
export const relightDue = ({ player }: Delve): number => (player.data.lit ? 0 : player.relightCost);

/** Asks before a turn that the oil might not outlast. */
export const reasonOfOil = (delve: Delve): Reason | null =>
  delve.state.player.oil - relightDue(delve) <= BURN[1] ? { about: 'last-oil' } : null;

export function relight(delve: Delve): void {
  const oil = relightDue(delve);
  if (oil === 0) return;
  delve.state.player.lit = true;
  delve.tell({ type: 'relit', oil });
  delve.loseOil(oil);
}

/** A tunnel or a search: the lantern must be lit, and burns. */
export function spendTurn(delve: Delve): void {
  relight(delve);
  delve.loseOil(delve.dice('oil', ++delve.state.turn).roll(...BURN));
}
