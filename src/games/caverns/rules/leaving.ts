import { type Direction, isDirection, OPPOSITE, stepsApart } from '../../../engine/grid';
import { listed } from '../../../engine/words';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { fleeCost } from '../encounter/edges';
import { LASTS } from '../encounter/harm';
import { isBesideKeeper, wasPinned } from '../encounter/keeper';
import { makeFor, pursuerOf } from '../encounter/walking';
import type { Reason } from '../questions';
import { arrive, depart, endsQuest } from './arrival';
import { emberWound } from './blights';
import { followersInto, moveWorld } from './roaming';
import { reasonOfOil, spendTurn } from './turn';
import { type CaveAction, type CaveVerb, whileTrading } from './verb';

function takeTunnel(delve: Delve, side: Direction): void {
  const to = delve.here.cave.exits[side];
  if (!to) {
    delve.end({ kind: 'retreat' });
    return;
  }
  spendTurn(delve);
  // The quest is won even on the last drop.
  if (delve.state.player.oil === 0 && !endsQuest(delve, to)) {
    delve.end({ kind: 'oil' });
    return;
  }
  if (delve.player.hasRoomForStone) delve.state.player.stones++;
  const followers = followersInto(delve, to, OPPOSITE[side]);
  depart(delve, to, OPPOSITE[side]);
  const newcomers = moveWorld(delve, false);
  for (const { monster } of followers) Object.assign(monster.data, { cave: to, dazed: LASTS.winded });
  arrive(delve, [
    ...followers,
    ...newcomers.filter(({ monster }) => !followers.some((one) => one.monster.data === monster.data)),
  ]);
}

/** A flight that takes this much of the health that is left is worth a question. */
const COSTLY_SHARE = 1 / 3;

/** The keeper who holds the tunnel on that side, if one does. */
export const keeperOf = (delve: Delve, side: Direction): Monster | undefined =>
  delve.here.cave.exits[side] === delve.entrance ? delve.company.find((one) => one.isKeeper) : undefined;

/** Only one who can't act is pushed past. */
const isCutOff = (delve: Delve, side: Direction): boolean => {
  const [mouth, { at }] = [delve.here.threshold(side), delve.state.player];
  const filler = delve.creatureAt(mouth);
  return isBesideKeeper(delve) || (stepsApart(at, mouth) === 1 && filler?.isKeeper === true && filler.canAct);
};

/** Walks towards that side's mouth. A flight spares the rest of the walk, except to a tunnel that a keeper holds. */
function runFor(delve: Delve, side: Direction): void {
  makeFor(delve, side, (run) => (keeperOf(delve, side) ? isCutOff(run, side) : pursuerOf(run) !== undefined));
}

/** What leaving by a side would really come to, the walk included. */
interface Departure {
  /** The keeper who would get in the way, so that there is no leaving at all. */
  barredBy: Monster | undefined;
  wound: number;
  /** Who would deal the wound of flight. */
  pursuer: Monster | undefined;
  lastOil: Reason | null;
}

export function priceOfLeaving(delve: Delve, side: Direction): Departure {
  const trial = delve.fork();
  runFor(trial, side);
  const { at, health } = trial.state.player;
  const pursuer = pursuerOf(trial);
  const isCaught = at !== delve.state.player.at && (isBesideKeeper(trial) || wasPinned(trial));
  const barredBy = isCaught || at !== trial.here.threshold(side) ? keeperOf(delve, side) : undefined;
  const wound = delve.state.player.health - health + (pursuer ? fleeCost(trial, pursuer) : 0);
  // The walk may put the lantern out.
  return { barredBy, wound: barredBy ? Infinity : wound, pursuer, lastOil: reasonOfOil(trial) };
}

/** An alert foe may be unable to strike, and a Keeper that is outrun may have lost sight of the player. */
function isUnnoticed({ company }: Delve): boolean {
  const foes = company.filter((one) => one.isHostile);
  return foes.length > 0 && !foes.some((one) => one.isAlert || (one.isKeeper && one.data.wary));
}

/** Leaves by that side: unnoticed if the way is quiet, or else in flight. */
export function leaveBy(delve: Delve, side: Direction): void {
  const { player } = delve.state;
  const keeper = keeperOf(delve, side) && priceOfLeaving(delve, side).barredBy;
  if (keeper) {
    delve.tell({ type: 'barred', foe: keeper.title });
    return;
  }
  runFor(delve, side);
  const pursuer = pursuerOf(delve);
  if (pursuer) {
    const wound = fleeCost(delve, pursuer);
    player.health = Math.max(0, player.health - wound);
    delve.tell({ type: 'fled', foe: pursuer.title, wound });
    if (player.health === 0) {
      delve.end({ kind: 'health', by: pursuer.title, fleeing: true });
      return;
    }
  } else if (isUnnoticed(delve)) delve.tell({ type: 'slipped' });
  takeTunnel(delve, side);
}

/** Whoever is beside the player is plainly being fled. One who is far behind may have been forgotten. */
const isCostlySurprise = ({ state: { player } }: Delve, pursuer: Monster, wound: number): boolean =>
  wound >= COSTLY_SHARE * player.health && stepsApart(pursuer.data.at, player.at) > 1;

/** `meansToFlee` is for a command that says so, which is taken at its word unless it is fatal. */
export function reasonNotToLeave(delve: Delve, side: Direction, meansToFlee = false): Reason | null {
  const to = delve.here.cave.exits[side];
  if (!to) return { about: 'retreat' };
  const { barredBy, wound, pursuer, lastOil } = priceOfLeaving(delve, side);
  if (barredBy) return null;
  if (pursuer && wound >= delve.state.player.health) return { about: 'fatal-flight', foe: pursuer.title, wound };
  if (lastOil && !endsQuest(delve, to)) return lastOil;
  const chaser = pursuerOf(delve);
  const isFlight = chaser !== undefined;
  // The walk to a keeper's tunnel may cost more than the flight that the screen has priced.
  if (chaser && wound > fleeCost(delve, chaser)) return { about: 'costly-flight', foe: chaser.title, wound };
  if (isFlight && pursuer && !meansToFlee && isCostlySurprise(delve, pursuer, wound))
    return { about: 'costly-flight', foe: pursuer.title, wound };
  const embers = emberWound(delve, to, 1);
  if (wound === 0 || isFlight) return embers > 0 ? { about: 'embers', wound: embers } : null;
  return pursuer ? { about: 'seen-leaving', foe: pursuer.title, wound } : { about: 'self-harm', wound };
}

export const leaving = (delve: Delve, command: string, side: Direction, meansToFlee = false): CaveAction => ({
  command,
  confirm: () => reasonNotToLeave(delve, side, meansToFlee),
  perform: () => leaveBy(delve, side),
});

function noTunnel(delve: Delve, words: string): string {
  const ways = `Tunnels lead ${listed(delve.here.tunnels)}.`;
  return isDirection(words) ? `No tunnel leads ${words}. ${ways}` : `Which way? ${ways}`;
}

export const go: CaveVerb = {
  barred: whileTrading,
  actions: (delve) => delve.here.sides.map((side) => leaving(delve, `go ${side}`, side)),
  refusal: noTunnel,
};

export const flee: CaveVerb = {
  barred: whileTrading,
  actions(delve: Delve): CaveAction[] {
    if (!delve.isFoeHere) return [];
    return [
      leaving(delve, 'flee', delve.state.back, true),
      ...delve.here.tunnels.map((side) => leaving(delve, `flee ${side}`, side, true)),
    ];
  },
  refusal: (delve, words) => (delve.isFoeHere ? noTunnel(delve, words) : 'There is nothing here to flee from.'),
};
