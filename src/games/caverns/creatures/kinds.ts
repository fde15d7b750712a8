import type { Figure } from '../../../engine/view';
import type { TypeIndex } from '../content/content';
import type { HunterType } from '../content/creatures';
import type { Sign } from '../events';
import type { Player } from '../player';
import type { CreatureData } from '../state';
import { Monster } from './monster';

export class Dragon extends Monster {
  override get sign(): Sign {
    return 'heat';
  }

  /** Nothing but the duel kills it. */
  override get leastHealth(): number {
    return Math.ceil(this.data.maxHealth / 3);
  }

  override canBeFoughtBy(player: Player): boolean {
    return player.canFaceDragon;
  }
}

/** A rival treasure hunter: a person with a name and a voice. */
export class Hunter extends Monster {
  override get type(): HunterType {
    return super.type as HunterType;
  }

  override get title(): string {
    return this.name;
  }

  override get kind(): Figure['kind'] {
    return 'hunter';
  }

  /** For rival and pedlar: an initial could be taken for a monster or a tunnel. */
  override get glyph(): string {
    return this.has('trades') ? 'P' : 'R';
  }

  override get sign(): Sign {
    return this.isInAmbush ? 'whetstone' : 'whistling';
  }

  protected override get canBeOutrun(): boolean {
    return true;
  }
}

export function creatureOf(data: CreatureData, types: TypeIndex): Monster {
  const breed = types.breed(data.type);
  if ('greeting' in breed.type) return new Hunter(data, breed);
  return breed.type.role === 'dragon' ? new Dragon(data, breed) : new Monster(data, breed);
}
