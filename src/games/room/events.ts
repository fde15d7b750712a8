import type { Blow } from '../../engine/duel';
import type { FightBegun } from '../../engine/fight-story';
import type { Direction } from '../../engine/grid';
import type { Quarter } from './clues';
import type { Gait } from './content';

export type RoomEvent =
  | FightBegun
  | Blow
  | { type: 'place'; depth: number }
  | { type: 'wall'; direction: Direction }
  | { type: 'locked' }
  | { type: 'hum'; paces: number }
  | { type: 'scent'; paces: number }
  | { type: 'draught'; from: Quarter }
  | { type: 'spotted'; thing: string; bearing: string }
  | { type: 'heard'; foe: string; from: Quarter }
  // One type for each way of moving, so that each has its own tip.
  | { type: Gait; foe: string; sound: string; from: Quarter; win: number }
  | { type: 'looms'; foe: string; bearing: string }
  | { type: 'roused'; foe: string; woken: boolean }
  | { type: 'calmed'; foe: string; asleep: boolean }
  | { type: 'quickens'; foe: string }
  | { type: 'pounce'; foe: string }
  | { type: 'victory'; foe: string; skill: number }
  | { type: 'slain'; foe: string }
  | { type: 'chest'; name: string; points: number; tonic: number }
  | { type: 'key' }
  | { type: 'held' }
  | { type: 'escaped'; moves: number; par: number }
  | { type: 'home' };
