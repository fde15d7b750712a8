import type { Dice } from '../../../engine/dice';
import type { HunterType } from '../content';
import type { Delve } from '../delve';
import type { Sign } from '../events';
import type { CaveId } from '../map/cave-map';
import type { Player } from '../player';
import type { Tunnel } from '../tunnels';
import { Monster } from './monster';

/** By the artefacts that the player carries, the chance that a hunter closes in; or, below 0, keeps out of the way. */
const BOLDNESS = [-80, -80, -50, 30, 70, 100];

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

  /** One who is walked in on is busy searching, and may be crept up on or past, unless lying in wait. */
  override meet(player: Player): void {
    this.data.mood = this.boldness(player) > 0 ? 'alert' : 'watching';
  }

  /** They let the player do the hard work, and come for the treasure once it is won. */
  override roam(delve: Delve, dice: Dice, isSearching: boolean): Tunnel | undefined {
    const boldness = this.boldness(delve.player);
    if (this.data.rest > 0 || !dice.chance(Math.abs(boldness))) return super.roam(delve, dice, isSearching);
    if (boldness > 0) return this.wayToPlayer(delve);
    return this.bestWay(delve, ({ to }) => delve.tunnels.distance(to, delve.state.cave));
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

  private boldness({ artefacts }: Player): number {
    return this.isStalking ? (BOLDNESS[artefacts] ?? 0) : 0;
  }
}
