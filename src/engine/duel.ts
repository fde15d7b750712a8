import type { Dice, Range } from './dice';

export const COMBAT_DIE: Range = [2, 10];
/** The chance, for each point of luck, that a won round ignores defence. */
export const PERCENT_PER_LUCK = 4;

export interface Fighter {
  health: number;
  attack: number;
  defence: number;
  damage: number;
}

/** The terms of a fight to the death. The fight and its odds are both worked out from these alone. */
export interface Duel {
  player: Fighter;
  foe: Fighter;
  luck: number;
  /** The player's free opening wound; 0 for none. */
  ambush: number;
  /** The foe's opening wound, which follows any ambush; 0 for none. */
  fire: number;
  /** Added to each of the foe's wounds, past armour. */
  extraWound: number;
  /** What the foe loses after each round. */
  burn: number;
}

export interface Blow {
  type: 'blow';
  kind: 'ambush' | 'fire' | 'burn' | 'hit' | 'lucky' | 'hurt' | 'tie';
  /** The player's roll and the foe's; null for an opening wound or a burn. */
  rolls: [number, number] | null;
  wound: number;
  /** What each side has left afterwards. */
  health: number;
  foeHealth: number;
}

/** A won round wounds by at least 1, or many fights would never end. */
export const woundBy = (striker: Fighter, struck: Fighter): number => Math.max(1, striker.damage - struck.defence);
export const luckyWoundBy = (striker: Fighter): number => Math.max(1, striker.damage);

/** The same for duels that would go the same way. */
export const duelKey = ({ player, foe, luck, ambush, fire, extraWound, burn }: Duel): string =>
  `${player.health} ${player.attack - foe.attack} ${woundBy(player, foe)} ${player.damage} ${woundBy(foe, player) + extraWound} ${foe.health - ambush} ${luck} ${fire} ${burn}`;

export const hurtIn = ({ foe, player, extraWound }: Duel): number => woundBy(foe, player) + extraWound;

/** Fights to the death, and leaves the fighters untouched: the last blow holds the result. */
export function fight(duel: Duel, dice: Dice): Blow[] {
  const { player, foe, luck, ambush, fire, burn } = duel;
  const blows: Blow[] = [];
  let health = player.health;
  let foeHealth = foe.health;
  const land = (kind: Blow['kind'], wound: number, rolls: Blow['rolls'] = null): void => {
    if (kind === 'fire' || kind === 'hurt') health = Math.max(0, health - wound);
    else foeHealth = Math.max(0, foeHealth - wound);
    blows.push({ type: 'blow', kind, rolls, wound, health, foeHealth });
  };

  if (ambush > 0) land('ambush', ambush);
  if (fire > 0 && foeHealth > 0) land('fire', fire);
  while (health > 0 && foeHealth > 0) {
    const rolls: [number, number] = [player.attack + dice.roll(...COMBAT_DIE), foe.attack + dice.roll(...COMBAT_DIE)];
    if (rolls[0] === rolls[1]) land('tie', 0, rolls);
    else if (rolls[0] < rolls[1]) land('hurt', hurtIn(duel), rolls);
    else if (dice.chance(luck * PERCENT_PER_LUCK)) land('lucky', luckyWoundBy(player), rolls);
    else land('hit', woundBy(player, foe), rolls);
    if (burn > 0 && health > 0 && foeHealth > 0) land('burn', burn);
  }
  return blows;
}

export const healthAfter = (blows: readonly Blow[]): number => blows.at(-1)?.health ?? 0;
