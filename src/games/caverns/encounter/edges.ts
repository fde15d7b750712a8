import { type Duel, hurtIn } from '../../../engine/duel';
import { type Edge, withEdges } from '../../../engine/edges';
import { beside, type Direction, type Grid, type Square, stepsApart } from '../../../engine/grid';
import { type Ground, groundAt, isOpen } from '../../../engine/ground';
import { hasVowed } from '../../../engine/vows';
import { counted } from '../../../engine/words';
import { traitAmount } from '../../../heroes/traits';
import type { Monster } from '../creatures/monster';
import type { Boon } from '../creatures/traits';
import { ARMED_ATTACK, BOONS } from '../creatures/traits';
import type { Delve } from '../delve';
import type { Player } from '../player';
import { isShielded, shieldOf } from './shields';
import { isWiseTo } from './word';

/** Helpers within so many paces of a foe join its fight. Those who are alert are on their way already. */
export const JOINING = { unaware: 4, alert: 7 };
export const HELPLESS = 2;
const RAGE = 2;

const BOON_EFFECTS: Record<Boon, Partial<Edge>> = {
  armed: { attack: ARMED_ATTACK },
  mailed: { note: 'no trap wounds it' },
  nimble: { note: 'no mud or snare' },
  aglow: { note: 'no lamp dazzles it' },
};

const isBlocked = (grid: Grid, square: Square | null): boolean => square === null || !isOpen(grid, square);

export function isNarrow(grid: Grid, square: Square): boolean {
  const isShut = (way: Direction): boolean => isBlocked(grid, beside(square, way));
  return (isShut('north') && isShut('south')) || (isShut('east') && isShut('west'));
}

/** Those of its band who are near enough to join a fight, and fit to. */
export function joinersOf(delve: Delve, { data }: Monster): Monster[] {
  const band = data.master ?? data.id;
  return delve.company.filter(
    (one) =>
      one.data !== data &&
      (one.data.master ?? one.data.id) === band &&
      one.canAct &&
      stepsApart(one.data.at, data.at) <= (one.isAlert ? JOINING.alert : JOINING.unaware),
  );
}

function groundEdges(delve: Delve, foe: Monster): Edge[] {
  const { grid } = delve;
  const [mine, its] = [groundAt(grid, delve.state.player.at), groundAt(grid, foe.data.at)];
  const isExpected = (mine.stance?.attack ?? 0) > 0 && isWiseTo(delve, foe, 'ledges');
  const isSureFooted = foe.data.boon === 'nimble' && (its.stance?.attack ?? 0) < 0;
  const edgeOf = ({ stance, name }: Ground, who: string, side: Edge['side']): Edge[] => {
    if (!stance || (mine === its && stance.attack > 0)) return [];
    const { edge, attack } = stance;
    const other = side === 'player' ? 'foe' : 'player';
    return [
      {
        name: edge,
        label: `${who} ${attack > 0 ? 'on a' : 'in'} ${name}`,
        side: attack > 0 ? side : other,
        attack: Math.abs(attack),
      },
    ];
  };
  return [...(isExpected ? [] : edgeOf(mine, 'You', 'player')), ...(isSureFooted ? [] : edgeOf(its, foe.name, 'foe'))];
}

export function ambushBy(player: Player, foe: Monster, health: number): number {
  if (hasVowed(player, 'honour')) return 0;
  const [times, most] = player.has('backstab') ? [3, 2 / 3] : [2, 1 / 2];
  const blow = player.fighter().damage * times;
  return foe.has('hardy') ? Math.min(blow, Math.floor(health * most)) : blow;
}

function playersEdges(delve: Delve, foe: Monster): Edge[] {
  const { health, maxHealth } = foe.data;
  const edges: Edge[] = [];
  const add = (name: string, label: string, effect: Partial<Edge>): number =>
    edges.push({ name, label, side: 'player', ...effect });
  const isAmbush = !foe.isAlert && !hasVowed(delve.setup, 'honour');
  if (isAmbush) add('ambush', 'Ambush', { blow: ambushBy(delve.player, foe, health) });
  const savagery = traitAmount(delve.player, 'savage');
  if (isAmbush && savagery > 0) add('savage', 'Savage', { blow: savagery });
  for (const condition of foe.conditions) {
    add(condition, `${foe.name} ${condition}`, condition === 'burning' ? { burn: 1 } : { attack: HELPLESS });
  }
  if (delve.tuning.favour > 0) add('favour', "Beginner's luck", { attack: delve.tuning.favour });
  if (health < maxHealth) add('hurt', `${foe.name} hurt`, { note: `-${maxHealth - health} health` });
  return edges;
}

/** What holds against the player wherever the fight is, and so counts in the price of fleeing too. */
function standingEdges(delve: Delve, foe: Monster): Edge[] {
  const [doom, { wrath }] = [delve.state.lifted.length, delve];
  if (foe.has('ruthless') && doom > 0) {
    return [{ name: 'ruthless', label: 'Ruthless', side: 'foe', attack: doom, wound: Math.floor((doom - 1) / 2) }];
  }
  const label = hasVowed(delve.setup, 'doom') ? 'Doom, vowed' : `Doom ${doom}`;
  return wrath > 0 && delve.isGuard(foe) ? [{ name: 'doom', label, side: 'foe', wound: wrath }] : [];
}

function foesEdges(delve: Delve, foe: Monster): Edge[] {
  const { grudge, fire, spent, boon } = foe.data;
  const { player } = delve;
  const edges = standingEdges(delve, foe);
  const add = (name: string, label: string, effect: Partial<Edge>): number =>
    edges.push({ name, label, side: 'foe', ...effect });
  const joiners = joinersOf(delve, foe);
  if (joiners.length > 0 && isNarrow(delve.grid, player.data.at) && !isWiseTo(delve, foe, 'gaps')) {
    edges.push({ name: 'narrow', label: 'Narrow place', side: 'player', note: 'no helpers' });
  } else if (joiners[0]) {
    const weight = joiners.reduce((sum, one) => sum + (one.isBig ? 2 : 1), 0);
    const isMasterAlone = joiners.length === 1 && joiners[0].isBig;
    const label = isMasterAlone ? `${joiners[0].name} joins` : counted(joiners.length, 'helper');
    add('helpers', label, { attack: weight, wound: weight });
  }
  if (foe.isAlert && !foe.isSenseless && foe.has('rages') && delve.tuning.isCunning)
    add('raging', 'Raging', { attack: RAGE });
  if (isShielded(delve, foe)) add('shield', 'Wooden shield', { attack: shieldOf(foe) });
  if (boon) add(boon, BOONS[boon].label, BOON_EFFECTS[boon]);
  if (grudge > 0) add('vengeful', 'Vengeful', { attack: grudge, wound: grudge });
  if (fire > 0 && !spent) add('fire', 'Its fire, unspent', { blow: player.burnBy(fire) });
  for (const condition of ['dazed', 'snared'] as const) {
    if (player.data[condition] > 0) add(condition, `You are ${condition}`, { attack: HELPLESS });
  }
  return edges;
}

/** The duel that would be fought if the player struck from where they stand, and the edges that are counted in it. */
export function termsWith(delve: Delve, foe: Monster): { duel: Duel; edges: Edge[] } {
  const bare = delve.player.duelWith(foe.data);
  const edges = [...playersEdges(delve, foe), ...groundEdges(delve, foe), ...foesEdges(delve, foe)];
  return { duel: withEdges(bare, edges), edges };
}

/** The least wound that it would deal in a fight. */
export const fleeCost = (delve: Delve, foe: Monster): number =>
  hurtIn(withEdges(delve.player.duelWith(foe.data), standingEdges(delve, foe)));
