import type { Fighter } from '../../../engine/duel';
import type { Delve } from '../delve';
import type { Player } from '../player';
import { Hunter } from './hunter';

/** The hunter who fights. */
export class Sellsword extends Hunter {
  /** Each artefact that the player carries spurs him, and he aims for the gaps, so Krang's mail is no cure. */
  override fighter(against: Player): Fighter & { fire: number } {
    const { artefacts } = against;
    const damage = Math.max(this.data.damage, against.fighter().defence + Math.ceil(artefacts / 2));
    return { ...this.data, attack: this.data.attack + artefacts, damage };
  }

  override describe(player: Player): string {
    return `${super.describe(player)} Fights harder for each artefact that you carry.`;
  }

  override reach(delve: Delve): void {
    this.say(delve, 'greeting');
    super.reach(delve);
  }
}
