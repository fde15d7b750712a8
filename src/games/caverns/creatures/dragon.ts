import type { Dice } from '../../../engine/dice';
import type { Fighter } from '../../../engine/duel';
import type { Delve } from '../delve';
import type { Sign } from '../events';
import type { Player } from '../player';
import type { Tunnel } from '../tunnels';
import { Monster } from './monster';

export class Dragon extends Monster {
  override get sign(): Sign {
    return 'heat';
  }

  /** It breathes at most once in a meeting. */
  override fighter(_against: Player): Fighter & { fire: number } {
    return this.data.breathed ? { ...this.data, fire: 0 } : this.data;
  }

  override canBeFoughtBy(player: Player): boolean {
    return player.canFaceDragon;
  }

  override describe(player: Player): string {
    return `${super.describe(player)} Its fire deals ${player.burnBy(this.data.fire)}, whatever your defence.`;
  }

  /** Walking in on it finds it resting, and puts off the move that it meant to make. */
  override meet(): void {
    this.data.heading = null;
  }

  /** It settles on a cave a turn before it goes there, and is heard doing so. */
  override roam(delve: Delve, dice: Dice): Tunnel | undefined {
    const { data } = this;
    const way = this.waysOut(delve).find(({ to }) => to === data.heading);
    if (way) {
      data.heading = null;
      data.rest = dice.roll(...delve.tuning.prowl);
    } else if (--data.rest <= 0) {
      Object.assign(data, { heading: this.wayToPlayer(delve).to, mood: 'watching', spotted: true, hunting: true });
    }
    return way;
  }

  /** On the hunt it opens with its breath. That never kills: no death comes without the player's key. */
  override reach(delve: Delve): void {
    const { player } = delve;
    if (this.data.hunting) {
      const wound = Math.min(player.burnBy(this.data.fire), player.data.health - 1);
      player.data.health -= wound;
      this.data.breathed = true;
      delve.tell({ type: 'scorched', wound });
    }
    super.reach(delve);
  }
}
