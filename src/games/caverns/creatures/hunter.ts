import type { Dice } from '../../../engine/dice';
import type { HunterType } from '../content';
import type { Delve } from '../delve';
import type { Sign } from '../events';
import type { CaveId } from '../map/cave-map';
import type { Tunnel } from '../tunnels';
import { Monster } from './monster';

/** The chance, for each artefact carried, that a hunter makes for the player rather than roams. */
const BOLDNESS_PERCENT = 16;

/** A rival treasure hunter: a person with a name and a voice. */
export class Hunter extends Monster {
  get type(): HunterType {
    return this.data.type as HunterType;
  }

  override get title(): string {
    return this.name;
  }

  /** For rival: an initial could be taken for a monster or a tunnel. */
  override get glyph(): string {
    return 'R';
  }

  override get sign(): Sign {
    return 'whistling';
  }

  /** A hunter can be outrun: only a challenge makes leaving a flight. */
  override get barsTheWay(): boolean {
    return false;
  }

  /** One who is walked in on is busy searching, and may be crept up on or past. */
  override meet(): void {
    this.data.mood = 'watching';
  }

  override roam(delve: Delve, dice: Dice, isSearching: boolean): Tunnel | undefined {
    const isBold = this.data.rest <= 0 && this.isStalking && dice.chance(delve.player.artefacts * BOLDNESS_PERCENT);
    return isBold ? this.wayToPlayer(delve) : super.roam(delve, dice, isSearching);
  }

  say(delve: Delve, line: 'greeting' | 'parting'): void {
    delve.tell({ type: 'spoke', who: this.name, words: this.type[line] });
  }

  /** Hunters slip past guards as the player does. */
  protected override wouldEnter(delve: Delve, cave: CaveId): boolean {
    return !delve.creaturesIn(cave).some(({ data }) => data.roams);
  }

  protected get isStalking(): boolean {
    return this.isHostile;
  }
}
