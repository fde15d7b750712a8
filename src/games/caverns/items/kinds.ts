import type { ItemType } from '../content/items';
import type { ItemData } from '../state';
import { Item } from './item';

class Weapon extends Item {
  override get glyph(): string {
    return ')';
  }

  override describe(): string {
    return `${super.describe()} ${this.data.worn ? 'In your hand.' : 'Counts once armed.'}`;
  }
}

class Armour extends Item {
  override get glyph(): string {
    return '[';
  }

  override describe(): string {
    return `${super.describe()} ${this.data.worn ? 'Being worn.' : 'Counts once worn.'}`;
  }
}

class Artefact extends Item {
  override get glyph(): string {
    return '&';
  }

  override get title(): string {
    return this.name.includes("'s ") ? this.name : super.title;
  }

  override describe(): string {
    return `${super.describe()} One of the five artefacts.`;
  }
}

/** Until it is tasted, a potion goes by its look alone. */
export class Potion extends Item {
  constructor(
    data: ItemData,
    type: ItemType,
    private readonly look: string,
    readonly isKnown: boolean,
  ) {
    super(data, type);
  }

  override get glyph(): string {
    return '!';
  }

  override get label(): string {
    return this.isKnown ? super.label : this.name;
  }

  /** By look even once known, so that a command means the same whatever has been learnt. */
  override get handle(): string {
    return `${this.look.toLowerCase()} flask`;
  }

  override get name(): string {
    return this.isKnown ? super.name : `${this.look} flask`;
  }

  override effects(): string {
    return this.isKnown ? super.effects() : `Unknown until tasted. ${this.usesLeft()}`;
  }

  override describe(): string {
    return this.isKnown ? `${super.describe()} (${this.look} flask.)` : `${this.name}. ${this.effects()}`;
  }
}

/** `lookOf` says how a potion looks in this run, and whether the player knows it. */
export function itemOf(
  data: ItemData,
  type: ItemType,
  lookOf: (potion: string) => [look: string, isKnown: boolean],
): Item {
  switch (type.kind) {
    case 'weapon':
      return new Weapon(data, type);
    case 'armour':
      return new Armour(data, type);
    case 'artefact':
      return new Artefact(data, type);
    case 'potion':
      return new Potion(data, type, ...lookOf(type.name));
    case 'plain':
      return new Item(data, type);
  }
}
