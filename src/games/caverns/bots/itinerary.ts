import { Dice } from '../../../engine/dice';
import type { Direction } from '../../../engine/grid';
import { Dragon } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { isWiseTo } from '../encounter/word';
import { AVERAGE_BURN, BURN } from '../lantern';
import type { CaveId } from '../map/cave-map';
import { routesFrom, type Tunnel } from '../map/routes';
import { assumedEdgesAgainst, outlookOf } from '../outlook';
import { blightToll } from '../rules/blights';
import { COMMANDS } from '../rules/commands';
import { isOffered } from '../rules/finds';
import { dragonsCaves } from '../rules/travelling';
import { Known } from '../state';
import type { Knowledge } from '../view/knowledge';
import { regretsOf } from './order';
import { type Errand, errandsOf, nearest, spareOil } from './quest';

/** What a careful player makes of the map. */
export interface Itinerary {
  spareOil: number;
  /** The best thing to do next, which may be in this cave. */
  errand: Errand | undefined;
  /** The side to leave by, and why, should it come to leaving. */
  exit: Direction;
  why: string;
  /** It is better to stay here for a turn, if a search allows that. */
  isBiding: boolean;
}

/** How many tunnels a certain death is worth avoiding. */
const DEATH_COST = 90;
/** The most tunnels by which a variation shuns one guard or cave, so that it takes them in another order. */
const MOST_JITTER = 4;
const DRAGON_TOLL = 6;
/** For getting past the Dragon at rest. */
const CREEPING_BY = 2;
/** The oil that is kept back on the way home, whatever it would save. */
const RESERVE = 12;
/** For each time that it has come back to a cave, with no artefact to show for it. */
const RETREAD = 4;
const SHRINE_OIL = 45;
/** A guard against which no better chance has been found calls for another tool. */
const STUMPED = 0.9;

const canBide = (delve: Delve): boolean =>
  delve.dragon?.data.heading !== delve.state.cave && COMMANDS.actions(delve, 'examine').length > 0;

/** What entering a cave costs, in tunnels, with the health or the relighting that its dwellers are likely to take. */
function tollsOf(delve: Delve, { heard, cues }: Knowledge, trail: CaveId[]): (cave: CaveId, nth: number) => number {
  const tolls: Record<CaveId, number> = {};
  const add = (cave: CaveId, toll: number): void => {
    tolls[cave] = (tolls[cave] ?? 0) + toll;
  };
  // Wanderers move, and the way that looks best from each of two caves may lead through the other.
  for (const [index, cave] of trail.entries()) if (trail.indexOf(cave) < index) add(cave, RETREAD);
  const frailty = 8 / delve.state.player.health;
  for (const foe of delve.creatures.filter((one) => one.isHostile && one.sign !== null)) {
    add(foe.data.cave, foe.data.hunting ? CREEPING_BY : foe.isBig ? 1.2 : frailty);
    // Oil is worth nothing once the run is over, and a keeper is slower in a flood.
    if (foe.isKeeper && !delve.state.blights.some(({ cave }) => cave === foe.data.cave))
      add(foe.data.cave, Math.max(0, spareOil(delve) - RESERVE) / BURN[1]);
    if (foe.data.heading) add(foe.data.heading, foe.data.hunting && !foe.isInAmbush ? CREEPING_BY : DRAGON_TOLL);
  }
  for (const { cave, isBig, isAsleep } of heard) add(cave, isBig && !isAsleep ? 0.6 : 0.3);
  for (const { direction, to } of delve.tunnels.from(delve.state.cave)) {
    if (cues.some((cue) => cue.direction === direction && cue.sign === 'footsteps')) add(to, frailty);
  }
  // To come in with the Dragon is to be caught. A turn later it is at rest, if there is a way to spend one.
  const toWait = canBide(delve) ? 1 : DRAGON_TOLL;
  return (cave, nth) =>
    (nth === 1 && cave === delve.dragon?.data.heading ? toWait : 0) +
    blightToll(delve, cave, nth) +
    (tolls[cave] ?? 0) +
    (delve.cave(cave).known === Known.visited ? 1 : 0.85);
}

/** Every artefact lifted makes the other guards deadlier, so one that arms nobody is best left until late. */
function handicapOf(delve: Delve, foe: Monster, found: number | undefined): number {
  const plan = assumedEdgesAgainst(foe);
  const isHarder = foe.has('light-shy') && isWiseTo(delve, foe, 'dazzle');
  const chance = found ?? outlookOf(delve, foe, { ...plan, attack: plan.attack - Number(isHarder) });
  const isIdle = delve.prizeOf(foe)?.type.slot === null && !(foe instanceof Dragon) && !delve.player.has('hoarded');
  const isFirst = delve.isGuard(foe) && isIdle && delve.state.wrath.length > 0;
  return (1 - chance) * DEATH_COST + (isFirst ? 7 : 0);
}

/** A shrine is worth a tunnel or two, while there are guards enough left to use a charm on; and all that the oil allows, once one has stumped it. */
function shrineErrands(delve: Delve, isStumped: boolean): Errand[] {
  const { state, tunnels, player } = delve;
  if (player.isPackFull || (!isStumped && state.lifted.length > 3)) return [];
  const reach = isStumped ? (spareOil(delve) - RESERVE) / (2 * AVERAGE_BURN) : spareOil(delve) < SHRINE_OIL ? 0 : 2;
  return Object.entries(state.caves)
    .filter(([, { known, items }]) => known < Known.visited && items.some((lying) => isOffered(delve, lying.item)))
    .filter(([cave]) => tunnels.distance(state.cave, cave) <= reach)
    .map(([cave]) => ({ cave, handicap: 0, reason: 'A shrine is near, and you have oil enough for a charm.' }));
}

/** What a bot has learnt that no view shows. */
interface Experience {
  /** The best that a search has found against a foe, if there has been one. */
  chanceFound(foe: Monster): number | undefined;
  /** The caves entered since the last artefact was lifted. */
  trail: CaveId[];
}

export function itineraryOf(
  delve: Delve,
  knowledge: Knowledge,
  { chanceFound, trail }: Experience,
  { variation, strays }: { variation: number; strays: boolean },
): Itinerary {
  const { tunnels, state } = delve;
  const jitter = (id: number | CaveId): number => (variation > 0 ? new Dice(variation, id).roll(0, MOST_JITTER) : 0);
  const toll = tollsOf(delve, knowledge, trail);
  const routes = routesFrom(tunnels.exits, state.cave, (cave, nth) => toll(cave, nth) + (strays ? jitter(cave) : 0));
  const regrets = regretsOf(delve);
  const errand = nearest(
    [
      ...errandsOf(
        delve,
        knowledge,
        (foe) => handicapOf(delve, foe, chanceFound(foe)) + (regrets.get(foe) ?? 0) * DEATH_COST + jitter(foe.data.id),
      ),
      ...shrineErrands(
        delve,
        delve.holders.some((foe) => (chanceFound(foe) ?? 1) < STUMPED),
      ),
    ],
    routes,
  );
  const dreaded = delve.player.canFaceDragon ? [] : dragonsCaves(delve);

  // Where the errand is here, leaving is for another try: by the cheapest cave next door.
  const onward = errand && routes[errand.cave]?.first;
  // The Dragon can be got past, but nothing else can be done where it is.
  const isBarred = !errand || (dreaded.includes(errand.cave) && (onward?.to ?? state.cave) === errand.cave);
  const tollOf = ({ to }: Tunnel): number => (routes[to]?.cost ?? 0) + (dreaded.includes(to) ? DRAGON_TOLL : 0);
  const cheapest = tunnels.from(state.cave).toSorted((a, b) => tollOf(a) - tollOf(b))[0] as Tunnel;
  const why = isBarred ? 'Let the Dragon move on.' : onward ? errand.reason : 'Let things settle, and come back.';
  const isHeadedOff = dreaded.length > 0 && onward?.to === delve.dragon?.data.heading;
  const isBiding =
    (isBarred || isHeadedOff || (errand.cave === state.cave && errand.foe?.data.cave !== state.cave)) &&
    !dreaded.includes(state.cave);
  return {
    spareOil: spareOil(delve),
    errand,
    exit: (isBarred ? cheapest : (onward ?? cheapest)).direction,
    why,
    isBiding,
  };
}
