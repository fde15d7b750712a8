import { beside, DIRECTIONS, type Direction, type Square, stepsApart } from '../../../engine/grid';
import { oddsOf, percent } from '../../../engine/odds';
import type { Forecast, Line } from '../../../engine/view';
import { capitalise, counted } from '../../../engine/words';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { fleeCost, termsWith } from '../encounter/edges';
import { isRekindling } from '../encounter/moves';
import { type Giveaway, giveawayTo, wouldRouseAny } from '../encounter/perception';
import { isWalkable, patchFrom } from '../encounter/squares';
import { spendMove } from '../encounter/time';
import { isHarmful, pursuerOf } from '../encounter/walking';
import { AVERAGE_BURN } from '../lantern';
import { line } from '../narration/encounter';
import { tellDragon } from '../narration/narration';
import { wingbeatsOf } from '../rules/cues';
import { targetsOf } from '../rules/fighting';
import { inGlare, light, shieldFromGlare } from '../rules/lamp';
import { keeperOf, priceOfLeaving } from '../rules/leaving';
import { traderOf } from '../rules/talking';
import { campNotices } from './camp-notices';
import type { MovingParts } from './moving-parts';
import { oddsIn } from './odds';
import type { StableParts } from './stable-parts';

/** The warning about the way home starts with this many turns to spare. */
const SPARE_TURNS = 4;

const GIVEAWAYS: Record<Giveaway, (who: string) => string> = {
  collision: (who) => `${who} will walk here`,
  glare: (who) => `lamp will rouse ${who}`,
  footfall: (who) => `${who} will hear you`,
  gaze: (who) => `${who} will see you`,
};

/** Who would notice the player for staying put, and why. One is enough to move for, and a foe matters more than a beast. */
function noticerOf(delve: Delve): Line[] {
  for (const one of delve.company.toSorted((a, b) => Number(b.isHostile) - Number(a.isHostile))) {
    const giveaway = giveawayTo(delve, one, delve.state.player.at, false);
    if (giveaway) return [line('danger', `Move: ${GIVEAWAYS[giveaway](one.title)}.`)];
  }
  return [];
}

function threatsOf(delve: Delve, struck: Square[]): Line[] {
  const notices: Line[] = [];
  const swipers = delve.company.filter(({ data }) => data.intent?.move === 'swipe');
  const toMove = swipers.reduce((sum, one) => sum + fleeCost(delve, one), 0);
  const pursuer = pursuerOf(delve);
  const toFlee = pursuer ? fleeCost(delve, pursuer) : 0;
  if (toMove > 0) notices.push(line('danger', `Fight, or lose ${toMove} health to move.`));
  if (pursuer && toFlee !== toMove) notices.push(line('bad', `Fleeing costs ${toFlee} health.`));
  const { at } = delve.state.player;
  // No step escapes a swipe, which has its own notice.
  if (struck.filter((square) => square === at).length > swipers.length)
    notices.unshift(line('danger', 'Move: a blow will land here!'));
  if (notices.length === 0) notices.push(...noticerOf(delve));
  if (delve.company.some((one) => one.isHostile && !one.canBeFoughtBy(delve.player))) {
    notices.push(line('bad', 'You need Axe, Chainmail and Boots on.'));
  }
  return notices;
}

const SHIELDS = { wise: 'expects it', light: 'is lit', alert: 'is alert', away: 'looks away' };

function lampNotices(delve: Delve, now: Forecast | null): Line[] {
  const near = delve.state.player.lit ? [] : inGlare(delve).filter((one) => !one.isSenseless);
  const one = near.find((each) => !shieldFromGlare(delve, each)) ?? near.find(({ isBig }) => isBig);
  if (!one) return [];
  const shield = shieldFromGlare(delve, one);
  if (shield) return [line('quiet', `No dazzle: ${one.title} ${SHIELDS[shield]}.`)];
  const trial = delve.fork();
  light(trial);
  const odds = oddsIn(trial);
  const isWorse = odds && now && odds.chance < now.chance;
  return [line(isWorse ? 'bad' : 'good', `Lamp would dazzle ${one.title}${odds ? `: ${percent(odds.chance)}` : ''}.`)];
}

/** How long a foe that is coming is waited for. */
const WAITS = 6;

/** The odds on show count a walk to the foe. One that is coming anyway may be better met here. */
function comingOf(delve: Delve, now: Forecast | null): Line[] {
  const [foe] = targetsOf(delve);
  const { at, health } = delve.state.player;
  if (!foe?.isBig || stepsApart(foe.data.at, at) <= 1 || stepsApart(foe.data.goal ?? 0, at) > 1) return [];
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
function bestSideOf(delve: Delve, now: Forecast | null): Line[] {
  const [foe] = targetsOf(delve);
  if (!now || !foe?.isBig || foe.data.intent || (foe.isAlert && foe.canAct)) return [];
  if (now.chance > 1 - MUCH_BETTER || stepsApart(foe.data.at, delve.state.player.at) > CLOSE) return [];
  const trial = delve.fork();
  const inReach = patchFrom([delve.state.player.at], (each) => isWalkable(delve.grid, each) && each !== foe.data.at);
  const sides = DIRECTIONS.flatMap((side) => {
    const square = beside(foe.data.at, side) as Square;
    if (!inReach.includes(square) || delve.creatureAt(square) || isHarmful(delve, square)) return [];
    if (wouldRouseAny(delve, square, true)) return [];
    trial.state.player.at = square;
    return { side, chance: oddsOf(termsWith(trial, trial.creature(foe.data.id) as Monster).duel).win };
  });
  const [best] = sides.sort((a, b) => b.chance - a.chance);
  return best && best.chance > now.chance + MUCH_BETTER
    ? [line('cue', `From its ${best.side} side, now: ${percent(best.chance)}.`)]
    : [];
}

/** How long the shortest-lived edge on the foe of the odds will last, and the loss of its fire, charge or quake. */
function countdownOf(delve: Delve): Line[] {
  const [foe] = targetsOf(delve);
  const [soonest] = foe?.conditions.toSorted((a, b) => foe.data[a] - foe.data[b]) ?? [];
  const countdowns = foe && soonest ? [`${capitalise(soonest)} for ${counted(foe.data[soonest], 'more move')}.`] : [];
  if (foe?.data.recovering) {
    const move = isRekindling(delve, foe) ? 'fire' : foe.type.moves.includes('charge') ? 'charge' : 'quake';
    countdowns.push(`Its ${move} is back in ${counted(foe.data.recovering, 'move')}.`);
  }
  return countdowns.map((text) => line('quiet', text));
}

function wayPast({ here, state }: Delve, { data }: Monster, side: Direction): string {
  const [its, yours] = [stepsApart(data.at, here.threshold(side)), stepsApart(state.player.at, here.threshold(side))];
  if (yours < its) return `Race it ${side}, step by step.`;
  return its <= 1 ? 'Draw it from the tunnel.' : `Get round it, and beat it ${side}.`;
}

/** The odds of a fight with a keeper are beside the point. */
function raceOf(delve: Delve): Line[] {
  const side = delve.here.tunnels.find((each) => keeperOf(delve, each));
  if (!side) return [];
  const { barredBy, wound } = priceOfLeaving(delve, side);
  if (barredBy) return [line('cue', wayPast(delve, barredBy, side))];
  if (wound >= delve.state.player.health) return [line('danger', `Going ${side} would kill you.`)];
  return [line('good', wound > 0 ? `You can get out ${side}, for ${wound} health.` : `The way is clear: go ${side}!`)];
}

function chancesOf(delve: Delve, odds: Forecast | null): Line[] {
  const trader = traderOf(delve);
  const trade = trader ? [line('good', `${trader.name} will talk and trade.`)] : [];
  const openings = [lampNotices, comingOf, bestSideOf].flatMap((find) => find(delve, odds));
  return [...raceOf(delve), ...openings, ...countdownOf(delve), ...trade];
}

export function noticesOf(delve: Delve, { toGetOut }: StableParts, { odds, struck }: MovingParts): Line[] {
  const { state } = delve;
  if (state.fate || state.counter === 'shop') return [];
  const notices = [...threatsOf(delve, struck), ...chancesOf(delve, odds)];
  const wingbeats = wingbeatsOf(delve);
  if (wingbeats && (wingbeats.here || wingbeats.direction)) notices.push(tellDragon(wingbeats));
  if (toGetOut !== null && state.player.oil < toGetOut + SPARE_TURNS * AVERAGE_BURN)
    notices.push(line('bad', `The way out takes ~${toGetOut} of your ${state.player.oil} oil.`));
  return [...notices, ...campNotices(delve, odds)];
}
