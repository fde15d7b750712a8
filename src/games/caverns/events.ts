import type { Blow } from '../../engine/duel';
import type { FightBegun } from '../../engine/fight-story';
import type { Direction } from '../../engine/grid';
import type { Mood } from '../../engine/view';

// Creatures and items appear here by title, as they read within a sentence: "the Ogre", "Wren", "9 gold coins".

export type Trait = 'attack' | 'defence' | 'health' | 'luck';

export type Sign = 'snoring' | 'thunder' | 'muttering' | 'pacing' | 'footsteps' | 'whistling' | 'sulphur' | 'heat';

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

/** Why the game asks before it carries out a command. */
export type Doubt =
  | { about: 'bad-fight'; foe: string; win: number }
  | { about: 'peaceful'; foe: string }
  | { about: 'fatal-flight'; foe: string; wound: number }
  | { about: 'last-oil' | 'last-light' }
  | { about: 'deadly-drink'; item: string }
  | { about: 'retreat' }
  | { about: 'swap'; item: string; spare: string }
  | { about: 'better-gear'; item: string; weapon: boolean };

/** How a run ended. `by` is the killer or the drink. */
export type Fate =
  { kind: 'victory' | 'retreat' | 'oil' } | { kind: 'health' | 'elixir'; by: string; fleeing: boolean };

export type CavernsEvent =
  | FightBegun
  | Blow
  | { type: 'shop'; gold: number }
  | { type: 'bought' | 'sold'; item: string; price: number }
  | { type: 'parted' }
  | { type: 'place'; cave: string; tunnels: Direction[]; wayOut: Direction | null }
  | { type: 'cues'; cues: Cue[] }
  | { type: 'met'; foe: string; mood: Mood; hostile: boolean; carries: string[] }
  | { type: 'spotted'; items: string[] }
  | { type: 'noise'; ground: 'rubble' | 'water' }
  | { type: 'stirred' | 'roused' | 'challenged'; foe: string }
  | { type: 'arrived'; foe: string; from: Direction; hostile: boolean }
  | { type: 'pounced'; foe: string }
  | { type: 'spoke'; who: string; words: string }
  | { type: 'scorched'; wound: number }
  | { type: 'beaten'; foe: string; alive: boolean; dropped: string[] }
  | { type: 'fled'; foe: string; wound: number }
  | { type: 'slipped' }
  | { type: 'robbed'; thief: string; loot: string }
  | { type: 'bolted'; thief: string; direction: Direction }
  | { type: 'rumour'; who: string; news: { item: string; guard: string; cave: string } | null }
  | Wingbeats
  | { type: 'doused' }
  | { type: 'relit'; oil: number }
  | { type: 'guttering' }
  | { type: 'searched'; found: string | null }
  | { type: 'took'; item: string; artefacts: number | null }
  | { type: 'dropped'; item: string }
  | { type: 'equipped'; item: string; weapon: boolean }
  | { type: 'ate'; healed: number }
  | { type: 'drank'; potion: string }
  | { type: 'changed'; trait: Trait; by: number }
  | { type: 'dowsed' | 'teleported' | 'declined' }
  | { type: 'ended'; fate: Fate; cave: string };
