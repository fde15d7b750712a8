import type { Square } from '../../../engine/grid';
import { isOpen, kindAt } from '../../../engine/ground';
import { traitAmount } from '../../../heroes/traits';
import { Hunter } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Condition, Harm, Ward } from '../events';
import { cryOut } from './attention';
import { rout } from './rout';
import { scorch } from './shields';
import { footholdNear } from './squares';
import { fallsFor, witness } from './word';

/** The moves that each lasts, counting the one in which it is dealt. */
export const LASTS = { winded: 2, rockfall: 6, crash: 5, stone: 3, bats: 5, dazzle: 3, snare: 6, burning: 5 };

const thirdsOf = (health: number, thirds = 1): number => Math.ceil((health * thirds) / 3);

/** It never takes the last point: only a duel or a flight does, and those come by the player's own key. */
export function woundPlayer(delve: Delve, by: Harm, amount: number): void {
  const { player } = delve.state;
  const hide = by === 'charm' ? 0 : traitAmount(delve.player, 'scales');
  const wound = Math.min(Math.max(1, amount - hide), player.health - 1);
  player.health -= wound;
  delve.tell({ type: 'harmed', who: null, by, wound });
}

/** Takes it out of the world. */
export function beat(delve: Delve, foe: Monster): void {
  const { state } = delve;
  const { at, carries } = foe.data;
  state.creatures = state.creatures.filter((other) => other !== foe.data);
  const isSound = isOpen(delve.grid, at) && kindAt(delve.grid, at) !== 'plank';
  if (carries.length > 0) delve.lay(isSound ? at : footholdNear(delve, at), ...carries);
  if (foe instanceof Hunter) delve.tell({ type: 'spoke', who: foe.name, words: foe.type.parting });
  const dropped = carries.map((item) => delve.item(item).title);
  delve.tell({ type: 'beaten', foe: foe.title, alive: foe instanceof Hunter, dropped });
  if (foe.isBig) rout(delve, foe);
  else if (foe.data.tricks.length > 0) delve.tell({ type: 'silenced', tricks: [...foe.data.tricks] });
}

export const isAlive = ({ state }: Delve, { data }: Monster): boolean => state.creatures.includes(data);

/** Pain wakes it, but doesn't tell it where the player is. */
function wake({ data }: Monster): void {
  if (data.mood === 'asleep') data.mood = 'watching';
  if (data.post?.asleep) data.post = { ...data.post, asleep: false };
}

/** For an event about a wound of this size: what keeps it from being taken in full, if anything does. */
function wardAgainst({ data, leastHealth }: Monster, amount: number): { ward?: Ward } {
  if (leastHealth === 0 || data.health - amount >= leastHealth) return {};
  return { ward: data.boon === 'mailed' ? 'mail' : 'last third' };
}

export function wound(delve: Delve, victim: Monster, by: Harm, amount: number): void {
  const { data } = victim;
  const lost = Math.max(0, Math.min(amount, data.health - victim.leastHealth));
  const ward = wardAgainst(victim, amount);
  data.health -= lost;
  wake(victim);
  if (data.health === 0) beat(delve, victim);
  else if (by !== 'fire') delve.tell({ type: 'harmed', who: victim.title, by, wound: lost, ...ward });
}

export function afflict(delve: Delve, victim: Monster, condition: Condition, moves: number): void {
  const { data } = victim;
  if (!isAlive(delve, victim) || (condition === 'burning' && victim.has('fireproof'))) return;
  if (condition === 'snared' && data.boon === 'nimble') {
    delve.tell({ type: 'boon', foe: victim.title, boon: data.boon });
    return;
  }
  if (condition === 'burning' && !fallsFor(delve, victim, 'fire')) return;
  const ward = condition === 'burning' && wardAgainst(victim, 1);
  if (data[condition] === 0) delve.tell({ type: 'stricken', who: victim.title, condition, ...ward });
  data[condition] = Math.max(data[condition], moves);
  wake(victim);
  if (condition === 'burning') scorch(delve, victim);
  else data.intent = null;
}

export function afflictPlayer(delve: Delve, condition: 'dazed' | 'snared', moves: number): void {
  delve.state.player[condition] = moves;
  delve.tell({ type: 'stricken', who: null, condition });
}

/** A heavy blow: the end of anything small, and so many thirds of the health of anything else. */
export function maul(delve: Delve, victim: Monster, by: Harm, thirds = 1): void {
  const isSmall = victim.kind !== 'hunter' && !victim.isBig;
  if (victim.isBig && (by === 'rockfall' || by === 'blast')) witness(delve, victim, 'traps');
  if (by === 'blast' || by === 'breath') scorch(delve, victim);
  wound(delve, victim, by, isSmall ? victim.data.health : thirdsOf(victim.data.maxHealth, thirds));
  if (isAlive(delve, victim)) cryOut(delve, victim);
}

/** Mauls all who stand on these squares, the player too, and dazes them for so many moves. */
export function maulAll(delve: Delve, squares: readonly Square[], by: Harm, daze: number): void {
  const { player } = delve.state;
  delve.struck.push(...squares);
  for (const victim of delve.company) {
    if (!squares.includes(victim.data.at) || !isAlive(delve, victim)) continue;
    maul(delve, victim, by);
    if (daze > 0) afflict(delve, victim, 'dazed', daze);
  }
  const isRock = by === 'rockfall' || by === 'quake';
  if (!squares.includes(player.at) || (isRock && delve.player.trait === 'stone-sense')) return;
  woundPlayer(delve, by, thirdsOf(player.maxHealth));
  if (daze > 0) afflictPlayer(delve, 'dazed', daze);
}
