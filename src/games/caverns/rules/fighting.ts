import type { Dice } from '../../../engine/dice';
import { foughtOut } from '../../../engine/fight-story';
import { oddsOf, percent } from '../../../engine/odds';
import { Hunter } from '../creatures/hunter';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { Doubt } from '../events';
import { rouse, walkUpTo } from './footwork';
import { type Choice, distinct, type Verb } from './verb';

/** Below this chance, a fight asks first. */
const BAD_ODDS = 0.65;
const DRAGON_NEEDS = 'No blow can harm the Dragon until the Axe, the Chainmail and the Boots are all in use.';

function vanquish(delve: Delve, foe: Monster): void {
  const { state, here } = delve;
  const isHunter = foe instanceof Hunter;
  state.creatures = state.creatures.filter((other) => other !== foe.data);
  here.data.items.push(...foe.data.carries.map((item) => ({ item, at: foe.data.at })));
  if (isHunter) foe.say(delve, 'parting');
  const dropped = foe.data.carries.map((item) => delve.item(item).title);
  delve.tell({ type: 'beaten', foe: foe.title, alive: isHunter, dropped });
  // Nobody sleeps through a fight.
  for (const other of delve.company) if (!other.isAlert) rouse(delve, other);
}

/** A fight's dice go by the foe and the turn, so no amount of stepping about changes them. */
export const fightDice = (delve: Delve, foe: Monster, turn: number): Dice => delve.dice('fight', foe.data.id, turn);

function fightOut(delve: Delve, foe: Monster): void {
  const { state } = delve;
  const duel = foe.duel(delve.player);
  const events = foughtOut(foe.title, false, duel, [], fightDice(delve, foe, state.turn));
  delve.events.push(...events);
  state.player.health = events[0].left;
  state.challenger = null;
  if (state.player.health === 0) delve.end({ kind: 'health', by: foe.title, fleeing: false });
  else vanquish(delve, foe);
}

/** Walks up and fights, unless the terms changed on the way. */
function attackOn(delve: Delve, foe: Monster): void {
  const wasAlert = foe.isAlert;
  foe.data.dared ||= doubtOf(delve, foe) !== null;
  const isThere = walkUpTo(delve, foe);
  const isFree = (delve.state.challenger ?? foe.data.id) === foe.data.id;
  if (isThere && isFree && foe.isAlert === wasAlert) fightOut(delve, foe);
}

function doubtOf(delve: Delve, foe: Monster): Doubt | null {
  if (foe.data.dared) return null;
  const { win } = oddsOf(foe.duel(delve.player));
  if (win < BAD_ODDS) return { about: 'bad-fight', foe: foe.title, win };
  return foe.isHostile ? null : { about: 'peaceful', foe: foe.title };
}

/** A challenger must be answered first, and a blow meant for a foe never lands on a friend. The alert come first. */
function targetsOf(delve: Delve): Monster[] {
  const { challenger } = delve;
  const foes = delve.company.filter((one) => one.isHostile).sort((a, b) => Number(b.isAlert) - Number(a.isAlert));
  return challenger ? [challenger] : foes.length > 0 ? foes : delve.company;
}

export function attackCommand(delve: Delve, foe: Monster): string {
  return targetsOf(delve).length === 1 ? 'attack' : `attack ${foe.name.toLowerCase()}`;
}

export const attack: Verb = {
  phases: ['free', 'challenge'],
  choices(delve: Delve): Choice[] {
    const targets = targetsOf(delve).filter((foe) => foe.canBeFoughtBy(delve.player));
    return distinct(
      targets.map((foe) => ({
        command: attackCommand(delve, foe),
        label: foe.name,
        detail: `${foe.isAlert ? 'Head-on' : 'From ambush'}: ${percent(oddsOf(foe.duel(delve.player)).win)}.`,
        doubt: () => doubtOf(delve, foe),
        act: () => attackOn(delve, foe),
      })),
    );
  },
  refusal(delve: Delve): string {
    const targets = targetsOf(delve);
    if (targets.some((foe) => !foe.canBeFoughtBy(delve.player))) return DRAGON_NEEDS;
    return targets.length === 0 ? 'There is nobody here to attack.' : 'There is nobody of that name to attack.';
  },
};
