import type { Square } from '../../../engine/grid';
import { isOpen, kindAt } from '../../../engine/ground';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { rouse } from './attention';
import { behavioursOf } from './habits';
import { isAlive, wound } from './harm';
import { treadOn } from './hazards';
import { listenAll, startle } from './hearing';
import { isRekindling, STRIKES } from './moves';
import { footfallOn, hearersOfStep, wouldRouse } from './perception';
import { planMoves } from './planning';
import { fade } from './reshaping';
import { getAway } from './rout';

/** Those who would notice the player where they stand, by the marks as they were shown, do. */
function beNoticed(delve: Delve, isStep: boolean): void {
  const { at } = delve.state.player;
  const noticing = delve.company.filter((one) => wouldRouse(delve, one, at, isStep));
  for (const one of noticing) {
    if (one.isBeast) startle(delve, one, at);
    else rouse(delve, one, at);
  }
}

function walk(delve: Delve, monster: Monster, squares: readonly Square[]): void {
  for (const square of squares) {
    // A fellow who pushed past has put it there already.
    if (square === monster.data.at) continue;
    const other = delve.creatureAt(square);
    const isSwap = other?.data.intent?.move === 'walk' && other.data.intent.squares[0] === monster.data.at;
    if (square === delve.state.player.at || (other && !isSwap) || !isOpen(delve.grid, square)) return;
    if (other) other.data.at = monster.data.at;
    monster.data.at = square;
    if (other) treadOn(delve, other);
    if (!isAlive(delve, monster)) return;
    treadOn(delve, monster);
    if (!isAlive(delve, monster) || !monster.canAct) return;
  }
}

/** Everyone does what was marked: the blows first, so that none misses one who was on a marked square. */
export function carryOutIntents(delve: Delve): void {
  const { company } = delve;
  for (const monster of company) {
    const { intent } = monster.data;
    if (!intent || intent.move === 'walk' || !isAlive(delve, monster)) continue;
    if (intent.move !== 'swipe' && intent.move !== 'snatch')
      delve.tell({ type: 'unleashed', foe: monster.title, move: intent.move });
    STRIKES[intent.move].land(delve, monster, intent.squares);
    if (delve.state.fate) return;
  }
  for (const monster of company) {
    const { intent } = monster.data;
    if (intent?.move === 'walk' && isAlive(delve, monster)) walk(delve, monster, intent.squares);
  }
  for (const monster of company) {
    for (const { afterMove } of behavioursOf(monster))
      if (afterMove && isAlive(delve, monster)) afterMove(delve, monster);
    if (monster.data.bolthole === monster.data.at && monster.canAct && isAlive(delve, monster)) getAway(delve, monster);
  }
}

function recover(delve: Delve, monster: Monster): void {
  const { data, title } = monster;
  data.recovering--;
  if (data.recovering > 0 || !isRekindling(delve, monster)) return;
  data.spent = false;
  delve.tell({ type: 'rekindled', foe: title });
}

function wearOff(delve: Delve): void {
  const { player } = delve.state;
  if (player.dazed > 0) player.dazed--;
  if (player.snared > 0) player.snared--;
  for (const monster of delve.company) {
    const { data } = monster;
    if (data.dazed > 0) data.dazed--;
    if (data.dazzled > 0) data.dazzled--;
    if (data.snared > 0) data.snared--;
    if (data.recovering > 0) recover(delve, monster);
    if (data.burning === 0) continue;
    data.burning--;
    if (isAlive(delve, monster)) wound(delve, monster, 'fire', 1);
  }
  fade(delve, 1);
}

/** The rest of a move, once the player has done their part. */
function finishMove(delve: Delve): void {
  listenAll(delve);
  carryOutIntents(delve);
  if (delve.state.fate) return;
  listenAll(delve);
  wearOff(delve);
  planMoves(delve);
}

/** The player's half of a step. */
export function stepOnto(delve: Delve, square: Square): void {
  const { player } = delve.state;
  const blocker = delve.creatureAt(square);
  // On a walk, the player pushes past whoever fills the only way.
  if (blocker)
    Object.assign(blocker.data, {
      at: player.at,
      intent: blocker.data.intent?.move === 'walk' ? null : blocker.data.intent,
    });
  player.at = square;
  const isHeard = hearersOfStep(delve, square).length > 0;
  beNoticed(delve, true);
  if (isHeard) {
    delve.tell({ type: 'noise', ground: kindAt(delve.grid, square) });
    delve.noises.push({ draws: 'nearest', ...footfallOn(delve, square) });
  }
  treadOn(delve, null);
}

/** A move spent on the spot, doing something or nothing. */
export function spendMove(delve: Delve, deed?: () => void): void {
  beNoticed(delve, false);
  deed?.();
  finishMove(delve);
}

/** A move spent on a step, or on tearing free for one. */
export function takeStep(delve: Delve, square: Square): void {
  if (delve.state.player.snared > 0) {
    spendMove(delve, () => delve.tell({ type: 'struggled' }));
    return;
  }
  stepOnto(delve, square);
  finishMove(delve);
}
