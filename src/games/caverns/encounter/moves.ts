import { squaresOf } from '../../../engine/area';
import {
  beside,
  type Direction,
  type Grid,
  isInLine,
  neighboursOf,
  type Square,
  stepsApart,
  wayTowards,
  xOf,
  yOf,
} from '../../../engine/grid';
import { groundAt, isOpen, kindAt } from '../../../engine/ground';
import { isInCone, outlookFrom } from '../../../engine/sight';
import { Hunter } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Move } from '../creatures/traits';
import type { Delve } from '../delve';
import { typeWith } from '../items/loot';
import { fleeCost } from './edges';
import { afflict, isAlive, LASTS, maul, wound, woundPlayer } from './harm';
import { fallIn, ignite, knock, treadOn } from './hazards';
import { roofAhead, shakeDown, smite } from './keeper';
import { lineFrom } from './squares';
import { fallsFor } from './word';

export const JAVELIN_RANGE = 6;
export const CHARGE_RANGE = 8;
const BREATH_RANGE = 5;
const OIL_STOLEN = 30;
/** The moves before it can be done again, counting the one in which it lands. */
const RECOVERY = { breath: 11, charge: 7, quake: 4 };

/** Something that a monster marks in one move, and does in the next. */
interface Strike {
  /** The squares that it will strike, or null if it has no cause to now. It may turn to face them. */
  aim(delve: Delve, self: Monster): Square[] | null;
  land(delve: Delve, self: Monster, squares: readonly Square[]): void;
}

/** A wound that armour does nothing about. */
const forceOf = ({ data }: Monster): number => 1 + Math.ceil(data.damage / 2);

const hasPlayer = (self: Monster, { state }: Delve): boolean => self.isAlert && self.data.goal === state.player.at;

function lineAtPlayer(delve: Delve, self: Monster, range: number): Square[] | null {
  const [{ data }, { at }] = [self, delve.state.player];
  if (!hasPlayer(self, delve) || !isInLine(at, data.at)) return null;
  const way = wayTowards(data.at, at);
  // It doesn't look before it runs, so a chasm between them is no bar.
  const line = lineFrom(delve.grid, data.at, way, range);
  const brink = beside(line.at(-1) ?? data.at, way) as Square;
  const isAcross = range === CHARGE_RANGE && groundAt(delve.grid, brink).footing === 'gap' && line.length > 0;
  if (line.indexOf(at) < 1 && !(isAcross && !line.includes(at) && stepsApart(at, data.at) <= range)) return null;
  data.facing = way;
  return line;
}

/** A step away is no escape from one who stands so close. */
function withinReach(delve: Delve, self: Monster): Square[] | null {
  const { at } = delve.state.player;
  if (!self.isAlert || stepsApart(self.data.at, at) !== 1) return null;
  self.data.facing = wayTowards(self.data.at, at);
  return [at, ...neighboursOf(at).filter((square) => isOpen(delve.grid, square) && square !== self.data.at)];
}

function charge(delve: Delve, self: Monster, marked: readonly Square[]): void {
  const { data } = self;
  const way = data.facing;
  data.recovering = RECOVERY.charge;
  // The floor may have gone since the line was marked.
  const gap = marked.findIndex((square) => groundAt(delve.grid, square).footing === 'gap');
  const line = gap < 0 ? marked : marked.slice(0, gap);
  for (const square of line) {
    const victim = delve.creatureAt(square);
    delve.struck.push(square);
    if (square === delve.state.player.at) {
      woundPlayer(delve, 'charge', forceOf(self));
      return;
    }
    if (victim) maul(delve, victim, 'charge');
    if (victim && isAlive(delve, victim)) {
      for (const each of [victim, self]) afflict(delve, each, 'dazed', LASTS.crash);
      return;
    }
    if (!isAlive(delve, self)) return;
    data.at = square;
    treadOn(delve, self);
    if (!isAlive(delve, self) || !self.canAct || kindAt(delve.grid, square) === 'deep') return;
  }
  const beyond = beside(line.at(-1) ?? data.at, way) as Square;
  const isClear = line.length === CHARGE_RANGE && isOpen(delve.grid, beyond);
  if (isClear || !isAlive(delve, self) || !fallsFor(delve, self, 'charges')) return;
  if (groundAt(delve.grid, beyond).footing === 'gap') {
    data.at = beyond;
    fallIn(delve, self);
  } else {
    afflict(delve, self, 'dazed', LASTS.crash);
    knock(delve, beyond, way);
  }
}

function coneOf(grid: Grid, from: Square, way: Direction): Square[] {
  const isNarrow = (square: Square): boolean => {
    const [east, south] = [Math.abs(xOf(square) - xOf(from)), Math.abs(yOf(square) - yOf(from))];
    return Math.max(east, south) <= BREATH_RANGE && 2 * Math.min(east, south) <= Math.max(east, south);
  };
  return squaresOf(outlookFrom(grid, from)).filter(
    (square) => isInCone(from, way, square) && isNarrow(square) && groundAt(grid, square).footing !== 'solid',
  );
}

/** Whether it has spent a fire that will come back. */
export const isRekindling = ({ tuning }: Delve, self: Monster): boolean =>
  self.data.spent && self.has('rekindles') && tuning.isCunning;

function breathe(delve: Delve, self: Monster, cone: readonly Square[]): void {
  self.data.spent = true;
  if (isRekindling(delve, self)) self.data.recovering = RECOVERY.breath;
  delve.struck.push(...cone);
  if (cone.includes(delve.state.player.at)) woundPlayer(delve, 'breath', delve.player.burnBy(self.data.fire));
  for (const victim of delve.company)
    if (cone.includes(victim.data.at) && isAlive(delve, victim)) maul(delve, victim, 'breath');
  ignite(delve, [
    ...(kindAt(delve.grid, self.data.at) === 'gas' ? [self.data.at] : []),
    ...cone.filter((square) => groundAt(delve.grid, square).burns),
  ]);
}

function snatch(delve: Delve, self: Monster): void {
  const { player, setup } = delve;
  const artefact = player.data.pack.find((item) => delve.item(item).isArtefact && !item.worn);
  const uses = Math.min(OIL_STOLEN, Math.floor(player.data.oil / 3));
  const loot = artefact
    ? player.giveUp(artefact)
    : { type: typeWith(setup.content.items, 'oil').name, uses, worn: false };
  if (!artefact) delve.loseOil(uses);
  Object.assign(self.data, { carries: [...self.data.carries, loot], laden: true, spotted: true });
  if (self instanceof Hunter) delve.tell({ type: 'spoke', who: self.name, words: self.type.greeting });
  delve.tell({ type: 'robbed', thief: self.title, loot: delve.item(loot).title });
}

const atCloseQuarters = (act: (delve: Delve, self: Monster) => void): Strike => ({
  aim: withinReach,
  land(delve, self, squares): void {
    delve.struck.push(...squares);
    if (squares.includes(delve.state.player.at)) act(delve, self);
  },
});

/** Every foe has the swipe. The rest are for a row to list. */
export const STRIKES: Record<Move | 'swipe', Strike> = {
  swipe: atCloseQuarters((delve, self) =>
    self.isKeeper ? smite(delve, self) : woundPlayer(delve, 'swipe', fleeCost(delve, self)),
  ),
  snatch: atCloseQuarters(snatch),
  charge: { aim: (delve, self) => lineAtPlayer(delve, self, CHARGE_RANGE), land: charge },
  javelin: {
    aim: (delve, self) => (self.data.spent ? null : lineAtPlayer(delve, self, JAVELIN_RANGE)),
    land(delve, self, line): void {
      self.data.spent = true;
      for (const square of line) {
        const victim = delve.creatureAt(square);
        delve.struck.push(square);
        if (victim) wound(delve, victim, 'javelin', forceOf(self));
        else if (square === delve.state.player.at) woundPlayer(delve, 'javelin', forceOf(self));
        else continue;
        return;
      }
    },
  },
  quake: {
    aim: (delve, self) => (hasPlayer(self, delve) ? roofAhead(delve, self) : null),
    land(delve, self, squares): void {
      self.data.recovering = RECOVERY.quake;
      shakeDown(delve, squares);
    },
  },
  breath: {
    aim({ grid }, { data }): Square[] | null {
      if (data.spent || data.goal === null || data.goal === data.at || stepsApart(data.goal, data.at) > 8) return null;
      const way = wayTowards(data.at, data.goal);
      const cone = coneOf(grid, data.at, way);
      if (!cone.includes(data.goal)) return null;
      data.facing = way;
      return cone;
    },
    land: breathe,
  },
};
