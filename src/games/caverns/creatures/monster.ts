import type { Dice } from '../../../engine/dice';
import { type Duel, type Fighter, woundBy } from '../../../engine/duel';
import { beside, DIRECTIONS, type Square, stepsApart } from '../../../engine/grid';
import { STEP_TICKS } from '../../../engine/schedule';
import type { Delve } from '../delve';
import type { Sign } from '../events';
import type { CaveId } from '../map/cave-map';
import type { Player } from '../player';
import type { CreatureData } from '../state';
import type { Tunnel } from '../tunnels';

/** A watcher holds its gaze for this many of its own moves. */
const GAZE_MOVES = 3;
const ROAM_PERCENT = 60;

/** A guard or a wanderer. The Dragon and the hunters build on it. */
export class Monster {
  constructor(readonly data: CreatureData) {}

  get name(): string {
    return this.data.type.name;
  }

  /** As it reads within a sentence. */
  get title(): string {
    return `the ${this.name}`;
  }

  get glyph(): string {
    // A glyph is ASCII, whatever the name.
    const initial = this.name.normalize('NFD').match(/[a-z]/i)?.[0] ?? 'M';
    return this.data.type.role === 'minion' ? initial.toLowerCase() : initial;
  }

  get isHostile(): boolean {
    return true;
  }

  get isAlert(): boolean {
    return this.data.mood === 'alert';
  }

  /** Whether leaving the cave now would be fleeing from it. */
  get barsTheWay(): boolean {
    return this.isAlert;
  }

  /** What gives it away from the next cave. */
  get sign(): Sign {
    if (this.data.roams) return 'footsteps';
    const isAsleep = this.data.mood === 'asleep';
    if (this.data.type.role === 'brute') return isAsleep ? 'thunder' : 'pacing';
    return isAsleep ? 'snoring' : 'muttering';
  }

  fighter(_against: Player): Fighter & { fire: number } {
    return this.data;
  }

  canBeFoughtBy(_player: Player): boolean {
    return true;
  }

  duel(player: Player, fromAmbush: boolean = !this.isAlert): Duel {
    return player.duelWith(this.fighter(player), fromAmbush);
  }

  fleeCost(player: Player): number {
    return woundBy(this.fighter(player), player.fighter());
  }

  describe(player: Player): string {
    const { health, attack, defence, damage } = this.fighter(player);
    return `${this.name}. ${this.data.type.description} Health ${health}, attack ${attack}, defence ${defence}, damage ${damage}.`;
  }

  /** Settles it when the player walks in. Wanderers challenge whoever they meet. */
  meet(_player: Player): void {
    if (this.data.roams) this.data.mood = 'alert';
  }

  /** The player has gone. One that has been alert never sleeps again, and none follows at once. */
  part(): void {
    const { data } = this;
    if (this.isAlert) data.mood = 'watching';
    data.suspicion = 0;
    data.breathed = false;
    data.dared = false;
    data.rest = Math.max(data.rest, 2);
  }

  /** One move within the player's cave. Returns the ticks until its next. */
  act(delve: Delve): number {
    const { data } = this;
    if (data.mood === 'asleep') return STEP_TICKS;
    if (data.mood === 'watching') {
      data.facing = delve
        .dice('gaze', data.id, delve.state.steps)
        .pick(DIRECTIONS.filter((way) => way !== data.facing));
      return data.type.pace * GAZE_MOVES;
    }
    if (stepsApart(data.at, delve.state.player.at) > this.range) this.stepTowards(delve, delve.state.player.at);
    else if (delve.state.challenger === null) this.reach(delve);
    return data.type.pace;
  }

  /** One turn of the world, spent in another cave than the player's. Returns the tunnel that it takes, if any. */
  roam(delve: Delve, dice: Dice, isSearching: boolean): Tunnel | undefined {
    if (!this.data.roams || this.data.rest-- > 0 || !dice.chance(ROAM_PERCENT)) return undefined;
    const ways = this.waysOut(delve).filter(({ to }) => this.wouldEnter(delve, to));
    if (ways.length === 0) return undefined;
    // The clatter of a search draws it.
    return ways.find((way) => isSearching && way.to === delve.state.cave) ?? dice.pick(ways);
  }

  /** What it does on reaching the player. */
  reach(delve: Delve): void {
    delve.state.challenger = this.data.id;
    delve.tell({ type: 'challenged', foe: this.title });
  }

  /** How near it must come to reach the player. */
  protected get range(): number {
    return 1;
  }

  /** Small fry keep out of caves that are somebody else's. */
  protected wouldEnter(delve: Delve, cave: CaveId): boolean {
    return delve.creaturesIn(cave).length === 0;
  }

  /** Nothing that lives below will face the daylight of the entrance. */
  protected waysOut(delve: Delve): Tunnel[] {
    return delve.tunnels.from(this.data.cave).filter((way) => way.to !== delve.entrance);
  }

  protected bestWay(delve: Delve, worth: (way: Tunnel) => number): Tunnel {
    return this.waysOut(delve).reduce((best, way) => (worth(way) > worth(best) ? way : best));
  }

  protected wayToPlayer(delve: Delve): Tunnel {
    return this.bestWay(delve, ({ to }) => -delve.tunnels.distance(to, delve.state.cave));
  }

  protected stepTowards(delve: Delve, goal: Square): void {
    const way = delve.waysTo(goal, this.data.at).wayFrom(this.data.at);
    const next = way && beside(this.data.at, way);
    if (next !== null && next !== delve.state.player.at && !delve.creatureAt(next)) this.data.at = next;
  }
}
