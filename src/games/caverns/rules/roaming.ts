import type { Dice } from '../../../engine/dice';
import { type Direction, OPPOSITE, stepsApart } from '../../../engine/grid';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { COUNTING_TURNS } from '../encounter/habits';
import type { Omen } from '../events';
import type { CaveId } from '../map/cave-map';
import type { Tunnel } from '../map/routes';
import { layAmbush } from './ambush';
import { scorch } from './blights';
import { wayAhead } from './doom';

const ROAM_PERCENT = 60;
/** By the artefacts that the player carries, the chance that a hunter closes in; or, below 0, keeps out of the way. */
const BOLDNESS = [-80, -80, -50, 30, 70, 100];
/** With a bounty out, hunters are as bold as this many artefacts would make them. */
const BOUNTY = 3;
/** One who follows must be within so many paces. */
const CLOSE_BEHIND = 3;

/** Someone who came into the player's cave this turn, and by which side. */
export interface Newcomer {
  monster: Monster;
  from: Direction;
}

const hasCome = ({ state }: Delve, omen: Omen): boolean => state.omens.slice(0, state.lifted.length).includes(omen);

function boldnessOf(delve: Delve, monster: Monster): number {
  const { player } = delve;
  if (monster.data.laden || !monster.isHostile) return 0;
  if (player.has('whispering')) return 100;
  if (!monster.has('stalks')) return 0;
  return BOLDNESS[Math.max(player.artefacts, hasCome(delve, 'bounty') ? BOUNTY : 0)] ?? 0;
}

/** Wanderers challenge whoever they meet. A hunter who is walked in on is busy searching, unless grown bold. */
export const liesInWait = (delve: Delve, monster: Monster): boolean =>
  monster.kind === 'hunter' ? boldnessOf(delve, monster) > 0 : monster.data.roams && !monster.has('hunts');

/** Nothing that lives below will face the daylight of the entrance. */
const waysOut = (delve: Delve, { data }: Monster): Tunnel[] =>
  delve.tunnels.from(data.cave).filter(({ to }) => to !== delve.entrance);

function wayToCave(delve: Delve, monster: Monster, cave: CaveId, sign: 1 | -1 = 1): Tunnel | undefined {
  const below = delve.tunnels.without([delve.entrance]);
  const ways = below.distance(cave, monster.data.cave) < Infinity ? below : delve.tunnels;
  const distance = ({ to }: Tunnel): number => sign * ways.distance(cave, to);
  return waysOut(delve, monster).sort((a, b) => distance(a) - distance(b))[0];
}

/** The cave that it hunts towards: the player's, or one on their way, if it can get there first. */
function quarryOf(delve: Delve, monster: Monster): CaveId {
  const { cave } = monster.data;
  const ahead = monster.has('intercepts') ? wayAhead(delve).slice(0, -1) : [];
  const isInTime = (each: CaveId, index: number): boolean => delve.tunnels.distance(cave, each) <= index + 1;
  const cut = ahead.find(isInTime) ?? ahead.at(-1);
  return cut && cut !== cave && cut !== delve.entrance ? cut : delve.state.cave;
}

/**
 * It settles on a cave a turn before it goes there, and is heard doing so. Once the player could kill it, it makes for
 * its lair, if it has one.
 */
function hunt(delve: Delve, monster: Monster, dice: Dice): Tunnel | undefined {
  const { data } = monster;
  const lair = delve.player.canFaceDragon ? data.home : null;
  const way = waysOut(delve, monster).find(({ to }) => to === data.heading);
  if (way) {
    const haste = monster.has('intercepts') ? delve.state.lifted.length : 0;
    const rest = hasCome(delve, 'wings') ? 1 : Math.max(1, dice.roll(...delve.tuning.prowl) - haste);
    // It never settles on an artefact, which would leave the player nothing to do but wait.
    Object.assign(data, { heading: null, rest: lair || delve.artefactCaves.includes(way.to) ? 0 : rest });
    if (monster.has('scorches') && !delve.player.canFaceDragon) scorch(delve, data.cave);
  } else if (lair !== data.cave && (--data.rest <= 0 || lair)) {
    const heading = wayToCave(delve, monster, lair ?? quarryOf(delve, monster))?.to ?? null;
    Object.assign(data, { heading, mood: 'watching', spotted: true, hunting: true });
  }
  return way;
}

/** Small fry keep out of caves that are somebody else's. Hunters slip past guards as the player does. */
const isVacant = (delve: Delve, monster: Monster, cave: CaveId): boolean =>
  delve.creaturesIn(cave).every((other) => other.isBeast || (monster.kind === 'hunter' && !other.data.roams));

function wander(delve: Delve, monster: Monster, dice: Dice, isSearching: boolean): Tunnel | undefined {
  if (monster.data.rest-- > 0 || !dice.chance(ROAM_PERCENT)) return undefined;
  const ways = waysOut(delve, monster).filter(({ to }) => isVacant(delve, monster, to));
  if (ways.length === 0) return undefined;
  if (monster.data.laden) monster.data.rest = COUNTING_TURNS;
  // The clatter of a search draws it.
  return ways.find((way) => isSearching && way.to === delve.state.cave) ?? dice.pick(ways);
}

function roam(delve: Delve, monster: Monster, dice: Dice, isSearching: boolean): Tunnel | undefined {
  if (monster.has('hunts')) return hunt(delve, monster, dice);
  const { data } = monster;
  const boldness = boldnessOf(delve, monster);
  if (monster.isInAmbush) {
    if (--data.rest <= 0) data.heading = null;
    return undefined;
  }
  if (monster.has('ambushes') && boldness > 0 && !data.hunting && layAmbush(delve, monster)) return undefined;
  if (data.rest > 0 || boldness === 0 || !dice.chance(Math.abs(boldness)))
    return wander(delve, monster, dice, isSearching);
  const way = wayToCave(delve, monster, delve.state.cave, boldness > 0 ? 1 : -1);
  return way && (monster.kind === 'hunter' || isVacant(delve, monster, way.to)) ? way : undefined;
}

/** Everyone beyond the player's cave moves once. Returns those who come into it. */
export function moveWorld(delve: Delve, isSearching: boolean): Newcomer[] {
  const { state } = delve;
  const dice = delve.dice('roam', state.turn);
  const newcomers: Newcomer[] = [];
  for (const monster of delve.creatures.filter(({ data }) => data.roams && data.cave !== state.cave)) {
    const way = roam(delve, monster, dice, isSearching);
    if (!way) continue;
    monster.data.cave = way.to;
    if (way.to === state.cave) newcomers.push({ monster, from: OPPOSITE[way.direction] });
  }
  return newcomers;
}

/** Those who come after the player through a tunnel. A helper that does so has left its master for good. */
export function followersInto(delve: Delve, cave: CaveId, from: Direction): Newcomer[] {
  const isCloseBehind = (one: Monster): boolean =>
    one.has('follows') && one.barsTheWay && stepsApart(one.data.at, delve.state.player.at) <= CLOSE_BEHIND;
  const followers = cave === delve.entrance ? [] : delve.company.filter(isCloseBehind);
  for (const { data } of followers) Object.assign(data, { roams: true, master: null, home: null, post: null });
  return followers.map((monster) => ({ monster, from }));
}
