import type { Player } from '../player';
import { Hunter } from './hunter';

/** The hunter who talks and trades. He starts no fight, but will finish one. */
export class Trader extends Hunter {
  override get isHostile(): boolean {
    return false;
  }

  override describe(player: Player): string {
    return `${super.describe(player)} Trades, and tells one true rumour at each meeting.`;
  }

  override meet(): void {
    this.data.mood = 'alert';
  }

  override part(): void {
    super.part();
    this.data.gossiped = false;
  }

  /** He waits for custom. */
  override act(): number {
    return this.type.pace;
  }
}
