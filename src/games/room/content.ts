import * as v from 'valibot';
import { KNACKS } from '../../engine/hero';
import { TEXT, whole } from '../../engine/schemas';

/** The ways of moving. Each has its rules in rules/gaits.ts. */
export const GAIT_NAMES = [
  'patrols',
  'flits',
  'listens',
  'sleeps',
  'follows',
  'mirrors',
  'charges',
  'stalks',
  'tracks',
  'leaps',
  'flees',
  'lurks',
  'prowls',
] as const;
export type GaitName = (typeof GAIT_NAMES)[number];

export const TWIST_NAMES = ['echoes', 'wind', 'alarm', 'chorus', 'feud', 'grit', 'storm', 'bells', 'mute'] as const;
export type TwistName = (typeof TWIST_NAMES)[number];

export const CHEST_TOOLS = ['snare', 'meat', 'flare', 'squib', 'felt', 'glass', 'whetstone'] as const;
export const TOOL_NAMES = ['pebble', ...CHEST_TOOLS, ...KNACKS] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export const CHESTS = 3;
export const MONSTERS = 5;
export const LONGEST = { monster: 10, sound: 24, chest: 16, twist: 20 };
export const MOST_POINTS = 1000;
export const RANKS = { least: 1, usual: 5, most: 9 };

const text = (longest: number): v.GenericSchema<string> => v.pipe(TEXT, v.maxLength(longest));

const breed = v.object({
  name: text(LONGEST.monster),
  gait: v.picklist(GAIT_NAMES),
  /** How it moves when its own way gives it nothing to do. */
  idle: v.nullable(v.picklist(GAIT_NAMES)),
  sound: text(LONGEST.sound),
  isKeeper: v.boolean(),
  /** Of two in a room, the higher rank has the higher skill. */
  rank: whole(RANKS.least, RANKS.most),
});
export type Breed = v.InferOutput<typeof breed>;

/** Why these monsters can't fill a room, or null. */
export function shortageIn(breeds: Breed[]): string | null {
  const keepers = breeds.filter((it) => it.isKeeper);
  if (keepers.length === 0) return 'it needs a keeper';
  const lesser = breeds.filter((it) => !it.isKeeper);
  const alone = keepers.find(({ gait }) => new Set([gait, ...lesser.map((it) => it.gait)]).size < MONSTERS);
  return alone ? `the ${alone.name} needs ${MONSTERS - 1} monsters that are not keepers and move in other ways` : null;
}

export const contentSchema = v.object({
  monsters: v.pipe(
    v.array(breed),
    v.check((breeds) => shortageIn(breeds) === null),
  ),
  chests: v.pipe(v.array(v.object({ name: text(LONGEST.chest), points: whole(1, MOST_POINTS) })), v.minLength(CHESTS)),
  twists: v.array(v.object({ name: text(LONGEST.twist), rule: v.picklist(TWIST_NAMES) })),
});
export type Content = v.InferOutput<typeof contentSchema>;
