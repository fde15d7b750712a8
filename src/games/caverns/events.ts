import * as v from 'valibot';
import type { Blow } from '../../engine/duel';
import type { FightBegun } from '../../engine/fight-story';
import type { Direction, Square } from '../../engine/grid';
import type { GroundKind } from '../../engine/ground';
import type { Mood } from '../../engine/view';
import type { Boon, Move } from './creatures/traits';

// Creatures and items appear here by title, as they read within a sentence: "the Ogre", "Wren", "9 gold coins".

/** Why a creature was hurt less than it might have been, or not at all. */
export type Ward = 'mail' | 'last third';

export type Quality = 'attack' | 'defence' | 'health' | 'luck';

export type Sign =
  | 'snoring'
  | 'thunder'
  | 'muttering'
  | 'pacing'
  | 'grinding'
  | 'footsteps'
  | 'whistling'
  | 'whetstone'
  | 'sulphur'
  | 'heat';

export interface Cue {
  direction: Direction;
  sign: Sign;
}

/** The cave that the Dragon will move to next turn, and the tunnel to it if it is next door. */
export interface Wingbeats {
  type: 'dragon';
  cave: string;
  here: boolean;
  direction: Direction | null;
}

/** How a run ended. `by` is the killer or the drink. */
export const fateSchema = v.union([
  v.object({ kind: v.picklist(['victory', 'retreat', 'oil']) }),
  v.object({ kind: v.picklist(['health', 'elixir']), by: v.string(), fleeing: v.boolean() }),
]);

export type Fate = v.InferOutput<typeof fateSchema>;

export type Condition = 'dazed' | 'dazzled' | 'snared' | 'burning';

/** What wounds somebody outside a duel. */
export type Harm =
  | 'swipe'
  | 'smite'
  | 'quake'
  | 'javelin'
  | 'charge'
  | 'breath'
  | 'rockfall'
  | 'blast'
  | 'fire'
  | 'bite'
  | 'charm'
  | 'brawl';

/** What happens to the cave itself. */
export type Mishap = 'rockfall' | 'blast' | 'blaze' | 'plank' | 'brazier' | 'gong' | 'alarm' | 'bats' | 'shriek';

/** What the lifting of an artefact can bring. The last always brings the collapse. */
export const RISINGS = ['flood', 'patrol', 'wings', 'cave-in', 'bounty', 'windfall'] as const;
export const OMENS = [...RISINGS, 'collapse'] as const;
export type Rising = (typeof RISINGS)[number];
export type Omen = (typeof OMENS)[number];

/** What happens to the caverns at large. Caves appear by name. */
export type DoomEvent =
  | { type: 'omen'; omen: Omen; caves: string[]; who: string; oil?: number }
  | { type: 'fallen'; caves: string[] }
  | { type: 'waded' }
  | { type: 'ambush'; foe: string; cave: string }
  | { type: 'sprung'; foe: string };

export type Bait = 'food' | 'gold';
export type Lure = 'noise' | 'cry' | Bait;

/** Tricks that are tried on somebody, and are seen to fail on those who expect them. */
const RUSES = ['stones', 'bait', 'dazzle', 'snares', 'fire', 'mud', 'traps', 'charges'] as const;
/** All that a camp can hear of. The rest are places to fight from. */
export const TRICKS = [...RUSES, 'gaps', 'ledges'] as const;
export type Ruse = (typeof RUSES)[number];
export type Trick = (typeof TRICKS)[number];

/** What happens within a cave, between the player's moves. `who` is null for the player. */
export type EncounterEvent =
  | { type: 'noise'; ground: GroundKind }
  | { type: 'stone' | 'struggled' | 'quenched' | 'halted' | 'hurled' }
  | { type: 'tracks'; caves: string[] }
  | { type: 'threw'; thing: string }
  | { type: 'invoked'; power: string }
  | { type: 'shifted'; foe: string; from: Square; to: Square }
  | { type: 'cried' | 'riled' | 'unshielded'; foe: string }
  | { type: 'shields' }
  | { type: 'lulled' | 'cowed' | 'rekindled' | 'stampeded' | 'barred'; foe: string }
  | { type: 'lured'; foe: string; by: Lure }
  | {
      type: 'turned' | 'woken' | 'roused' | 'calmed' | 'challenged' | 'runs' | 'warned' | 'fell' | 'grudge';
      foe: string;
    }
  | { type: 'baited'; foe: string; by: Bait }
  | { type: 'wise'; foe: string; trick: Ruse }
  | { type: 'boon'; foe: string; boon: Boon }
  | { type: 'homing'; foe: string; cave: string }
  | { type: 'word' | 'silenced'; tricks: Trick[] }
  | { type: 'escaped'; foe: string; tricks: Trick[] }
  | { type: 'winds-up' | 'unleashed'; foe: string; move: Move }
  | { type: 'harmed'; who: string | null; by: Harm; wound: number; ward?: Ward }
  | { type: 'stricken'; who: string | null; condition: Condition; ward?: Ward }
  | { type: 'tumbled'; foe: string }
  | { type: 'brawl'; foe: string; guard: string }
  | { type: 'mishap'; what: Mishap; fireproof?: string }
  | { type: 'beaten'; foe: string; alive: boolean; dropped: string[] }
  | { type: 'scattered'; foes: number; runners: number }
  | { type: 'spoke'; who: string; words: string }
  | { type: 'robbed'; thief: string; loot: string }
  | { type: 'bolted'; thief: string; direction: Direction };

export type CavernsEvent =
  | FightBegun
  | Blow
  | EncounterEvent
  | DoomEvent
  | { type: 'shop'; gold: number }
  | { type: 'bought' | 'sold'; item: string; price: number }
  | { type: 'parted' }
  | { type: 'place'; cave: string; tunnels: Direction[]; wayOut: Direction | null }
  | { type: 'piece'; name: string }
  | { type: 'cues'; cues: Cue[] }
  | { type: 'met'; foe: string; mood: Mood; hostile: boolean; carries: string[]; helpers: string[] }
  | { type: 'spotted'; items: string[] }
  | { type: 'arrived'; foe: string; from: Direction; hostile: boolean }
  | { type: 'pounced'; foe: string }
  | { type: 'fled'; foe: string; wound: number }
  | { type: 'slipped' }
  | { type: 'rumour'; who: string; news: { item: string; guard: string; cave: string } | null; omen?: Omen }
  | Wingbeats
  | { type: 'doused'; oil: number }
  | { type: 'relit'; oil: number }
  | { type: 'guttering' }
  | { type: 'searched'; found: string | null; isTaken: boolean }
  | { type: 'burdened' | 'left'; item: string }
  | { type: 'took'; item: string; artefacts: number | null }
  | { type: 'doom'; doom: number; wound: number }
  | { type: 'dropped' | 'crumbled'; item: string }
  | { type: 'equipped'; item: string; weapon: boolean }
  | { type: 'ate'; healed: number }
  | { type: 'drank'; potion: string }
  | { type: 'changed'; trait: Quality; by: number }
  | { type: 'dowsed' | 'teleported' | 'declined' }
  | { type: 'ended'; fate: Fate; cave: string };
