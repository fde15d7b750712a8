import { OPPOSITE } from '../../../engine/grid';
import { creatureOf } from '../creatures/creature-of';
import type { Delve } from '../delve';
import type { Doubt } from '../events';
import { BURN } from '../lantern';
import type { Newcomer } from './arrival';

/** What lighting the lantern would cost now: nothing if it is lit. */
const relightDue = ({ player }: Delve): number => (player.data.lit ? 0 : player.relightCost);

/** Asks before a turn that the oil can't possibly outlast. */
export const lastOilDoubt = (delve: Delve): Doubt | null =>
  delve.state.player.oil - relightDue(delve) <= BURN[0] ? { about: 'last-oil' } : null;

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

/** Everyone beyond the player's cave moves once. Returns those who come into it. */
export function moveWorld(delve: Delve, isSearching: boolean): Newcomer[] {
  const { state } = delve;
  const dice = delve.dice('roam', state.turn);
  const newcomers: Newcomer[] = [];
  for (const data of state.creatures.filter((one) => one.roams && one.cave !== state.cave)) {
    const monster = creatureOf(data);
    const way = monster.roam(delve, dice, isSearching);
    if (!way) continue;
    data.cave = way.to;
    if (way.to === state.cave) newcomers.push({ monster, from: OPPOSITE[way.direction] });
  }
  return newcomers;
}
