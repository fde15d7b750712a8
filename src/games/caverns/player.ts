import type { Duel, Fighter } from '../../engine/duel';
import type { VowName } from '../../engine/game';
import type { Trait } from '../../engine/hero';
import type { Light } from '../../engine/light';
import { hasVowed } from '../../engine/vows';
import type { TypeIndex } from './content/content';
import type { ItemType } from './content/items';
import { strengthOf } from './items/item';
import { type PackTotals, totalsOf } from './items/pack-totals';
import { BONUS_LUCK, PIERCED_DEFENCE, type Power } from './items/powers';
import { flameRadius, RELIGHT } from './lantern';
import type { ItemData, PlayerData } from './state';

export const PACK_LIMIT = 12;
const DRAGONBANE_PIECES = 3;
export const MOST_STONES = 3;

/** The traits that work as an item's powers do. */
const INBORN: Partial<Record<Trait, Power[]>> = { 'keen-ears': ['sensing'], 'night-eyes': ['glowing', 'hooded'] };

export class Player {
  constructor(
    readonly data: PlayerData,
    private readonly types: TypeIndex,
    readonly trait: Trait | null = null,
    readonly vows: readonly VowName[] = [],
  ) {}

  get hasRoomForStone(): boolean {
    return this.data.stones < MOST_STONES && !hasVowed(this, 'stoneless');
  }

  get artefacts(): number {
    return this.totals.artefacts;
  }

  get isPackFull(): boolean {
    return this.data.pack.length >= PACK_LIMIT;
  }

  get luck(): number {
    return this.data.luck + (this.has('lucky') ? BONUS_LUCK : 0);
  }

  /** The lantern's light, or else the little that only the player can see by. */
  get light(): Light {
    const { lit, oil, at } = this.data;
    if (lit) return { source: 'lantern', at, radius: flameRadius(oil) };
    return this.has('glowing') ? { source: 'magic', at, radius: 3 } : { source: 'lantern', at, radius: 0 };
  }

  get relightCost(): number {
    return this.has('hooded') ? RELIGHT / 2 : RELIGHT;
  }

  /** Whether the oil would stand being doused: enough to relight, and some over. */
  get canSpareRelighting(): boolean {
    return this.data.oil > 3 * this.relightCost;
  }

  /** How many paces the player's steps on quiet ground carry. */
  get footfall(): number {
    return this.totals.weight - this.countOf('quiet');
  }

  get canFaceDragon(): boolean {
    return this.countOf('dragonbane') >= DRAGONBANE_PIECES;
  }

  /** Gear lends its powers while it is in use, and anything else while it is carried. */
  has(power: Power): boolean {
    return this.countOf(power) > 0;
  }

  /** Of the things with a power, the one nearest its end, so that using it frees a place in the pack. */
  itemWith(power: Power): ItemData | undefined {
    return this.data.pack
      .filter((item) => this.typeOf(item).powers.includes(power))
      .sort((a, b) => (a.uses ?? 0) - (b.uses ?? 0))[0];
  }

  wouldGainBy(gear: ItemData): boolean {
    const type = this.typeOf(gear);
    const worn = this.data.pack.find((item) => item.worn && this.typeOf(item).slot === type.slot);
    return type.slot !== null && (!worn || strengthOf(type) > strengthOf(this.typeOf(worn)));
  }

  equip(gear: ItemData): void {
    const { slot } = this.typeOf(gear);
    this.data.pack = this.data.pack.map((item) =>
      this.typeOf(item).slot === slot ? { ...item, worn: item === gear } : item,
    );
  }

  /** Food goes in with the same food, and so takes no more room. */
  bundleFor(item: ItemData): ItemData | undefined {
    return this.typeOf(item).powers.includes('food')
      ? this.data.pack.find(({ type }) => type === item.type)
      : undefined;
  }

  /** Puts a thing where it belongs: the purse, the lantern or the pack. */
  stow(item: ItemData): void {
    const { data } = this;
    const { powers } = this.typeOf(item);
    const amount = item.uses ?? 0;
    const bundle = this.bundleFor(item);
    if (powers.includes('gold')) data.gold += amount;
    else if (powers.includes('gems')) data.gems += amount;
    else if (powers.includes('oil')) data.oil += amount;
    else if (bundle)
      data.pack = data.pack.with(data.pack.indexOf(bundle), { ...bundle, uses: (bundle.uses ?? 1) + (item.uses ?? 1) });
    else if (!powers.includes('notes')) data.pack = [...data.pack, item];
    data.fullOil = Math.max(data.fullOil, data.oil);
  }

  /** Returns the thing as it is once out of the pack. */
  giveUp(item: ItemData): ItemData {
    this.data.pack = this.data.pack.toSpliced(this.data.pack.indexOf(item), 1);
    return { ...item, worn: false };
  }

  useUp(item: ItemData): void {
    const uses = item.uses ?? 1;
    if (uses > 1) this.data.pack = this.data.pack.with(this.data.pack.indexOf(item), { ...item, uses: uses - 1 });
    else this.giveUp(item);
  }

  fighter(): Fighter {
    const { data, totals } = this;
    const attack = data.attack + totals.attack;
    const damage = Math.max(1, Math.floor(attack / 3) + totals.damage + data.might);
    return { health: data.health, attack, damage, defence: data.defence + totals.defence };
  }

  burnBy(fire: number): number {
    return this.has('fireproof') ? Math.floor(fire / 2) : fire;
  }

  /** With no edge on either side. */
  duelWith({ health, attack, damage, defence }: Fighter): Duel {
    const foe = {
      health,
      attack,
      damage,
      defence: Math.max(0, defence - (this.has('piercing') ? PIERCED_DEFENCE : 0)),
    };
    return { player: this.fighter(), foe, luck: this.luck, ambush: 0, fire: 0, extraWound: 0, burn: 0 };
  }

  describe(): string {
    const { health, attack, defence, damage } = this.fighter();
    return `Health ${health}/${this.data.maxHealth}, attack ${attack}, defence ${defence}, damage ${damage}, luck ${this.luck}.`;
  }

  private typeOf(item: ItemData): ItemType {
    return this.types.item(item.type);
  }

  private get totals(): PackTotals {
    return totalsOf(this.data.pack, this.types);
  }

  private countOf(power: Power): number {
    return (this.totals.powers.get(power) ?? 0) + (this.trait && INBORN[this.trait]?.includes(power) ? 1 : 0);
  }
}
