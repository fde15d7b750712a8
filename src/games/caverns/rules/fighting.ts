import { distinct } from '../../../engine/commands';
import { duelKey } from '../../../engine/duel';
import { foughtOut } from '../../../engine/fight-story';
import { SIZE, stepsApart } from '../../../engine/grid';
import { oddsOf } from '../../../engine/odds';
import type { Monster } from '../creatures/monster';
import type { Delve, PendingNoise } from '../delve';
import { termsWith } from '../encounter/edges';
import { beat, isAlive } from '../encounter/harm';
import { listenAll } from '../encounter/hearing';
import { hears } from '../encounter/perception';
import { planMoves } from '../encounter/planning';
import { closeWith, prospectOf } from '../encounter/walking';
import { stancesIn, witness } from '../encounter/word';
import { HOWL } from '../items/powers';
import type { Reason } from '../questions';
import { type CaveAction, type CaveVerb, deathIn, whileTrading } from './verb';

/** Below this chance, a fight asks first. */
export const BAD_ODDS = 0.85;
export const FIGHT_REACH = 5;

const DRAGON_NEEDS = 'No blow can harm the Dragon until the Axe, the Chainmail and the Boots are all in use.';

export const noiseOfFight = ({ player }: Delve): PendingNoise => ({
  at: player.data.at,
  reach: FIGHT_REACH + (player.has('howling') ? HOWL : 0),
  draws: 'fight',
});

/** A guard that hears a helper die fights as if the helper were still at its side. */
function avenge(delve: Delve, { data }: Monster, noise: PendingNoise): void {
  const master = delve.creature(data.master);
  if (!master || !hears(delve, master, { ...noise, reach: noise.reach - (master.senses.keenness ?? 0) })) return;
  master.data.grudge++;
  delve.tell({ type: 'grudge', foe: master.title });
}

function fightOut(delve: Delve, foe: Monster): void {
  const { player } = delve.state;
  const { duel, edges } = termsWith(delve, foe);
  // The dice go by the foe and the terms alone, so coming back to the same fight is coming back to the same rolls.
  const dice = delve.dice('fight', foe.data.id, duelKey(duel));
  const events = foughtOut(foe.title, delve.isGuard(foe), duel, edges, dice);
  delve.events.push(...events);
  player.health = events[0].left;
  if (player.health === 0) {
    delve.end({ kind: 'health', by: foe.title, fleeing: false });
    return;
  }
  const noise = noiseOfFight(delve);
  for (const trick of foe.isBig ? stancesIn(edges) : []) witness(delve, foe, trick);
  beat(delve, foe);
  avenge(delve, foe, noise);
  delve.noises.push(noise);
  listenAll(delve);
  planMoves(delve);
}

/** A walk that comes to no fight has no odds to show what it costs. */
function riskOfChase(delve: Delve, { data, title }: Monster): Reason | null {
  const trial = delve.fork();
  closeWith(trial, trial.creature(data.id) as Monster);
  const death = deathIn(trial);
  if (death) return death;
  const wound = delve.state.player.health - trial.state.player.health;
  if (wound > 0) return { about: 'self-harm', wound };
  const getsAway = trial.events.some((event) => event.type === 'escaped' && event.foe === title);
  return getsAway ? { about: 'vain-chase', foe: title } : null;
}

export function attacking(delve: Delve, command: string, foe: Monster, alwaysAsks: boolean): CaveAction {
  return {
    command,
    label: foe.name,
    confirm(): Reason | null {
      const terms = prospectOf(delve, foe);
      if (!terms) return riskOfChase(delve, foe);
      const { win } = oddsOf(terms.duel);
      if (win < BAD_ODDS || alwaysAsks) return { about: 'fight', foe: foe.title, win };
      return foe.isHostile ? null : { about: 'peaceful', foe: foe.title };
    },
    perform(): void {
      if (closeWith(delve, foe)) fightOut(delve, foe);
      else if (isAlive(delve, foe) && !delve.state.fate) delve.tell({ type: 'halted' });
    },
  };
}

/** A big monster with no artefact, gate or camp to keep, and no quarrel with the player. */
const isBystander = (delve: Delve, one: Monster): boolean =>
  one.isBig &&
  !one.isAlert &&
  !one.isKeeper &&
  !delve.prizeOf(one) &&
  !delve.company.some(({ data }) => data.master === one.data.id);

/**
 * Those who can be attacked. The first is the one that a bare `attack` means: whoever is within reach, and otherwise
 * the keeper or the guard, or the nearest, and a bystander last. A blow meant for a foe never lands on a friend.
 */
export function targetsOf(delve: Delve): Monster[] {
  const { at } = delve.state.player;
  const fightable = delve.company.filter((one) => one.canBeFoughtBy(delve.player));
  const foes = fightable.filter((one) => one.isHostile);
  const remoteness = (one: Monster): number => {
    const { data } = one;
    const paces = stepsApart(data.at, at);
    if (isBystander(delve, one)) return paces <= 1 ? 3 : 2 * SIZE + paces;
    if (one.isBig) return paces <= 1 ? 0 : paces <= 2 ? 2 : 4;
    if (data.intent?.move === 'swipe') return 1;
    return paces <= 1 ? 3 : 3 + paces;
  };
  return (delve.isFoeHere ? foes : fightable).sort(
    (a, b) => remoteness(a) - remoteness(b) || Number(b.isKeeper) - Number(a.isKeeper),
  );
}

export const attack: CaveVerb = {
  barred: whileTrading,
  actions(delve: Delve): CaveAction[] {
    const targets = targetsOf(delve);
    const [first] = targets;
    if (!first) return [];
    // The odds of a fight other than the one on the screen are asked about, which shows them.
    const named = targets.map((foe) => attacking(delve, `attack ${foe.name.toLowerCase()}`, foe, foe !== first));
    const steady = distinct(named).sort((a, b) => (a.command < b.command ? -1 : 1));
    return [attacking(delve, 'attack', first, false), ...(targets.length > 1 ? steady : [])];
  },
  refusal(delve: Delve): string {
    if (delve.company.some((foe) => foe.isHostile && !foe.canBeFoughtBy(delve.player))) return DRAGON_NEEDS;
    return targetsOf(delve).length === 0
      ? 'There is nobody here to attack.'
      : 'There is nobody of that name to attack.';
  },
};
