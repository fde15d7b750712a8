import type { Square } from '../../../engine/grid';
import type { Line } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { fleeCost } from '../encounter/edges';
import { type Giveaway, giveawayTo } from '../encounter/perception';
import { pursuerOf } from '../encounter/walking';
import { line } from '../narration/encounter';

const warningOf = (giveaway: Giveaway, who: string): string =>
  `Stay${giveaway === 'glare' ? ' lit' : ''}, and ${who} ${giveaway === 'collision' ? 'bumps' : 'sees'} you.`;

/** The lamp is blamed only where dousing it would do. */
function whateverTheLamp(delve: Delve, monster: Monster): Giveaway | null {
  const dark = delve.fork();
  dark.state.player.lit = false;
  return giveawayTo(dark, monster, dark.state.player.at, false);
}

/** Who would notice the player for staying put, and why. One is enough to move for, and a foe matters more than a beast. */
function noticerNotice(delve: Delve): Line[] {
  for (const one of delve.company.toSorted((a, b) => Number(b.isHostile) - Number(a.isHostile))) {
    const giveaway = giveawayTo(delve, one, delve.state.player.at, false);
    if (giveaway) return [line('danger', warningOf(whateverTheLamp(delve, one) ?? giveaway, one.title))];
  }
  return [];
}

/** What staying, moving or fleeing would cost. `struck` has a square once for each blow that will land on it. */
export function threatNotices(delve: Delve, struck: Square[]): Line[] {
  const notices: Line[] = [];
  const swipers = delve.company.filter(({ data }) => data.intent?.move === 'swipe');
  const toMove = swipers.reduce((sum, one) => sum + fleeCost(delve, one), 0);
  const pursuer = pursuerOf(delve);
  const toFlee = pursuer ? fleeCost(delve, pursuer) : 0;
  if (toMove > 0) notices.push(line('danger', `Fight, or lose ${toMove} health a move.`));
  if (pursuer && toFlee !== toMove) notices.push(line('bad', `Fleeing costs ${toFlee} health.`));
  const { at } = delve.state.player;
  // No step escapes a swipe, which has its own notice.
  if (struck.filter((square) => square === at).length > swipers.length)
    notices.unshift(line('danger', 'Stay, and a blow lands on you!'));
  if (notices.length === 0) notices.push(...noticerNotice(delve));
  if (delve.company.some((one) => one.isHostile && !one.canBeFoughtBy(delve.player))) {
    notices.push(line('bad', 'You need Axe, Chainmail and Boots on.'));
  }
  return notices;
}
