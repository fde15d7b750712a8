import type { Duel, Fighter } from '../../engine/duel';
import type { ItemType, Slot } from './content';
import { Item } from './items/item';
import { isArtefact } from './items/loot';
import { BONUS_LUCK, PIERCED_DEFENCE, type Power } from './items/powers';
import { flameRadius, RELIGHT } from './lantern';
import type { ItemData, PlayerData } from './state';

export const PACK_LIMIT = 12;
export const DRAGONBANE_PIECES = 3;

export class Player {
  constructor(readonly data: PlayerData) {}

  get artefacts(): number {
    return this.data.pack.filter(isArtefact).length;
  }

  get isPackFull(): boolean {
    return this.data.pack.length >= PACK_LIMIT;
  }

  get luck(): number {
    return this.data.luck + (this.has('lucky') ? BONUS_LUCK : 0);
  }

  get light(): number {
    if (this.data.lit) return flameRadius(this.data.oil);
    return this.has('glowing') ? 4 : 1;
  }

  get relightCost(): number {
    return this.has('hooded') ? RELIGHT / 2 : RELIGHT;
  }

  /** How many squares away the player's steps on plain floor can be heard. */
  get footfall(): number {
    // Weight counts in the pack too, or it could be put away for the sneak and taken out for the blow.
    const weight = this.data.pack.filter((item) => item.type.powers.includes('heavy')).length;
    return 2 + weight - this.countOf('quiet');
  }

  get canFaceDragon(): boolean {
    return this.countOf('dragonbane') >= DRAGONBANE_PIECES;
  }

  /** Gear lends its powers while it is in use, and anything else while it is carried. */
  has(power: Power): boolean {
    return this.countOf(power) > 0;
  }

  wearing(slot: Slot | null): ItemData | undefined {
    return this.data.pack.find((item) => item.worn && item.type.slot === slot);
  }

  wouldGainBy(gear: ItemData): boolean {
    const worn = this.wearing(gear.type.slot);
    return gear.type.slot !== null && (!worn || new Item(gear).strength > new Item(worn).strength);
  }

  equip(gear: ItemData): void {
    const worn = this.wearing(gear.type.slot);
    if (worn) worn.worn = false;
    gear.worn = true;
  }

  /** Puts a thing where it belongs: the purse, the lantern or the pack. */
  stow(item: ItemData): void {
    const { data } = this;
    const { powers } = item.type;
    const amount = item.uses ?? 0;
    if (powers.includes('gold')) data.gold += amount;
    else if (powers.includes('gems')) data.gems += amount;
    else if (powers.includes('oil')) data.oil += amount;
    else data.pack.push(item);
    data.fullOil = Math.max(data.fullOil, data.oil);
  }

  giveUp(item: ItemData): void {
    this.data.pack = this.data.pack.filter((other) => other !== item);
    item.worn = false;
  }

  fighter(): Fighter {
    const { health, might, pack } = this.data;
    const bonus = (of: keyof Fighter & keyof ItemType): number =>
      pack.reduce((sum, item) => sum + (item.worn ? item.type[of] : 0), 0);
    const attack = this.data.attack + bonus('attack');
    const damage = Math.max(1, Math.floor(attack / 3) + bonus('damage') + might);
    return { health, attack, damage, defence: this.data.defence + bonus('defence') };
  }

  burnBy(fire: number): number {
    return this.has('fireproof') ? Math.floor(fire / 2) : fire;
  }

  duelWith(foe: Fighter & { fire: number }, fromAmbush: boolean): Duel {
    const player = this.fighter();
    const defence = Math.max(0, foe.defence - (this.has('piercing') ? PIERCED_DEFENCE : 0));
    return {
      player,
      foe: { health: foe.health, attack: foe.attack, damage: foe.damage, defence },
      luck: this.luck,
      ambush: fromAmbush ? player.damage * (this.has('backstab') ? 3 : 2) : 0,
      fire: this.burnBy(foe.fire),
      cruelty: 0,
      burn: 0,
    };
  }

  describe(): string {
    const { health, attack, defence, damage } = this.fighter();
    return `Health ${health}/${this.data.maxHealth}, attack ${attack}, defence ${defence}, damage ${damage}, luck ${this.luck}.`;
  }

  private countOf(power: Power): number {
    let count = 0;
    for (const { type, worn } of this.data.pack) if ((worn || !type.slot) && type.powers.includes(power)) count++;
    return count;
  }
}
