import { beside, OPPOSITE, type Square, wayTowards } from '../../../engine/grid';
import { kindAt } from '../../../engine/ground';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { hears } from './perception';
import { heedsWord } from './word';

/** A roused monster shouts to its fellows within so many paces. */
export const SHOUT = 5;
/** A guard's cry for help carries so many paces. */
const CRY = 12;
/** Losing the player makes a guard no more vengeful than this. */
const MOST_RILED = 2;
/** The moves for which it stays to look, once there. */
export const LINGER = { noise: 3, gong: 6, bait: 6, glance: 2, lost: 2 };

/** Sends it to look at a square. */
export function sendTo({ data }: Monster, goal: Square, linger: number): void {
  if (data.post?.asleep) data.post = { ...data.post, asleep: false };
  data.mood = 'searching';
  data.goal = goal;
  data.linger = linger;
}

/** It stands where it is, and looks that way for a while. */
export function turnTo(monster: Monster, square: Square): void {
  const { data } = monster;
  if (square !== data.at) data.facing = wayTowards(data.at, square);
  sendTo(monster, data.intent?.move === 'walk' ? (data.intent.squares.at(-1) ?? data.at) : data.at, LINGER.glance);
}

/** A guard that has been roused sets a helper to watch its back; with none, it watches where the player was. */
function closeRanks(delve: Delve, { data }: Monster, threat: Square): void {
  if (!data.post || data.home !== data.cave) return;
  const { at, facing } = data.post;
  const helper = delve.company.find((one) => one.data.master === data.id);
  const back = beside(at, OPPOSITE[facing]) as Square;
  const isFree = kindAt(delve.grid, back) === 'floor' && !delve.company.some((one) => one.data.post?.at === back);
  if (helper && isFree)
    Object.assign(helper.data, { leg: 0, post: { at: back, facing: OPPOSITE[facing], beat: [], asleep: false } });
  else if (threat !== at) data.post = { ...data.post, facing: wayTowards(at, threat) };
}

/** It knows that the player is, or was, on a square. A lookout saves its breath for running. */
export function rouse(delve: Delve, monster: Monster, threat: Square): void {
  const { data } = monster;
  if (monster.isAlert || !monster.isHostile) return;
  if (!data.wary && monster.isBig) closeRanks(delve, monster, threat);
  sendTo(monster, threat, 0);
  data.mood = 'alert';
  data.wary = true;
  const runs = monster.has('lookout') && !data.spent && data.master !== null;
  delve.tell({ type: runs ? 'runs' : 'roused', foe: monster.title });
  if (runs || monster.kind === 'hunter') return;
  const shout = { at: data.at, reach: SHOUT };
  for (const other of delve.company)
    if (other.kind === 'monster' && hears(delve, other, shout)) rouse(delve, other, threat);
}

/** A crushed guard calls its helpers, so a trap doesn't part it from them as well. */
export function cryOut(delve: Delve, guard: Monster): void {
  const { id, at } = guard.data;
  if (!delve.tuning.isCunning || !delve.company.some(({ data }) => data.master === id)) return;
  delve.noises.push({ at, reach: CRY, draws: 'rescuers' });
  delve.tell({ type: 'cried', foe: guard.title });
}

/** For an alert guard that the player has got away from: the next try is dearer. */
export function rile(delve: Delve, guard: Monster): void {
  if (!guard.isAlert || guard.data.grudge >= MOST_RILED) return;
  if (!heedsWord(delve, guard) || !delve.isGuard(guard)) return;
  guard.data.grudge++;
  delve.tell({ type: 'riled', foe: guard.title });
}
