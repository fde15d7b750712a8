import { type Direction, isDirection, OPPOSITE, stepsApart } from '../../../engine/grid';
import { listed } from '../../../engine/words';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { rouse } from '../encounter/attention';
import { fleeCost } from '../encounter/edges';
import { LASTS } from '../encounter/harm';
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

/** A keeper bars a tunnel from within so many paces. */
const GATE = 3;
/** A flight that takes this much of the health that is left is worth a question. */
const COSTLY_SHARE = 1 / 3;

/** Walks to that side's mouth, and gives whoever it is then a flight from. No flight slips past a keeper. */
function runFor(delve: Delve, side: Direction): Monster | undefined {
  makeFor(delve, side);
  if (!pursuerOf(delve)) return undefined;
  const threshold = delve.here.threshold(side);
  for (const one of delve.company)
    if (one.has('bars') && one.canAct && stepsApart(one.data.at, threshold) <= GATE) rouse(delve, one, threshold);
  return pursuerOf(delve);
}

/** Leaves by that side: unnoticed if the way is quiet, or else in flight. */
export function leaveBy(delve: Delve, side: Direction): void {
  const { player } = delve.state;
  const pursuer = runFor(delve, side);
  if (pursuer) {
    const wound = fleeCost(delve, pursuer);
    player.health = Math.max(0, player.health - wound);
    delve.tell({ type: 'fled', foe: pursuer.title, wound });
    if (player.health === 0) {
      delve.end({ kind: 'health', by: pursuer.title, fleeing: true });
      return;
    }
  } else if (delve.isFoeHere) delve.tell({ type: 'slipped' });
  takeTunnel(delve, side);
}

/** What leaving by that side would really cost in health, the walk included, and who would deal the wound of flight. */
export function priceOfLeaving(
  delve: Delve,
  side: Direction,
): { wound: number; pursuer: Monster | undefined; lastOil: Reason | null } {
  const trial = delve.fork();
  const pursuer = runFor(trial, side);
  return {
    wound: delve.state.player.health - trial.state.player.health + (pursuer ? fleeCost(trial, pursuer) : 0),
    pursuer,
    // The walk may put the lantern out.
    lastOil: reasonOfOil(trial),
  };
}

/** Whoever is beside the player is plainly being fled. One who is far behind may have been forgotten. */
const isCostlySurprise = ({ state: { player } }: Delve, pursuer: Monster, wound: number): boolean =>
  wound >= COSTLY_SHARE * player.health && stepsApart(pursuer.data.at, player.at) > 1;

/** `meansToFlee` is for a command that says so, which is taken at its word unless it is fatal. */
export function reasonNotToLeave(delve: Delve, side: Direction, meansToFlee = false): Reason | null {
  const to = delve.here.cave.exits[side];
  if (!to) return { about: 'retreat' };
  const { wound, pursuer, lastOil } = priceOfLeaving(delve, side);
  if (pursuer && wound >= delve.state.player.health) return { about: 'fatal-flight', foe: pursuer.title, wound };
  if (lastOil && !endsQuest(delve, to)) return lastOil;
  const isFlight = pursuerOf(delve) !== undefined;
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
