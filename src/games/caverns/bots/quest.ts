import { ARTEFACT_COUNT } from '../content/items';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { AVERAGE_BURN } from '../lantern';
import type { CaveId } from '../map/cave-map';
import type { Route } from '../map/routes';
import { Known } from '../state';
import type { Knowledge } from '../view/knowledge';

/** Somewhere worth going. `handicap` is in tunnels, and is added to the length of the way there. */
export interface Errand {
  cave: CaveId;
  handicap: number;
  reason: string;
  foe?: Monster;
}

/** Tunnels that it takes, on the whole, to find and reach an artefact that isn't on the map yet. */
const FINDING = 3;

/** In tunnels. Only in a world of rules 1 does a guard sleep on an artefact. */
const SLEEPER = 15;

const unplacedOf = (delve: Delve): number => ARTEFACT_COUNT - delve.player.artefacts - delve.artefactCaves.length;

/** The oil left over after a nearest-first tour of what is still to be fetched, and the walk home. */
export function spareOil(delve: Delve): number {
  const { tunnels, state } = delve;
  const stops = delve.artefactCaves;
  let at = state.cave;
  let length = unplacedOf(delve) * FINDING;
  while (stops.length > 0) {
    const from = at;
    at = stops.sort((a, b) => tunnels.distance(from, b) - tunnels.distance(from, a)).pop() as CaveId;
    length += tunnels.distance(from, at);
  }
  length += tunnels.distance(at, delve.entrance);
  return state.player.oil - length * AVERAGE_BURN - (ARTEFACT_COUNT - state.lifted.length) * delve.player.relightCost;
}

function scouting(delve: Delve, { heard, cues }: Knowledge): Errand[] {
  const unplaced = unplacedOf(delve);
  if (unplaced <= 0) return [];
  const wantsGuards = unplaced > Number(!delve.dragon && !delve.player.has('hoarded'));
  const big = heard.filter(({ isBig }) => isBig && wantsGuards);
  const unheard = Object.keys(delve.state.caves).filter((cave) => delve.cave(cave).known === Known.nothing);
  const smoky = delve.tunnels
    .from(delve.state.cave)
    .filter((way) => cues.some((cue) => cue.sign === 'sulphur' && cue.direction === way.direction));
  return [
    ...big.map(({ cave, isAsleep }) => ({
      cave,
      handicap: isAsleep ? SLEEPER : 0.5,
      reason: 'Something big is that way, and may have an artefact.',
    })),
    ...unheard.map((cave) => ({ cave, handicap: 1, reason: 'You know nothing yet of the caves that way.' })),
    ...(wantsGuards ? [] : smoky).map(({ to }) => ({
      cave: to,
      handicap: 0,
      reason: 'The sulphur leads to the Dragon.',
    })),
  ];
}

/** Everything that the quest still calls for. `handicapOf` turns a holder into a handicap. */
export function errandsOf(delve: Delve, knowledge: Knowledge, handicapOf: (foe: Monster) => number): Errand[] {
  if (delve.player.artefacts === ARTEFACT_COUNT)
    return [{ cave: delve.entrance, handicap: 0, reason: 'You have all five: go home.' }];
  const fights = delve.holders
    .filter((foe) => foe.canBeFoughtBy(delve.player))
    .map((foe) => ({
      // The Dragon is met in its lair, which it is making for.
      cave: foe.data.home ?? foe.data.cave,
      handicap: handicapOf(foe),
      reason: `Next, the ${delve.prizeOf(foe)?.label}, which ${foe.title} has.`,
      foe,
    }));
  const lying = delve.looseArtefactCaves.map((cave) => ({ cave, handicap: 0, reason: 'An artefact lies that way.' }));
  return [...fights, ...lying, ...scouting(delve, knowledge)];
}

export function nearest(errands: Errand[], routes: Record<CaveId, Route>): Errand | undefined {
  const costOf = ({ cave, handicap }: Errand): number => (routes[cave]?.cost ?? Infinity) + handicap;
  return errands.toSorted((a, b) => costOf(a) - costOf(b))[0];
}
