import { neighboursOf, SIZE, type Square, stepsApart, wayTowards } from '../../../engine/grid';
import { GROUND, kindAt } from '../../../engine/ground';
import { perObject } from '../../../engine/memo';
import { STEP_TICKS } from '../../../engine/schedule';
import type { CreatureType } from '../content/creatures';
import { AT_EASE } from '../creatures/creature-data';
import type { Monster } from '../creatures/monster';
import type { Habit } from '../creatures/traits';
import type { Delve } from '../delve';
import type { Lure } from '../events';
import type { Tunnel } from '../map/routes';
import { LINGER, rouse, sendTo } from './attention';
import { afflict, afflictPlayer, LASTS, maul, maulAll, wound } from './harm';
import { ignite, putOutLantern, soundGong, treadOn } from './hazards';
import { nextStep } from './pathfinding';
import { cover } from './reshaping';

/** A loyal helper goes no further from its master for a noise, and comes to heel if its master strays. */
export const LEASH = 6;
const HEEL = 2;
export const BURST = 2;
const THREAD = 6;
const SHRIEK = 2 * SIZE;
const LADEN_PACE = 18;
const TUMBLE = 2;
const PUFF = 2;
const BRAWL = 2;
/** The thief stops to count her loot, so that she can be chased down. */
export const COUNTING_TURNS = 4;

/** The moments at which a habit can take over. */
interface Behaviour {
  /** A beast hears something, or the player disturbs it. */
  startled?(delve: Delve, self: Monster, from: Square): void;
  /** A stone hits it. */
  struck?(delve: Delve, self: Monster): void;
  /** Whether it stays put for a noise on that square. */
  ignores?(delve: Delve, self: Monster, noise: Square): boolean;
  /** Somewhere to go that comes before all else; undefined for no such thing. */
  duty?(delve: Delve, self: Monster): Square | undefined;
  /** After the monsters have moved. */
  afterMove?(delve: Delve, self: Monster): void;
  /** The ticks that a step takes it, in place of its row's. */
  pace?(self: Monster): number | undefined;
  /** What draws it, when thrown. */
  craves?: Lure;
}

/** For a habit that changes only a rule elsewhere, which asks `monster.has` for it. */
const PASSIVE: Behaviour = {};

/** The gong if there is one, or else its master. */
function whomToWarn(delve: Delve, { data, isAlert }: Monster): Square | undefined {
  if (!isAlert || data.spent || data.master === null) return undefined;
  const gong = delve.grid.indexOf(GROUND.gong.mark);
  return gong >= 0 ? gong : delve.creature(data.master)?.data.at;
}

function warn(delve: Delve, self: Monster): void {
  const { data } = self;
  const target = whomToWarn(delve, self);
  if (target === undefined || !self.canAct || stepsApart(data.at, target) > 1) return;
  data.spent = true;
  const master = delve.creatureAt(target);
  if (master) delve.tell({ type: 'warned', foe: self.title });
  else soundGong(delve, target, 'alarm');
  for (const other of master ? [master] : delve.company) rouse(delve, other, data.goal ?? data.at);
}

/** She runs deeper in, but never back past the player. */
function getaway(delve: Delve): Tunnel | undefined {
  const { state, tunnels, entrance } = delve;
  const depth = ({ direction, to }: Tunnel): number => (direction === state.back ? 0 : tunnels.distance(entrance, to));
  const ways = tunnels.from(state.cave).filter(({ to }) => to !== entrance);
  return ways.sort((a, b) => depth(b) - depth(a))[0];
}

function thiefsExit(delve: Delve, self: Monster): Square | undefined {
  const way = self.data.laden && self.isAlert ? getaway(delve) : undefined;
  return way && delve.here.threshold(way.direction);
}

function bolt(delve: Delve, self: Monster): void {
  if (thiefsExit(delve, self) !== self.data.at) return;
  const { to, direction } = getaway(delve) as Tunnel;
  Object.assign(self.data, AT_EASE, { cave: to, rest: COUNTING_TURNS, mood: 'watching' });
  delve.tell({ type: 'bolted', thief: self.title, direction });
}

/** Straight after a theft she has a start, and for the rest of that meeting she keeps her own pace. */
function tumble(delve: Delve, self: Monster): void {
  const { data } = self;
  const hole = data.intent?.move === 'snatch' ? thiefsExit(delve, self) : undefined;
  if (hole === undefined) return;
  const taken = [delve.state.player.at, ...delve.company.map((one) => one.data.at)];
  if (kindAt(delve.grid, data.at) === 'floor') cover(delve, [data.at], 'smoke', PUFF);
  for (let left = TUMBLE; left > 0; left--) data.at = nextStep(delve, self, data.at, hole, taken) ?? data.at;
  data.spent = true;
  delve.tell({ type: 'tumbled', foe: self.title });
  treadOn(delve, self);
}

/** A hunter with eyes only for the player runs into a guard, and has the worse of it. */
function brawl(delve: Delve, self: Monster): void {
  if (!self.isAlert || !self.canAct) return;
  const guard = delve.company.find((one) => one.isBig && one.canAct && stepsApart(one.data.at, self.data.at) <= BRAWL);
  if (!guard) return;
  delve.tell({ type: 'brawl', foe: self.title, guard: guard.title });
  maul(delve, guard, 'brawl');
  wound(delve, self, 'brawl', Math.ceil(self.data.maxHealth / 2));
  afflict(delve, self, 'dazed', LASTS.crash);
}

function vanish({ state }: Delve, { data }: Monster): void {
  state.creatures = state.creatures.filter((other) => other !== data);
}

function burst(delve: Delve, self: Monster): void {
  const { at } = self.data;
  vanish(delve, self);
  delve.tell({ type: 'mishap', what: 'bats' });
  for (const victim of delve.company.filter(({ data }) => stepsApart(data.at, at) <= BURST)) {
    afflict(delve, victim, 'dazed', LASTS.bats);
    victim.data.doused = true;
  }
  if (stepsApart(delve.state.player.at, at) > BURST) return;
  afflictPlayer(delve, 'dazed', LASTS.bats);
  putOutLantern(delve);
}

function shriek(delve: Delve, { data }: Monster): void {
  delve.tell({ type: 'mishap', what: 'shriek' });
  delve.noises.push({ at: data.at, reach: SHRIEK, draws: 'everyone' });
}

function bite(delve: Delve, { data }: Monster): void {
  const caught = [delve.state.player, ...delve.company.map((one) => one.data)].find(
    ({ at, snared }) => snared > 0 && stepsApart(at, data.at) <= THREAD,
  );
  if (data.spent || !caught) return;
  data.spent = true;
  maulAll(delve, [caught.at], 'bite', 0);
}

/** It lowers its head in this move, and is off in the next. */
function takeFright(delve: Delve, self: Monster, from: Square): void {
  const { data } = self;
  if (from === data.at || data.goal !== null) return;
  data.facing = wayTowards(from, data.at);
  sendTo(self, data.at, 0);
  delve.frightened.push(data);
}

/** One charge, and it is gone. */
function thunderOff(delve: Delve, self: Monster): void {
  if (!self.data.spent) return;
  vanish(delve, self);
  delve.tell({ type: 'stampeded', foe: self.title });
}

const BEHAVIOURS: Record<Habit, Behaviour> = {
  lookout: { duty: whomToWarn, afterMove: warn },
  greedy: { craves: 'gold' },
  hungry: { craves: 'food' },
  loyal: {
    ignores: (delve, { data }, noise) => stepsApart(delve.creature(data.master)?.data.at ?? noise, noise) > LEASH,
    duty(delve, { data }): Square | undefined {
      const master = data.goal === null ? delve.creature(data.master)?.data : undefined;
      if (!master || master.at === (master.post?.at ?? master.at)) return undefined;
      return stepsApart(master.at, data.at) > HEEL ? master.at : data.at;
    },
  },
  shrewd: { ignores: (_delve, { data }) => data.fooled },
  slight: { struck: (delve, self) => afflict(delve, self, 'dazed', LASTS.stone) },
  heals: {
    afterMove(_delve, { data, canAct }): void {
      if (canAct && !data.burnt && data.health < data.maxHealth) data.health++;
    },
  },
  steals: {
    duty: thiefsExit,
    afterMove: bolt,
    pace: ({ data }) => (data.laden ? (data.spent ? STEP_TICKS : LADEN_PACE) : undefined),
  },
  tumbles: { afterMove: tumble },
  trespasses: { afterMove: brawl },
  roosts: { startled: burst, struck: burst },
  shrieks: { startled: shriek, struck: shriek },
  preys: { afterMove: bite },
  kindles: {
    startled: (_delve, self, from) => sendTo(self, from, LINGER.gong),
    struck(delve, self): void {
      vanish(delve, self);
      ignite(delve, [self.data.at, ...neighboursOf(self.data.at)]);
    },
  },
  stampedes: {
    startled: takeFright,
    struck: (delve, self) => takeFright(delve, self, delve.state.player.at),
    afterMove: thunderOff,
  },
  bars: {
    ignores: ({ here, entrance }, { data }) =>
      here.tunnels.some((side) => here.cave.exits[side] === entrance && here.threshold(side) === data.at),
  },
  rekindles: PASSIVE,
  torch: PASSIVE,
  hardy: PASSIVE,
  learns: PASSIVE,
  wields: PASSIVE,
  wears: PASSIVE,
  rages: PASSIVE,
  parries: PASSIVE,
  'fears-fire': PASSIVE,
  'light-shy': PASSIVE,
  fireproof: PASSIVE,
  intercepts: PASSIVE,
  scorches: PASSIVE,
  ambushes: PASSIVE,
  follows: PASSIVE,
  hunts: PASSIVE,
  stalks: PASSIVE,
  ruthless: PASSIVE,
  trades: PASSIVE,
};

const behavioursByType = perObject(({ habits }: CreatureType) =>
  habits.map((habit) => BEHAVIOURS[habit]).filter((each) => each !== PASSIVE),
);

/** Those of its habits that do anything of themselves. */
export const behavioursOf = ({ type }: Monster): Behaviour[] => behavioursByType(type);
