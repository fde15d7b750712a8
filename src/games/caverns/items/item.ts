import { perObject } from '../../../engine/memo';
import { counted } from '../../../engine/words';
import type { ItemType } from '../content/items';
import type { ItemData } from '../state';
import { POWERS, type Power } from './powers';

// Every view describes the whole pack.
const effectsOf = perObject(({ attack, damage, defence, powers }: ItemType): string => {
  const bonuses = [attack && `+${attack} attack`, damage && `+${damage} damage`, defence && `+${defence} defence`];
  const numbers = bonuses.filter(Boolean).join(', ');
  return [numbers && `${numbers}.`, ...powers.map((power) => POWERS[power])].filter(Boolean).join(' ');
});

/** One number for comparing gear of the same slot. Weight counts against it, and any other power for it. */
export const strengthOf = ({ attack, damage, defence, powers }: ItemType): number =>
  attack + damage + defence + powers.reduce((sum, power) => sum + (power === 'heavy' ? -2 : 1), 0);

export class Item {
  constructor(
    readonly data: ItemData,
    readonly type: ItemType,
  ) {}

  get isArtefact(): boolean {
    return this.type.kind === 'artefact';
  }

  /** As the pack lists it. */
  get label(): string {
    return this.type.short;
  }

  /** As commands name it. */
  get handle(): string {
    return this.type.short.toLowerCase();
  }

  get name(): string {
    return this.type.name;
  }

  /** As it reads within a sentence. */
  get title(): string {
    const amount = this.data.uses ?? 0;
    if (this.has('gold')) return counted(amount, 'gold coin');
    if (this.has('gems')) return counted(amount, 'gem');
    return this.has('oil') ? `${amount} oil` : `the ${this.name}`;
  }

  /** Gold, gems, oil and notes take no room in the pack. */
  get isLoose(): boolean {
    return this.has('gold') || this.has('gems') || this.has('oil') || this.has('notes');
  }

  get glyph(): string {
    if (this.has('gold')) return '$';
    return this.has('gems') ? '*' : this.has('food') ? '%' : '(';
  }

  has(power: Power): boolean {
    return this.type.powers.includes(power);
  }

  /** What it does, in brief. */
  effects(): string {
    return `${effectsOf(this.type)} ${this.usesLeft()}`.trim();
  }

  describe(): string {
    return `${this.name}. ${this.type.description} ${this.effects()}`;
  }

  protected usesLeft(): string {
    if (this.data.uses === null) return '';
    return this.isLoose ? `${this.title}.` : `${counted(this.data.uses, 'use')} left.`;
  }
}
