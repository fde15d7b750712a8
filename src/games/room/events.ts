import type { Blow } from '../../engine/duel';
import type { FightBegun } from '../../engine/fight-story';
import type { Direction } from '../../engine/grid';
import type { GaitName, ToolName, TwistName } from './content';
import type { State } from './state';

/** A plain direction means dead in line; anything else is a corner, such as "north-east". */
export type Quarter = Direction | `${'north' | 'south'}-${'east' | 'west'}`;

export type RoomEvent =
  | FightBegun
  | Blow
  | { type: 'place'; depth: number }
  | { type: 'twist'; rule: TwistName }
  | { type: 'keeper'; foe: string; skill: number; ring: number }
  | { type: 'roster'; foes: { name: string; skill: number }[] }
  | { type: 'hum'; paces: number }
  | { type: 'scent'; paces: number; tool: ToolName | null }
  | { type: 'draught' | 'answer'; from: Quarter }
  | { type: 'spotted'; thing: string; bearing: string }
  // One type for each way of moving, so that each has its own tip.
  | { type: GaitName; foe: string; bearing: string }
  | { type: 'looms'; foe: string; bearing: string }
  | { type: 'roused'; foe: string; woken: boolean }
  | { type: 'calmed'; foe: string; asleep: boolean }
  | { type: 'struck'; foe: string; wound: number }
  | { type: 'brawl'; foe: string; other: string }
  | { type: 'dazed' | 'feeding' | 'dozing' | 'snared'; foe: string }
  | { type: 'robbed'; foe: string; heard: boolean }
  | { type: 'clap' | 'bang' | 'thunder' | 'alarm' | 'regained' | 'uproar' | 'settled' | 'alone' }
  | { type: 'creak'; cost: number }
  | { type: 'tool'; tool: ToolName }
  | { type: 'victory'; foe: string; skill: number; foeSkill: number }
  | { type: 'slain'; foe: string }
  | { type: 'chest'; name: string; points: number; tonic: number; tool: ToolName | null; cost: number }
  | { type: 'key'; ring: number }
  | { type: 'held' }
  | { type: 'escaped'; moves: number; par: number; way: State['way'] }
  | { type: 'home' };
