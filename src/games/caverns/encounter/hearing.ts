import { type Square, stepsApart } from '../../../engine/grid';
import type { Monster } from '../creatures/monster';
import type { Delve, PendingNoise } from '../delve';
import type { Lure } from '../events';
import { LINGER, rouse, sendTo, turnTo } from './attention';
import { behavioursOf } from './habits';
import { isAlive } from './harm';
import { hears } from './perception';
import { fallsFor, wariness } from './word';

/** How far the smell of food and the glint of gold carry. */
const TEMPTATION = 8;

export function startle(delve: Delve, beast: Monster, from: Square): void {
  for (const { startled } of behavioursOf(beast)) startled?.(delve, beast, from);
}

export function lure(delve: Delve, monster: Monster, at: Square, by: Lure, linger: number): void {
  const trick = wariness(delve, monster, at);
  sendTo(monster, at, linger);
  delve.tell({ type: 'lured', foe: monster.title, by });
  if (trick) delve.tell({ type: 'wise', foe: monster.title, trick });
}

/** The nearest who is willing goes to look, with any who hunt by ear and so can't help it. The rest only turn their heads. */
function react(delve: Delve, noise: PendingNoise, hearers: Monster[]): void {
  const { at, draws } = noise;
  const isWilling = (one: Monster): boolean => !behavioursOf(one).some(({ ignores }) => ignores?.(delve, one, at));
  const nearest = hearers.filter(isWilling).sort((a, b) => stepsApart(a.data.at, at) - stepsApart(b.data.at, at))[0];
  for (const one of hearers) {
    const isCalled = draws === 'everyone' || (draws === 'helpers' ? !one.isBig : one === nearest);
    if (one.senses.footsteps > 0 || (isCalled && (!noise.isStone || fallsFor(delve, one, 'stones')))) {
      lure(delve, one, at, 'noise', draws === 'nearest' ? LINGER.noise : LINGER.gong);
      one.data.fooled = true;
    } else if (one.data.goal === null) {
      delve.tell({ type: one.data.mood === 'asleep' ? 'woken' : 'turned', foe: one.title });
      turnTo(one, at);
    }
  }
}

/** Only its helpers heed a guard's cry, and those who are alert are busy already. */
function rally(delve: Delve, cry: PendingNoise): void {
  for (const one of delve.company)
    if (one.data.master !== null && !one.isAlert && hears(delve, one, cry))
      lure(delve, one, cry.at, 'cry', LINGER.gong);
}

/** Lets every waiting noise be heard, and any that it sets off. */
export function listenAll(delve: Delve): void {
  if (delve.noises.length === 0) return;
  // Once each, or two that shriek and have ears would answer each other for ever.
  const startled = new Set<number>();
  while (delve.noises.length > 0) {
    const noise = delve.noises.shift() as PendingNoise;
    if (noise.draws === 'rescuers') {
      rally(delve, noise);
      continue;
    }
    const hearers = delve.company.filter((one) => hears(delve, one, noise));
    delve.heard.push(noise);
    for (const beast of hearers) {
      if (!beast.isBeast || !isAlive(delve, beast) || startled.has(beast.data.id)) continue;
      startled.add(beast.data.id);
      startle(delve, beast, noise.at);
    }
    const foes = hearers.filter((one) => one.isHostile && !one.isSenseless && isAlive(delve, one));
    // One who has lost sight of the player follows its ears.
    for (const { data, isAlert } of foes) if (isAlert) data.goal = noise.at;
    if (noise.draws === 'fight') for (const foe of foes) rouse(delve, foe, noise.at);
    else
      react(
        delve,
        noise,
        foes.filter((one) => !one.isAlert),
      );
  }
}

const craves = (monster: Monster, by: Lure): boolean => behavioursOf(monster).some((each) => each.craves === by);

/** Something has landed that some can't resist, even in their sleep. */
export function tempt(delve: Delve, at: Square, by: Lure): void {
  for (const one of delve.company) {
    if (!craves(one, by) || one.isAlert || one.isSenseless || stepsApart(one.data.at, at) > TEMPTATION) continue;
    if (fallsFor(delve, one, 'bait')) lure(delve, one, at, by, LINGER.bait);
  }
}

/** One who has come for a bait takes it: food is eaten, and gold is pocketed. */
export function takeBait(delve: Delve, monster: Monster): void {
  const { data } = monster;
  for (const lying of delve.cave(data.cave).items) {
    const by = lying.at === data.at && (['food', 'gold'] as const).find((bait) => delve.item(lying.item).has(bait));
    if (!by || !craves(monster, by)) continue;
    delve.lift(lying);
    if (by === 'gold') data.carries = [...data.carries, lying.item];
    delve.tell({ type: 'baited', foe: monster.title, by });
  }
}
