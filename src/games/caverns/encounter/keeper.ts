import { wayTowards } from '../../../engine/grid';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { fleeCost } from './edges';
import { woundPlayer } from './harm';
import { treadOn } from './hazards';
import { lineFrom } from './squares';

/** The squares that its blow throws the player. */
export const HURL = 3;

/** Whether a keeper has caught up with the player, and has its blow marked. */
export const isBesideKeeper = ({ company }: Delve): boolean =>
  company.some((one) => one.has('bars') && one.data.intent?.move === 'swipe');

/** To move from beside it is to flee it, and so its blow can kill. Whoever lives is thrown clear, for another try. */
export function smite(delve: Delve, keeper: Monster): void {
  const { player } = delve.state;
  const wound = fleeCost(delve, keeper);
  if (wound >= player.health) {
    player.health = 0;
    delve.tell({ type: 'fled', foe: keeper.title, wound });
    delve.end({ kind: 'health', by: keeper.title, fleeing: true });
    return;
  }
  woundPlayer(delve, 'smite', wound);
  const flight = lineFrom(delve.grid, player.at, wayTowards(keeper.data.at, player.at), HURL);
  const landing = flight.findLast((_, nth) => flight.slice(0, nth + 1).every((square) => !delve.creatureAt(square)));
  if (landing === undefined) return;
  player.at = landing;
  delve.tell({ type: 'hurled' });
  treadOn(delve, null);
}
