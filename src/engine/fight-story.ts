import type { Dice } from './dice';
import { type Blow, type Duel, fight, healthAfter } from './duel';
import type { Edge } from './edges';
import { oddsOf, percent } from './odds';
import type { Line } from './view';
import { counted } from './words';

/** Opens a fight; its blows follow. Its sentence is the fight's one line in the log, and theirs are for the history. */
export interface FightBegun {
  type: 'fight';
  /** As it reads within a sentence, such as "the Ogre". */
  foe: string;
  health: number;
  foeHealth: number;
  /** The exact odds as it began. */
  chance: number;
  /** The names of the player's edges. */
  edges: string[];
  /** Whether the foe guards an artefact or the key. */
  guard: boolean;
  rounds: number;
  /** The health that the player has left; 0 for a defeat. */
  left: number;
}

/** Fights a duel whose edges have been counted in, and gives its events. */
export function foughtOut(
  foe: string,
  guard: boolean,
  duel: Duel,
  all: readonly Edge[],
  dice: Dice,
): [FightBegun, ...Blow[]] {
  const blows = fight(duel, dice);
  const begun: FightBegun = {
    type: 'fight',
    foe,
    health: duel.player.health,
    foeHealth: duel.foe.health,
    chance: oddsOf(duel).win,
    edges: [...new Set(all.filter(({ side }) => side === 'player').map(({ name }) => name))],
    guard,
    rounds: blows.filter(({ rolls }) => rolls).length,
    left: healthAfter(blows),
  };
  return [begun, ...blows];
}

export function tellFight({ foe, health, left, rounds, chance }: FightBegun): Line {
  if (left === 0) return { tone: 'bad', text: `You fall to ${foe}, at ${percent(chance)}.` };
  const length = rounds === 0 ? 'with one blow' : `in ${counted(rounds, 'round')}`;
  return { tone: 'good', text: `You beat ${foe} ${length}${left < health ? `: -${health - left} health` : ''}.` };
}

/** Both games fight the same duel, so both narrators tell a round this way. */
export function tellBlow({ kind, rolls, wound, health, foeHealth }: Blow): Line {
  const round = rolls ? `${rolls[0]} v ${rolls[1]}:` : '';
  switch (kind) {
    case 'ambush':
      return { tone: 'good', text: `Ambush! You deal ${wound} (foe ${foeHealth}).` };
    case 'fire':
      return { tone: 'bad', text: `It strikes first: you take ${wound} (you ${health}).` };
    case 'burn':
      return { tone: 'good', text: `It burns for ${wound} (foe ${foeHealth}).` };
    case 'hit':
      return { tone: 'good', text: `${round} you deal ${wound} (foe ${foeHealth}).` };
    case 'lucky':
      return { tone: 'good', text: `${round} lucky! You deal ${wound} (foe ${foeHealth}).` };
    case 'hurt':
      return { tone: 'bad', text: `${round} you take ${wound} (you ${health}).` };
    case 'tie':
      return { tone: 'quiet', text: `${round} parried.` };
  }
}
