import { percent } from '../../../engine/odds';
import { ARTEFACT_COUNT } from '../content';
import { AVERAGE_BURN, BURN } from '../lantern';
import type { CaveId } from '../map/cave-map';
import { Known } from '../state';
import { type Route, tunnelsApart } from '../tunnels';
import type { FoeFact, ItemFact, Knowledge } from '../view/facts';

/** Somewhere worth going. `handicap` is in tunnels, and is added to the length of the way there. */
export interface Errand {
  cave: CaveId;
  handicap: number;
  reason: string;
  foe?: FoeFact;
}

/** Tunnels that it takes, on the whole, to find and reach an artefact that isn't on the map yet. */
const FINDING = 3;

const artefactOf = (foe: FoeFact): ItemFact | undefined => foe.carries.find((item) => item.isArtefact);
const holdersOf = ({ foes }: Knowledge): FoeFact[] => foes.filter(artefactOf);
const lyingOf = ({ loose }: Knowledge): CaveId[] => loose.filter(({ item }) => item.isArtefact).map(({ cave }) => cave);
const missingOf = ({ pack }: Knowledge): number => ARTEFACT_COUNT - pack.filter((item) => item.isArtefact).length;
const unplacedOf = (knowledge: Knowledge): number =>
  missingOf(knowledge) - holdersOf(knowledge).length - lyingOf(knowledge).length;

/** The oil left over after a nearest-first tour of what is still to be fetched, and the walk home. */
export function spareOil(knowledge: Knowledge): number {
  const { exits } = knowledge;
  const stops = [...holdersOf(knowledge).map(({ cave }) => cave), ...lyingOf(knowledge)];
  let at = knowledge.cave;
  let tunnels = unplacedOf(knowledge) * FINDING;
  while (stops.length > 0) {
    const from = at;
    at = stops.sort((a, b) => tunnelsApart(exits, from, b) - tunnelsApart(exits, from, a)).pop() as CaveId;
    tunnels += tunnelsApart(exits, from, at);
  }
  tunnels += tunnelsApart(exits, at, knowledge.entrance);
  return knowledge.oil - tunnels * AVERAGE_BURN - (knowledge.isLit ? 0 : knowledge.relightCost);
}

/** True when even the leanest burn can't fetch some artefact and bring it home. */
export function isHopeless(knowledge: Knowledge): boolean {
  const { cave, entrance, exits, oil } = knowledge;
  const fixed = [
    ...holdersOf(knowledge)
      .filter(({ role }) => role === 'brute')
      .map((foe) => foe.cave),
    ...lyingOf(knowledge),
  ];
  const trips = fixed.map((stop) => tunnelsApart(exits, cave, stop) + tunnelsApart(exits, stop, entrance));
  return trips.some((tunnels) => (tunnels - 1) * BURN[0] >= oil);
}

function scouting(knowledge: Knowledge): Errand[] {
  const { known, heard, cues, exits, cave: here, foes } = knowledge;
  const unplaced = unplacedOf(knowledge);
  const isDragonUnplaced =
    !foes.some(({ role }) => role === 'dragon') && !knowledge.pack.some((item) => item.powers?.includes('hoarded'));
  const wantsGuards = unplaced > Number(isDragonUnplaced);
  if (unplaced === 0) return [];

  const big = heard.filter(({ isBig }) => isBig && wantsGuards).map(({ cave }) => cave);
  const unheard = Object.keys(known).filter((cave) => known[cave] === Known.nothing);
  const smoky = (exits[here] ?? []).filter((way) =>
    cues.some((cue) => cue.sign === 'sulphur' && cue.direction === way.direction),
  );
  return [
    ...big.map((cave) => ({ cave, handicap: 0.5, reason: 'Something big is that way, and may have an artefact.' })),
    ...unheard.map((cave) => ({ cave, handicap: 1, reason: 'You know nothing yet of the caves that way.' })),
    ...(wantsGuards ? [] : smoky).map(({ to }) => ({
      cave: to,
      handicap: 0,
      reason: 'The sulphur leads to the Dragon.',
    })),
  ];
}

/** Everything that the quest still calls for. `dread` turns a holder's odds into a handicap. */
export function errandsOf(knowledge: Knowledge, dread: (foe: FoeFact) => number): Errand[] {
  if (missingOf(knowledge) === 0)
    return [{ cave: knowledge.entrance, handicap: 0, reason: 'You have all five: go home.' }];
  const fights = holdersOf(knowledge).flatMap((foe) => {
    if (!foe.odds) return [];
    const reason = `Next, the ${artefactOf(foe)?.label}, which ${foe.title} has (${percent(foe.odds.ambush.win)} from ambush).`;
    return { cave: foe.cave, handicap: dread(foe), reason, foe };
  });
  const lying = lyingOf(knowledge).map((cave) => ({ cave, handicap: 0, reason: 'An artefact lies that way.' }));
  return [...fights, ...lying, ...scouting(knowledge)];
}

/** Caves that may hold something for a hard fight: those never entered, and those where a flask was left. */
export function forageOf({ known, loose, heard, foes, cave: here }: Knowledge): Errand[] {
  const isSafe = (cave: CaveId): boolean =>
    cave !== here &&
    !heard.some((one) => one.cave === cave && one.isBig) &&
    !foes.some((one) => one.cave === cave && one.role !== 'minion');
  const flasks = loose.filter(({ item }) => item.powers === null).map(({ cave }) => cave);
  const unseen = Object.keys(known).filter((cave) => (known[cave] ?? 0) < Known.scouted);
  const reason = 'A hard fight lies ahead, and you have oil to look for potions first.';
  return [...flasks, ...unseen].filter(isSafe).map((cave) => ({ cave, handicap: 0, reason }));
}

export function nearest(errands: Errand[], routes: Record<CaveId, Route>): Errand | undefined {
  const costOf = ({ cave, handicap }: Errand): number => (routes[cave]?.cost ?? Infinity) + handicap;
  return errands.toSorted((a, b) => costOf(a) - costOf(b))[0];
}
