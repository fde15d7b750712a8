import { rangeFrom, whyOutOfAim, whyUnsuited } from '../../../engine/aim';
import { type Area, areaOf, around, holds, nowhere, overlap, without } from '../../../engine/area';
import { beside, blockAround, isEdge, type Square, stepsApart, wayTowards } from '../../../engine/grid';
import { type GroundKind, groundAt, isOpen, kindAt } from '../../../engine/ground';
import { memoized } from '../../../engine/memo';
import type { Offer } from '../../../engine/view';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { aimableIn, bareFloor, groundWhere, openGround, under, underAnyone, vacant } from '../encounter/areas';
import { LINGER, sendTo } from '../encounter/attention';
import { afflict, isAlive, LASTS, maulAll } from '../encounter/harm';
import { CRASH_REACH, fallIn, ignite, knock, treadOn } from '../encounter/hazards';
import { reshape } from '../encounter/reshaping';
import { floorAround, isDry, isWalkable, patchFrom, splashOf } from '../encounter/squares';
import { spendMove } from '../encounter/time';
import type { AbilityName } from '../items/charms';
import { type CaveAction, selfHarmOf } from './verb';

const GUST = 3;
const FLASH = { reach: 2, moves: 5 };

/** An active power. It takes a move. */
export interface Ability {
  /** How far it can be aimed, in sight; 0 for one that works on the player's own square. */
  range: number;
  /** Where it could be aimed, were all in range. */
  suits(delve: Delve): Area;
  /** The same in words, to follow "It needs". */
  needs: string;
  act(delve: Delve, at: Square): void;
  /** It moves the player, who is then noticed or not where they land. */
  carries?: true;
  /** Its target needn't be in sight. */
  passesWalls?: true;
}

type Suits = Ability['suits'];

export const victimAt = (delve: Delve, at: Square): Monster => delve.creatureAt(at) as Monster;

export const onTheUnwary = under((one) => one.isHostile && !one.isAlert);

/** Nothing may carry the player past it, or the race would be skipped. */
const underAnyButAKeeper = under((one) => !one.isKeeper);

/** The parts of each grid that are joined on foot, as far as they have been asked for. */
const patchesOf = memoized(8, (): Area[] => []);

/** Only where feet could go, so that no artefact is ever carried out of reach. */
function withinWalk({ grid, state: { player } }: Delve): Area {
  const known = patchesOf(grid).find((patch) => holds(patch, player.at));
  if (known) return known;
  const patch = areaOf(patchFrom([player.at], (square) => isOpen(grid, square)));
  patchesOf(grid).push(patch);
  return patch;
}

/** With open ground all round it, a hole cuts no way in two. */
const inTheOpen = vacant(
  groundWhere(
    (grid, square) =>
      kindAt(grid, square) === 'floor' &&
      !isEdge(square) &&
      blockAround(square).every((each) => isWalkable(grid, each)),
  ),
);

const underThings: Suits = ({ here }) => areaOf(here.data.items.map(({ at }) => at as Square));

const nearTorches: Suits = ({ company }) =>
  areaOf(company.flatMap((one) => (one.isAflame ? splashOf(one.data.at) : [])));

/** Lays ground over the floor on and beside a square. Whoever stands there meets it at once. */
const spreading =
  (kind: GroundKind): Ability['act'] =>
  (delve, at) => {
    const patch = floorAround(delve.grid, at);
    reshape(delve, patch, kind);
    delve.struck.push(...patch);
    for (const one of delve.company) if (patch.includes(one.data.at) && isAlive(delve, one)) treadOn(delve, one);
    if (patch.includes(delve.state.player.at)) treadOn(delve, null);
  };

export const dazzling =
  (reach: number, moves: number): Ability['act'] =>
  (delve, at) => {
    for (const one of delve.company) {
      if (one.isHostile && stepsApart(one.data.at, at) <= reach) afflict(delve, one, 'dazzled', moves);
    }
  };

function shift(delve: Delve, victim: Monster, to: Square): void {
  Object.assign(victim.data, { at: to, intent: null });
  treadOn(delve, victim);
}

function blowBack(delve: Delve, at: Square): void {
  const victim = victimAt(delve, at);
  const way = wayTowards(delve.state.player.at, at);
  for (let left = GUST; left > 0 && isAlive(delve, victim) && victim.data.snared === 0; left--) {
    const next = beside(victim.data.at, way) as Square;
    if (groundAt(delve.grid, next).footing === 'gap') {
      Object.assign(victim.data, { at: next, intent: null });
      fallIn(delve, victim);
      return;
    }
    if (!isWalkable(delve.grid, next) || delve.creatureAt(next)) {
      afflict(delve, victim, 'dazed', LASTS.crash);
      knock(delve, next, way);
      return;
    }
    shift(delve, victim, next);
  }
}

export const ON_OPEN_GROUND = { suits: openGround, needs: 'open ground' };
const ON_FLOOR = { suits: bareFloor, needs: 'bare floor' };
const UNDERFOOT = { range: 0, suits: bareFloor, needs: 'bare floor under you' };

export const ABILITIES: Record<AbilityName, Ability> = {
  rockfall: {
    range: 5,
    ...ON_OPEN_GROUND,
    act(delve, at): void {
      reshape(delve, floorAround(delve.grid, at), 'rubble');
      maulAll(delve, splashOf(at), 'rockfall', 0);
      delve.noises.push({ at, reach: CRASH_REACH, draws: 'nearest' });
    },
  },
  mire: { range: 5, ...ON_FLOOR, act: spreading('mud') },
  weave: { range: 5, ...ON_FLOOR, act: spreading('web') },
  fumes: {
    range: 5,
    suits: (delve) => without(bareFloor(delve), nearTorches(delve)),
    needs: 'bare floor with no torch on or beside it',
    act: spreading('gas'),
  },
  sprout: { ...UNDERFOOT, act: spreading('thicket') },
  rise: { ...UNDERFOOT, act: (delve, at) => reshape(delve, [at], 'ledge') },
  pit: {
    range: 4,
    suits: (delve) => without(inTheOpen(delve), underThings(delve)),
    needs: 'empty, bare floor with open ground all round',
    act: (delve, at) => reshape(delve, [at], 'chasm'),
  },
  gust: { range: 4, suits: underAnyone, needs: 'somebody to blow back', act: blowBack },
  kindle: {
    range: 5,
    suits: groundWhere(isDry),
    needs: 'dry, open ground',
    act: (delve, at) => ignite(delve, [at]),
  },
  flash: { range: 5, ...ON_OPEN_GROUND, act: dazzling(FLASH.reach, FLASH.moves) },
  lull: {
    range: 5,
    suits: under((one) => one.isHostile && !one.isAlert && one.data.mood !== 'asleep'),
    needs: 'a foe who is neither alert nor asleep',
    act(delve, at): void {
      const { data, title } = victimAt(delve, at);
      Object.assign(data, { mood: 'asleep', goal: null, intent: null });
      delve.tell({ type: 'lulled', foe: title });
    },
  },
  beckon: {
    range: 8,
    suits: onTheUnwary,
    needs: "a foe who isn't alert",
    act(delve, at): void {
      const victim = victimAt(delve, at);
      sendTo(victim, delve.state.player.at, LINGER.bait);
      delve.tell({ type: 'lured', foe: victim.title, by: 'noise' });
    },
  },
  blink: {
    range: 6,
    carries: true,
    suits: (delve) => (delve.company.some((one) => one.isKeeper) ? nowhere() : vacant(withinWalk)(delve)),
    needs: 'no Keeper near, and an empty square that you could walk to',
    act(delve, at): void {
      delve.state.player.at = at;
      treadOn(delve, null);
    },
  },
  swap: {
    range: 6,
    carries: true,
    suits: (delve) => overlap(withinWalk(delve), underAnyButAKeeper(delve)),
    needs: 'somebody but the Keeper whom you could walk to',
    act(delve, at): void {
      const [victim, from] = [victimAt(delve, at), delve.state.player.at];
      delve.state.player.at = at;
      shift(delve, victim, from);
      treadOn(delve, null);
    },
  },
};

/** Whoever it moves is told of first, before what they met on the way. */
function actAndTell(delve: Delve, { act }: Ability, target: Square): void {
  const told = delve.events.length;
  const starts = delve.company.map((one) => ({ one, from: one.data.at }));
  act(delve, target);
  for (const { one, from } of starts)
    if (one.data.at !== from) delve.events.splice(told, 0, { type: 'shifted', foe: one.title, from, to: one.data.at });
}

/**
 * The action that uses an ability, if there is anything for it to work on. `pay` takes its price, and may be given a
 * fork, so it must touch only the delve that it is handed.
 */
export function abilityActions(
  delve: Delve,
  ability: Ability,
  offer: Offer & { label: string },
  pay: (run: Delve) => void,
): CaveAction[] {
  const { range, suits, needs, carries, passesWalls } = ability;
  const { at } = delve.state.player;
  const reach = passesWalls ? around(at, range) : rangeFrom(delve.grid, at, range);
  const targets = range > 0 ? aimableIn(delve, reach, suits(delve)) : overlap(areaOf([at]), suits(delve));
  if (!targets.some(Boolean)) return [];
  const deed = (run: Delve, target: Square): void => {
    run.tell({ type: 'invoked', power: offer.label });
    if (carries) actAndTell(run, ability, target);
    spendMove(run, () => {
      if (!carries) actAndTell(run, ability, target);
      pay(run);
    });
  };
  return [
    {
      ...offer,
      ...(range > 0 && { aim: targets }),
      care: 'named',
      whyNot: (target) =>
        (holds(reach, target) ? null : whyOutOfAim(delve.grid, at, range, target)) ?? whyUnsuited(at, target, needs),
      confirm: (target) => selfHarmOf(delve, (trial) => deed(trial, target)),
      perform: (target) => deed(delve, target),
    },
  ];
}
