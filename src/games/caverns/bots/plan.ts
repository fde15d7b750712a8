import type { Direction } from '../../../engine/grid';
import { DIRECTIONS } from '../../../engine/grid';
import type { CaveId } from '../map/cave-map';
import { DRAGONBANE_PIECES } from '../player';
import { Known } from '../state';
import { routesFrom, type Tunnel } from '../tunnels';
import type { FoeFact, Knowledge } from '../view/facts';
import { type Errand, errandsOf, forageOf, isHopeless, nearest, spareOil } from './quest';

/** What the careful bot makes of the map. It changes only when its knowledge does. */
export interface Plan {
  spareOil: number;
  /** The best thing to do next, which may be in this cave. */
  errand: Errand | undefined;
  /** The side to leave by, and why, should it come to leaving. */
  exit: Direction;
  why: string;
  /** The Dragon is in the way, or about to be. */
  isBiding: boolean;
  /** A risky fight lies ahead, and there is oil to look for something that would help. */
  isForaging: boolean;
}

/** How many tunnels a certain death is worth avoiding: with oil to spare, and without. */
const DREAD = { flush: 120, short: 40 };
const DRAGON_TOLL = 8;
/** With this much oil to spare, a search or a detour costs less than it may bring. */
const IDLE_OIL = 60;
const SAFE_ODDS = 0.9;

/** What entering a cave costs, in tunnels, with the health that its dwellers are likely to take. */
function tollsOf(knowledge: Knowledge): (cave: CaveId) => number {
  const { foes, heard, known, cues, exits, cave: here, health, dragonHeading } = knowledge;
  const tolls: Record<CaveId, number> = {};
  const add = (cave: CaveId, toll: number): void => {
    tolls[cave] = (tolls[cave] ?? 0) + toll;
  };
  const frailty = 6 / health;
  for (const { cave, role, fleeCost, odds } of foes) {
    if (!odds) add(cave, 1);
    if (role !== 'trader' && role !== 'minion') add(cave, fleeCost >= health ? 6 : fleeCost * frailty * 0.5);
  }
  for (const { cave, isBig } of heard) add(cave, isBig ? frailty * 0.5 : 0);
  for (const { direction, to } of exits[here] ?? []) {
    if (cues.some((cue) => cue.direction === direction && cue.sign === 'footsteps')) add(to, frailty);
    if (to === dragonHeading) add(to, DRAGON_TOLL);
  }
  return (cave) => (tolls[cave] ?? 0) + (known[cave] === Known.visited ? 1 : 0.85);
}

function makePlan(knowledge: Knowledge): Plan {
  const { exits, cave, entrance, pack } = knowledge;
  const oil = spareOil(knowledge);
  // Bad odds are worth putting off only while better gear is still to be had.
  const canImprove = pack.filter((item) => item.powers?.includes('dragonbane')).length < DRAGONBANE_PIECES;
  const dread = (foe: FoeFact): number =>
    canImprove ? (1 - (foe.odds?.ambush.win ?? 0)) * (oil > 0 ? DREAD.flush : DREAD.short) : 0;
  // Nothing can be won from under a Dragon that can't be fought, and it will move on in time.
  const lair = knowledge.foes.find(({ odds }) => !odds)?.cave;
  const retreat = { cave: entrance, handicap: 0, reason: "The oil can't last. Get out alive." };
  const isLost = isHopeless(knowledge);
  const errands = isLost ? [retreat] : errandsOf(knowledge, dread).filter((one) => one.cave !== lair);

  const routes = routesFrom(exits, cave, tollsOf(knowledge));
  const duty = nearest(errands, routes);
  const isForaging = oil > IDLE_OIL && (duty?.foe?.odds?.ambush.win ?? 1) < SAFE_ODDS;
  const errand = (isForaging && duty?.cave !== cave && nearest(forageOf(knowledge), routes)) || duty;
  const tunnels = exits[cave] ?? [];
  if (isLost && cave === entrance) {
    const exit = DIRECTIONS.find((side) => !tunnels.some(({ direction }) => direction === side)) as Direction;
    return { spareOil: oil, errand, exit, why: retreat.reason, isBiding: false, isForaging };
  }

  // Where the errand is here, leaving is for another try: by the cheapest cave next door.
  const onward = errand && routes[errand.cave]?.first;
  const cheapest = tunnels.toSorted((a, b) => (routes[a.to]?.cost ?? 0) - (routes[b.to]?.cost ?? 0))[0] as Tunnel;
  const isBiding =
    !errand || (errand.foe?.role === 'dragon' && tunnels.some(({ to }) => to === knowledge.dragonHeading));
  const why = onward ? errand.reason : errand ? 'Come back, and try for an ambush again.' : 'Draw the Dragon off.';
  return { spareOil: oil, errand, exit: (onward ?? cheapest).direction, why, isBiding, isForaging };
}

const plans = new WeakMap<Knowledge, Plan>();

export function planOf(knowledge: Knowledge): Plan {
  const plan = plans.get(knowledge) ?? makePlan(knowledge);
  plans.set(knowledge, plan);
  return plan;
}
