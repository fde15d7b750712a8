import type { Dice } from '../../../engine/dice';
import type { Delve } from '../delve';
import { isArtefact, typeWith } from '../items/loot';
import type { Player } from '../player';
import type { ItemData } from '../state';
import type { Tunnel } from '../tunnels';
import { Hunter } from './hunter';

export const DART = 2;
const OIL_STOLEN = 30;
/** With her loot she is slower than the player, and stops to count it, so that she can be chased down. */
const LADEN_PACE = 24;
const COUNTING_TURNS = 4;

/** The hunter who steals, once, and runs. */
export class Thief extends Hunter {
  override describe(player: Player): string {
    return `${super.describe(player)} From ${DART} squares off, steals an artefact that you aren't using, or else oil.`;
  }

  override act(delve: Delve): number {
    if (!this.data.laden || !this.isAlert) return super.act(delve);
    const way = this.wayDeeper(delve);
    const mouth = delve.here.mouth(way.direction);
    this.stepTowards(delve, mouth);
    if (this.data.at === mouth) this.bolt(delve, way);
    return LADEN_PACE;
  }

  override roam(delve: Delve, dice: Dice, isSearching: boolean): Tunnel | undefined {
    const way = super.roam(delve, dice, isSearching);
    if (way && this.data.laden) this.data.rest = COUNTING_TURNS;
    return way;
  }

  override reach(delve: Delve): void {
    const loot = this.steal(delve);
    this.data.carries.push(loot);
    this.data.laden = true;
    this.data.spotted = true;
    this.say(delve, 'greeting');
    delve.tell({ type: 'robbed', thief: this.title, loot: delve.item(loot).title });
    this.bolt(delve, this.wayDeeper(delve));
  }

  /** She darts in, so whoever walks at her is robbed as often as not. */
  protected override get range(): number {
    return DART;
  }

  protected override get isStalking(): boolean {
    return !this.data.laden;
  }

  private steal(delve: Delve): ItemData {
    const { player, setup } = delve;
    const artefact = player.data.pack.find((item) => isArtefact(item) && !item.worn);
    if (artefact) {
      player.giveUp(artefact);
      return artefact;
    }
    const uses = Math.min(OIL_STOLEN, Math.floor(player.data.oil / 3));
    delve.loseOil(uses);
    return { type: typeWith(setup.content.items, 'oil'), uses, worn: false };
  }

  /** She runs deeper in, but never back past the player. */
  private wayDeeper(delve: Delve): Tunnel {
    const depth = (way: Tunnel): number =>
      way.direction === delve.state.back ? 0 : delve.tunnels.distance(delve.entrance, way.to);
    return this.bestWay(delve, depth);
  }

  private bolt(delve: Delve, { to, direction }: Tunnel): void {
    this.part();
    this.data.cave = to;
    this.data.rest = COUNTING_TURNS;
    delve.tell({ type: 'bolted', thief: this.title, direction });
  }
}
