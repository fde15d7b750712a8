import { type Gifts, giftsOf } from '../../heroes/gifts';
import { DIFFICULTIES, type Difficulty } from './difficulty';
import type { PlayerData, RoomSetup } from './state';

const FIRST_SKILL = 3;
/** Within this many paces the ear places a monster exactly. None can strike from further, even at a player who steps towards it. */
export const CLOSE = 3;
const HEARING = 9;
/** Steps grow no louder after this many in a row. */
const FULL_STRIDE = 4;
/** How far the key rings when it is lifted. */
const RING = 6;

/** The health that a chest holds. Nothing else heals. */
export const TONIC = 4;

/** What stays the same about the player for a whole run. */
export interface Talents {
  difficulty: Difficulty;
  gifts: Gifts;
}

export const talentsOf = (setup: RoomSetup): Talents => ({
  difficulty: DIFFICULTIES[setup.skill],
  gifts: giftsOf(setup.hero),
});

export function newPlayer(name: string, at: number, { difficulty, gifts }: Talents): PlayerData {
  const health = Math.max(1, difficulty.health + gifts.vigour);
  return { name, at, skill: FIRST_SKILL + gifts.prowess, health, maxHealth: health, stride: 0, pack: [] };
}

export class Player {
  constructor(
    readonly data: PlayerData,
    readonly talents: Talents,
  ) {}

  get damage(): number {
    return Math.max(1, this.data.skill + this.talents.gifts.might);
  }

  get hasKey(): boolean {
    return this.data.pack.some((item) => item.kind === 'key');
  }

  /** Never under CLOSE, so that the dullest hero still has fair warning. */
  get hearing(): number {
    return Math.max(CLOSE, HEARING + this.talents.gifts.insight);
  }

  get humReach(): number {
    return this.talents.difficulty.hum + this.talents.gifts.lore;
  }

  /** How many paces the next step will carry. */
  get noise(): number {
    return this.muffled(1 + this.data.stride);
  }

  get ring(): number {
    return this.muffled(RING);
  }

  /** Returns how far the step was heard. */
  stepTo(square: number): number {
    const { noise, data } = this;
    data.at = square;
    data.stride = Math.min(FULL_STRIDE - 1, data.stride + 1);
    return noise;
  }

  pause(): void {
    this.data.stride = 0;
  }

  triumph(healthLeft: number): void {
    this.data.health = healthLeft;
    this.data.skill++;
  }

  /** A chest's tonic is never wasted, since in the dark nobody can choose when to stumble on one. */
  drink(): void {
    const { data } = this;
    data.health += TONIC;
    data.maxHealth = Math.max(data.maxHealth, data.health);
  }

  describe(): string {
    const { name, skill, health, maxHealth } = this.data;
    return `${name}: skill ${skill}, damage ${this.damage}, health ${health} of ${maxHealth}.`;
  }

  private muffled(reach: number): number {
    return Math.max(0, reach - this.talents.gifts.stealth);
  }
}
