import { DIRECTIONS, type Direction, type Square } from '../../../engine/grid';
import { isOpen, kindAt } from '../../../engine/ground';
import { ARTEFACT_COUNT } from '../content/items';
import { AT_EASE } from '../creatures/creature-data';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { rile } from '../encounter/attention';
import { planMoves } from '../encounter/planning';
import { fade } from '../encounter/reshaping';
import { letRunnersGo } from '../encounter/rout';
import { footholdNear, isOutOfTheWay } from '../encounter/squares';
import { wariness } from '../encounter/word';
import { Location } from '../location';
import { carve } from '../map/carve';
import type { CaveId } from '../map/cave-map';
import { MIDDLE } from '../map/chamber';
import { dress } from '../map/dress';
import { Tunnels } from '../map/routes';
import { placementIn } from '../pieces/annex';
import { buildAround } from '../pieces/build';
import { Known, type Post } from '../state';
import { springAmbush } from './ambush';
import { sufferBlights } from './blights';
import { crumble, postAtGate } from './collapse';
import { cuesOf, wingbeatsOf } from './cues';
import { liesInWait, type Newcomer } from './roaming';

/** Those with no post of their own keep to this many of the nooks nearest the middle. */
const POSTS = 12;

/** Whether being in that cave wins the run. */
export const endsQuest = (delve: Delve, cave: CaveId): boolean =>
  cave === delve.entrance && delve.player.artefacts === ARTEFACT_COUNT;

/** A cave is carved when it is first entered: most runs never see them all. */
export function layOut(delve: Delve): void {
  const { data, wayOut } = delve.here;
  if (data.layout) return;
  // With every tunnel that it ever had: those that have fallen are walled up afterwards.
  const cave = Tunnels.of(delve.setup.content.map).cave(delve.state.cave);
  const { sides } = new Location(cave, data, wayOut);
  const dice = delve.dice('cave', cave.id);
  const placement = placementIn(delve.setup.content, data);
  const { grid, mouths } = placement
    ? buildAround(dice, placement, cave.features, sides)
    : carve(dice, cave.features, sides);
  // A world of rules 1 has no pieces, and keeps its plain ground.
  const isPlain = !placement && delve.setup.content.pieces.length > 0;
  data.layout = { grid: isPlain ? dress(dice, grid, cave.features) : grid, mouths, fading: [] };
}

/** Out of the camp, and beside the tunnel that the player came in by. */
function postByMouth(delve: Delve, { data }: Monster): Post {
  const { grid, state } = delve;
  const posts = delve.company.map((one) => one.data.post?.at);
  data.at = 0;
  const suits = (square: Square): boolean =>
    kindAt(grid, square) === 'floor' && isOutOfTheWay(grid, square) && !posts.includes(square);
  return { at: footholdNear(delve, state.player.at, suits), facing: state.back, beat: [], asleep: false };
}

/** Puts each at its post, or on a free square that is the same at every visit. */
function station(delve: Delve, company: Monster[]): void {
  const { state } = delve;
  const isAtHome = ({ data }: Monster): boolean => data.home === state.cave && data.post !== null;
  const taken = [state.player.at, ...delve.company.filter(isAtHome).map(({ data }) => data.post?.at)];
  const spare = company.every(isAtHome)
    ? []
    : delve.here.nooks.filter((square) => !taken.includes(square)).slice(0, POSTS);
  for (const monster of company) {
    const { data } = monster;
    const post = (isAtHome(monster) && data.post) ||
      (monster.isKeeper && postAtGate(delve, monster)) ||
      (monster.has('trades') && delve.isFoeHere && postByMouth(delve, monster)) || {
        at: spare.splice(data.id % spare.length, 1)[0] ?? footholdNear(delve, MIDDLE),
        facing: delve.dice('facing', data.id).pick(DIRECTIONS),
        beat: [],
        asleep: data.mood === 'asleep',
      };
    if (!data.roams) Object.assign(data, { home: state.cave, post });
    // What it stood on may since have fallen away, or be where the player comes in.
    const at = isOpen(delve.grid, post.at) && post.at !== state.player.at ? post.at : footholdNear(delve, post.at);
    Object.assign(data, { at, facing: post.facing });
  }
  for (const monster of company) {
    const { data } = monster;
    if (!data.post || !wariness(delve, monster, data.at)) continue;
    data.at = footholdNear(delve, data.at, (square) => !wariness(delve, monster, square));
    data.post = { ...data.post, at: data.at };
  }
}

function setOnPlayer({ state }: Delve, { data, isHostile }: Monster): void {
  if (isHostile) Object.assign(data, { mood: 'alert', goal: state.player.at });
}

/** Newcomers stand by the mouth that they came in by, and know that the player is there. */
export function admit(delve: Delve, newcomers: Newcomer[]): void {
  for (const { monster } of newcomers) monster.data.at = 0;
  for (const { monster, from } of newcomers) {
    monster.data.at = footholdNear(delve, delve.here.mouth(from));
    setOnPlayer(delve, monster);
    delve.tell({ type: 'arrived', foe: monster.title, from, hostile: monster.isHostile });
  }
}

/** Listens at the tunnels, and keeps what they tell. */
export function listen(delve: Delve): void {
  const { state, tunnels } = delve;
  const dragon = delve.dragon?.data;
  if (dragon && tunnels.distance(dragon.cave, state.cave) <= 1) dragon.spotted = true;
  for (const { to } of tunnels.from(state.cave))
    delve.learn(to, delve.player.has('sensing') ? Known.scouted : Known.heard);
  const cues = cuesOf(delve);
  if (cues.length > 0) delve.tell({ type: 'cues', cues });
  const wingbeats = wingbeatsOf(delve);
  if (wingbeats) delve.tell(wingbeats);
}

function introduce(delve: Delve, residents: Monster[]): void {
  const leaders = residents.filter((one) => !one.isBeast && !delve.creature(one.data.master));
  for (const { title, data, isHostile } of leaders) {
    const carries = data.carries.map((item) => delve.item(item).title);
    const helpers = residents.filter((one) => one.data.master === data.id).map(({ name }) => name);
    delve.tell({ type: 'met', foe: title, mood: data.mood, hostile: isHostile, carries, helpers });
    if (data.boon) delve.tell({ type: 'boon', foe: title, boon: data.boon });
  }
  const items = delve.here.data.items.map(({ item }) => delve.item(item).title);
  if (items.length > 0) delve.tell({ type: 'spotted', items });
}

/** The player comes into `state.cave` by the side `state.back`, and is told what is there. */
export function arrive(delve: Delve, newcomers: Newcomer[] = []): void {
  const { state, here } = delve;
  const isNew = here.data.layout === null;
  layOut(delve);
  Object.assign(state.player, { at: here.threshold(state.back), dazed: 0, snared: 0 });
  delve.learn(state.cave, Known.visited);
  delve.tell({ type: 'place', cave: here.cave.name, tunnels: here.tunnels, wayOut: here.wayOut });
  for (const piece of isNew ? [here.data.piece, here.data.piece?.annex] : [])
    if (piece) delve.tell({ type: 'piece', name: piece.name });
  here.data.items = here.data.items.map((lying) => ({
    ...lying,
    at: lying.at ?? delve.dice('litter', state.cave).pick(here.nooks),
  }));

  const residents = delve.company.filter(({ data }) => !newcomers.some(({ monster }) => monster.data === data));
  station(delve, residents);
  for (const one of residents) if (liesInWait(delve, one)) setOnPlayer(delve, one);
  const lurkers = residents.filter((one) => one.isInAmbush);
  // Walking in on the Dragon finds it resting, and puts off the move that it meant to make.
  for (const { data } of residents) data.heading = null;
  if (endsQuest(delve, state.cave)) {
    delve.end({ kind: 'victory' });
    return;
  }
  sufferBlights(delve);
  for (const lurker of lurkers) springAmbush(delve, lurker);
  introduce(delve, residents);
  admit(delve, newcomers);
  planMoves(delve);
  crumble(delve);
  listen(delve);
}

/** Takes the player out of this cave and into another, with nothing told yet. What was done here stays done. */
export function depart(delve: Delve, cave: CaveId, side: Direction): void {
  fade(delve, Infinity);
  letRunnersGo(delve);
  for (const monster of delve.company) {
    const { data } = monster;
    rile(delve, monster);
    Object.assign(data, AT_EASE, {
      mood: data.mood === 'asleep' ? 'asleep' : 'watching',
      rest: Math.max(data.rest, 2),
    });
    if (monster.has('heals') && !data.burnt) data.health = data.maxHealth;
  }
  Object.assign(delve.state, { cave, back: side });
}
