import { beside, DIRECTIONS, type Square, stepsApart } from '../../../engine/grid';
import { oddsOf, percent } from '../../../engine/odds';
import type { Forecast, Line } from '../../../engine/view';
import { counted } from '../../../engine/words';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { termsWith } from '../encounter/edges';
import { isRekindling } from '../encounter/moves';
import { wouldRouseAny } from '../encounter/perception';
import { isWalkable, patchFrom } from '../encounter/squares';
import { spendMove } from '../encounter/time';
import { isHarmful } from '../encounter/walking';
import { line } from '../narration/encounter';
import { targetsOf } from '../rules/fighting';
import { inGlare, light, shieldFromGlare } from '../rules/lamp';
import { oddsIn } from './odds';

const SHIELDS = { wise: 'expects it', light: 'is lit', alert: 'is alert', away: 'looks away' };

function dazzleNotice(delve: Delve, now: Forecast | null): Line[] {
  const near = delve.state.player.lit ? [] : inGlare(delve).filter((one) => !one.isSenseless);
  const one = near.find((each) => !shieldFromGlare(delve, each)) ?? near.find(({ isBig }) => isBig);
  if (!one) return [];
  const shield = shieldFromGlare(delve, one);
  if (shield) return [line('quiet', `No dazzle: ${one.title} ${SHIELDS[shield]}.`)];
  const trial = delve.fork();
  light(trial);
  const odds = oddsIn(trial);
  const isWorse = odds && now && odds.chance < now.chance;
  // A helper at the player's side may have the odds, which would be taken for its master's.
  const chance = odds && (!one.isBig || odds.foe === one.name) ? `: ${percent(odds.chance)}` : '';
  return [line(isWorse ? 'bad' : 'good', `Lamp would dazzle ${one.title}${chance}.`)];
}

/** How long a foe that is coming is waited for. */
const WAITS = 6;

/** The odds on show count a walk to the foe. One that is coming anyway may be better met here. */
function waitingNotice(delve: Delve, now: Forecast | null): Line[] {
  const [foe] = targetsOf(delve);
  const { at, health } = delve.state.player;
  if (!foe?.isBig || foe.data.goal === null) return [];
  if (stepsApart(foe.data.at, at) <= 1 || stepsApart(foe.data.goal, at) > 1) return [];
  const trial = delve.fork();
  for (let waits = 1; waits <= WAITS; waits++) {
    spendMove(trial);
    const [met] = targetsOf(trial);
    if (trial.state.player.health < health || !met) return [];
    const odds = met.data.id === foe.data.id && stepsApart(met.data.at, at) === 1 && oddsIn(trial);
    if (!odds) continue;
    const isBetter = odds.chance > (now?.chance ?? 0);
    return isBetter ? [line('cue', `Wait ${counted(waits, 'move')} for it here: ${percent(odds.chance)}.`)] : [];
  }
  return [];
}

/** Within so many paces of a guard that stands still, it is worth saying where to strike from. */
const CLOSE = 5;
const MUCH_BETTER = 0.1;

/** The straight walk may be seen, or end on bad ground, and hide how good a plan is. */
function bestSideNotice(delve: Delve, now: Forecast | null): Line[] {
  const [foe] = targetsOf(delve);
  if (!now || !foe?.isBig || foe.data.intent || (foe.isAlert && foe.canAct)) return [];
  if (now.chance > 1 - MUCH_BETTER || stepsApart(foe.data.at, delve.state.player.at) > CLOSE) return [];
  const trial = delve.fork();
  const inReach = patchFrom([delve.state.player.at], (each) => isWalkable(delve.grid, each) && each !== foe.data.at);
  // A side is no use if the foe will have recovered before it is reached.
  const moves = Math.min(...foe.conditions.map((condition) => foe.data[condition]));
  const sides = DIRECTIONS.flatMap((side) => {
    const square = beside(foe.data.at, side) as Square;
    if (!inReach.includes(square) || delve.creatureAt(square) || isHarmful(delve, square)) return [];
    if (wouldRouseAny(delve, square, true) || stepsApart(square, delve.state.player.at) > moves) return [];
    trial.state.player.at = square;
    return { side, chance: oddsOf(termsWith(trial, trial.creature(foe.data.id) as Monster).duel).win };
  });
  const [best] = sides.sort((a, b) => b.chance - a.chance);
  return best && best.chance > now.chance + MUCH_BETTER
    ? [line('cue', `From its ${best.side} side, now: ${percent(best.chance)}.`)]
    : [];
}

/** How long the shortest-lived edge on the foe of the odds will last, and the loss of its fire, charge or quake. */
function countdownNotices(delve: Delve): Line[] {
  const [foe] = targetsOf(delve);
  const [soonest] = foe?.conditions.toSorted((a, b) => foe.data[a] - foe.data[b]) ?? [];
  const countdowns = foe && soonest ? [`${foe.name} ${soonest} for ${counted(foe.data[soonest], 'more move')}.`] : [];
  if (foe?.data.recovering) {
    const move = isRekindling(delve, foe) ? 'fire' : foe.type.moves.includes('charge') ? 'charge' : 'quake';
    countdowns.push(`Its ${move} is back in ${counted(foe.data.recovering, 'move')}.`);
  }
  return countdowns.map((text) => line('quiet', text));
}

/** What would better the odds that are on show, and how long the present edges will last. */
export const openingNotices = (delve: Delve, odds: Forecast | null): Line[] =>
  [dazzleNotice, waitingNotice, bestSideNotice, countdownNotices].flatMap((find) => find(delve, odds));
