import * as v from 'valibot';
import { rangeFromLeast, TEXT, whole } from '../../../engine/schemas';
import { HABIT_NAMES, type Habit, MOVE_NAMES, type Move, SENSE_NAMES, type Sense } from '../creatures/traits';

/** A role says how a world deals a creature out. How it behaves is in its senses, habits and moves. */
export const MONSTER_ROLES = ['minion', 'brute', 'dragon', 'keeper', 'beast'] as const;
export const HUNTER_ROLES = ['fighter', 'thief', 'trader'] as const;
/** A world can do without beasts and keepers. */
export const NEEDED_ROLES = MONSTER_ROLES.filter((role) => role !== 'beast' && role !== 'keeper');

export type Role = (typeof MONSTER_ROLES)[number] | (typeof HUNTER_ROLES)[number];

interface Traits {
  senses: Sense[];
  habits: Habit[];
  moves: Move[];
}

const plain = (habits: Habit[] = [], moves: Move[] = []): Traits => ({ senses: ['eyes', 'ears'], habits, moves });

/** For a row that lists no traits of its own. */
export const PLAIN_TRAITS: Record<Role, Traits> = {
  minion: plain(),
  brute: plain(),
  dragon: plain(['hunts', 'fireproof'], ['breath']),
  keeper: plain(['bars', 'ruthless'], ['quake']),
  beast: plain(),
  fighter: plain(['stalks', 'ruthless']),
  thief: plain(['stalks', 'steals'], ['snatch']),
  trader: plain(['trades']),
};

const range = rangeFromLeast(0);
const creature = {
  name: TEXT,
  description: TEXT,
  health: rangeFromLeast(1),
  attack: range,
  defence: range,
  damage: range,
  pace: whole(1, 99),
  senses: v.array(v.picklist(SENSE_NAMES)),
  habits: v.array(v.picklist(HABIT_NAMES)),
  moves: v.array(v.picklist(MOVE_NAMES)),
};

export const monsterSchema = v.object({
  ...creature,
  role: v.picklist(MONSTER_ROLES),
  level: whole(1, 9),
  fire: range,
  carries: whole(0, 100),
});

export const hunterSchema = v.object({ ...creature, role: v.picklist(HUNTER_ROLES), greeting: TEXT, parting: TEXT });

export type MonsterType = v.InferOutput<typeof monsterSchema>;
export type HunterType = v.InferOutput<typeof hunterSchema>;
export type CreatureType = MonsterType | HunterType;

/** Only a beast is ever startled, and one that bursts would take with it whatever it carried. */
const BEASTLY: Habit[] = ['roosts', 'shrieks', 'kindles', 'stampedes'];

/** What would keep a creature from doing what its row says: the column, and the cause. */
export function flawOfCreature(
  { name, role, habits }: CreatureType,
  earlier: readonly CreatureType[],
): [column: string, problem: string] | undefined {
  if (earlier.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    return ['Name', `there is already a creature called ${name}`];
  const beastly = habits.find((habit) => BEASTLY.includes(habit));
  if (beastly && role !== 'beast') return ['Habits', `${beastly} is only for a beast`];
}

export function lackOfRoles(creatures: { role: string }[], roles: readonly string[]): string | undefined {
  const missing = roles.find((role) => !creatures.some((one) => one.role === role));
  return missing && `nobody has the role ${missing}`;
}
