import { DIRECTIONS, type Direction, type Square, stepsApart } from '../../../engine/grid';
import { STEP_TICKS } from '../../../engine/schedule';
import { ARTEFACT_COUNT } from '../content';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { CaveId } from '../map/cave-map';
import { MIDDLE } from '../map/chamber';
import { Known } from '../state';
import { cuesOf, dragonOf, wingbeatsOf } from './cues';

/** Guards keep to this many of the nooks nearest the middle. */
const POSTS = 12;

/** Someone who came into the player's cave this turn, and by which side. */
export interface Newcomer {
  monster: Monster;
  from: Direction;
}

/** Whether being in that cave wins the run. */
export const endsQuest = (delve: Delve, cave: CaveId): boolean =>
  cave === delve.entrance && delve.player.artefacts === ARTEFACT_COUNT;

const residentsOf = (delve: Delve, newcomers: Newcomer[]): Monster[] =>
  delve.company.filter(({ data }) => !newcomers.some(({ monster }) => monster.data === data));

/** The suspicion that rouses it, on a visit that begins on that turn. */
export const nerveOf = (delve: Delve, { data }: Monster, turn: number): number =>
  Math.max(1, delve.dice('nerve', data.id, turn).roll(...delve.tuning.nerve) + delve.gifts.stealth);

/** Gives each of them a free square, the same at every visit, and a secret nerve for this one. */
function station(delve: Delve, company: Monster[], taken: Square[]): void {
  const { state } = delve;
  if (company.length === 0) return;
  const posts = delve.here.layout.nooks
    .filter((square) => !taken.includes(square))
    .sort((a, b) => stepsApart(a, MIDDLE) - stepsApart(b, MIDDLE))
    .slice(0, POSTS);
  for (const monster of company) {
    const { data } = monster;
    data.at = posts.splice(data.id % posts.length, 1)[0] ?? MIDDLE;
    data.nerve = nerveOf(delve, monster, state.turn);
    data.facing = delve.dice('facing', data.id, state.turn).pick(DIRECTIONS);
    data.wait = STEP_TICKS;
    monster.meet(delve.player);
  }
}

/** Newcomers stand in the mouth that they came by, and know that the player is there. */
export function admit(delve: Delve, newcomers: Newcomer[]): void {
  const arrivals = newcomers.map(({ monster }) => monster);
  const { at } = delve.state.player;
  station(delve, arrivals, [at, ...residentsOf(delve, newcomers).map(({ data }) => data.at)]);
  for (const { monster, from } of newcomers) {
    const mouth = delve.here.mouth(from);
    if (monster.isHostile && mouth !== at && !delve.creatureAt(mouth)) monster.data.at = mouth;
    monster.data.mood = 'alert';
    delve.tell({ type: 'arrived', foe: monster.title, from, hostile: monster.isHostile });
  }
}

/** Listens at the tunnels, and keeps what they tell. */
export function listen(delve: Delve): void {
  const { state, tunnels } = delve;
  const dragon = dragonOf(delve);
  if (dragon && tunnels.distance(dragon.cave, state.cave) <= 1) dragon.spotted = true;
  for (const { to } of tunnels.from(state.cave))
    delve.learn(to, delve.player.has('sensing') ? Known.scouted : Known.heard);

  const cues = cuesOf(delve);
  if (cues.length > 0) delve.tell({ type: 'cues', cues });
  const wingbeats = wingbeatsOf(delve);
  if (wingbeats) delve.tell(wingbeats);
}

/** The player comes into `state.cave` by the side `state.back`, and is told what is there. */
export function arrive(delve: Delve, newcomers: Newcomer[] = []): void {
  const { state, here } = delve;
  state.player.at = here.threshold(state.back);
  delve.learn(state.cave, Known.visited);
  delve.look();
  delve.tell({ type: 'place', cave: here.cave.name, tunnels: here.tunnels, wayOut: here.wayOut });
  for (const lying of here.data.items) lying.at ??= delve.dice('litter', state.cave).pick(here.layout.nooks);

  const residents = residentsOf(delve, newcomers);
  station(delve, residents, [state.player.at]);
  if (endsQuest(delve, state.cave)) {
    delve.end({ kind: 'victory' });
    return;
  }
  for (const { title, data, isHostile } of residents) {
    const carries = data.carries.map((item) => delve.item(item).title);
    delve.tell({ type: 'met', foe: title, mood: data.mood, hostile: isHostile, carries });
  }
  const items = here.data.items.map(({ item }) => delve.item(item).title);
  if (items.length > 0) delve.tell({ type: 'spotted', items });
  admit(delve, newcomers);
  listen(delve);
}

/** Takes the player out of this cave and into another, with nothing told yet. */
export function depart(delve: Delve, cave: CaveId, side: Direction): void {
  for (const monster of delve.company) monster.part();
  Object.assign(delve.state, { cave, back: side, challenger: null });
}
