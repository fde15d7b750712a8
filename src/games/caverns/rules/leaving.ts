import { DIRECTIONS, type Direction, isDirection, OPPOSITE } from '../../../engine/grid';
import { listed } from '../../../engine/words';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Doubt } from '../events';
import { arrive, depart, endsQuest } from './arrival';
import { walkTo } from './footwork';
import { lastOilDoubt, moveWorld, spendTurn } from './turn';
import type { Choice, Verb } from './verb';

/** Whom leaving would be a flight from: the worst of them, if there are several. */
function pursuerOf(delve: Delve): Monster | undefined {
  const { player, state } = delve;
  return delve.company
    .filter((one) => one.barsTheWay || one.data.id === state.challenger)
    .sort((a, b) => b.fleeCost(player) - a.fleeCost(player))[0];
}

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
  depart(delve, to, OPPOSITE[side]);
  arrive(delve, moveWorld(delve, false));
}

/** Leaves by that side: a flight if somebody bars the way, or else a walk that anything new can stop. */
export function leaveBy(delve: Delve, side: Direction): void {
  const { player } = delve.state;
  const pursuer = pursuerOf(delve);
  if (pursuer) {
    const wound = pursuer.fleeCost(delve.player);
    player.health = Math.max(0, player.health - wound);
    delve.tell({ type: 'fled', foe: pursuer.title, wound });
    if (player.health === 0) {
      delve.end({ kind: 'health', by: pursuer.title, fleeing: true });
      return;
    }
  } else {
    if (!walkTo(delve, delve.here.mouth(side)) || pursuerOf(delve)) return;
    if (delve.company.some((one) => !one.isAlert)) delve.tell({ type: 'slipped' });
  }
  takeTunnel(delve, side);
}

export function leavingDoubt(delve: Delve, side: Direction): Doubt | null {
  const to = delve.here.cave.exits[side];
  if (!to) return { about: 'retreat' };
  const pursuer = pursuerOf(delve);
  const wound = pursuer?.fleeCost(delve.player) ?? 0;
  if (pursuer && wound >= delve.state.player.health) return { about: 'fatal-flight', foe: pursuer.title, wound };
  return endsQuest(delve, to) ? null : lastOilDoubt(delve);
}

const leaving = (delve: Delve, command: string, side: Direction): Choice => ({
  command,
  doubt: () => leavingDoubt(delve, side),
  act: () => leaveBy(delve, side),
});

function noTunnel(delve: Delve, words: string): string {
  const ways = `Tunnels lead ${listed(delve.here.tunnels)}.`;
  return isDirection(words) ? `No tunnel leads ${words}. ${ways}` : `Which way? ${ways}`;
}

export const go: Verb = {
  phases: ['free', 'challenge'],
  choices: (delve) => delve.here.sides.map((side) => leaving(delve, `go ${side}`, side)),
  refusal: noTunnel,
};

export const flee: Verb = {
  phases: ['free', 'challenge'],
  choices(delve: Delve): Choice[] {
    if (!delve.company.some((one) => one.isHostile)) return [];
    const named = DIRECTIONS.filter((side) => delve.here.cave.exits[side]);
    return [leaving(delve, 'flee', delve.state.back), ...named.map((side) => leaving(delve, `flee ${side}`, side))];
  },
  refusal: (delve, words) =>
    delve.company.some((one) => one.isHostile) ? noTunnel(delve, words) : 'There is nothing here to flee from.',
};
