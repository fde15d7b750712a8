import type { Square } from '../../../engine/grid';
import { hasVowed, reducedByVow } from '../../../engine/vows';
import { giftsOf } from '../../../heroes/gifts';
import { knackUses } from '../../../heroes/knacks';
import { traitAmount } from '../../../heroes/traits';
import type { ToolName } from '../content';
import { DIFFICULTIES } from '../difficulty';
import type { PlayerData, RoomSetup } from '../state';

const FIRST_SKILL = 3;
/** Within this many paces even a monster that keeps still is placed. */
export const CLOSE = 3;
/** The steps for which a trail stays fresh. */
export const TRAIL = 12;
/** The health that a chest holds. Nothing else heals. */
export const TONIC = 4;

/** What stays the same about the player for a whole run: the skill level's numbers, with a hero's counted in. */
export interface Talents {
  skill: number;
  health: number;
  light: number;
  hearing: number;
  heavyBlow: number;
  warnsOfUproar: boolean;
  /** Added to damage. */
  might: number;
  /** Paces off the noise of steps and of the key. */
  stealth: number;
  /** Paces on the reach of the key's hum. */
  lore: number;
  /** Percent on each chest's points. */
  charm: number;
  /** Paces on a throw. */
  arm: number;
  /** Taken off a monster's blow, outside a fight. */
  hide: number;
  /** Added to an ambush. */
  savagery: number;
  /** The paces within which walls are known, seen or not. */
  stoneSense: number;
  isLightFooted: boolean;
  /** Vows can take these away. */
  mayAmbush: boolean;
  mayClap: boolean;
  /** The tools that each room starts with, at the least: one entry for each use. */
  kit: ToolName[];
}

export function talentsOf(setup: Pick<RoomSetup, 'skill' | 'hero' | 'vows'>): Talents {
  const { skill, hero } = setup;
  const { health, light, hearing, heavyBlow, warnsOfUproar, pebbles } = DIFFICULTIES[skill];
  const { prowess, vigour, insight, might, stealth, lore, charm } = giftsOf(hero);
  return {
    skill: FIRST_SKILL + prowess,
    health: reducedByVow(setup, 'frailty', Math.max(1, health + vigour)),
    light: hasVowed(setup, 'hood') ? 1 : light + traitAmount(hero, 'night-eyes'),
    hearing: Math.max(CLOSE, hearing + insight) + traitAmount(hero, 'keen-ears'),
    heavyBlow,
    warnsOfUproar,
    might,
    stealth,
    lore,
    charm,
    arm: traitAmount(hero, 'long-arm'),
    hide: traitAmount(hero, 'scales'),
    savagery: traitAmount(hero, 'savage'),
    stoneSense: traitAmount(hero, 'stone-sense'),
    isLightFooted: hero?.trait === 'light-feet',
    mayAmbush: !hasVowed(setup, 'honour'),
    mayClap: !hasVowed(setup, 'hush'),
    kit: [
      ...new Array<ToolName>(hasVowed(setup, 'stoneless') ? 0 : pebbles).fill('pebble'),
      ...(hero?.knack ? new Array<ToolName>(knackUses(hero, 'room')).fill(hero.knack) : []),
      ...(hero?.trait === 'tinker' ? (['squib'] as const) : []),
    ],
  };
}

export const newPlayer = (name: string, at: Square, { skill, health, kit }: Talents): PlayerData => ({
  name,
  at,
  heading: null,
  skill,
  health,
  maxHealth: health,
  pack: [],
  tools: kit,
  trail: [],
  muffledUntil: 0,
  isWhetted: false,
});

export class Player {
  constructor(
    readonly data: PlayerData,
    readonly talents: Talents,
  ) {}

  get at(): Square {
    return this.data.at;
  }

  get damage(): number {
    return Math.max(1, this.data.skill + this.talents.might);
  }

  get hasKey(): boolean {
    return this.data.pack.some((item) => item.kind === 'key');
  }

  /** How far a noise of the player's own making carries on that move. Only felt silences it. */
  muffled(reach: number, move: number): number {
    return move <= this.data.muffledUntil ? 0 : Math.max(1, reach - this.talents.stealth);
  }

  moveTo(square: Square): void {
    this.data.at = square;
    if (!this.talents.isLightFooted) this.data.trail = [...this.data.trail.slice(1 - TRAIL), square];
  }

  spend(tool: ToolName): void {
    this.data.tools = this.data.tools.toSpliced(this.data.tools.indexOf(tool), 1);
  }

  /** A chest's tonic is never wasted, since in the dark nobody can choose when to stumble on one. */
  drink(): void {
    const { data } = this;
    data.health += TONIC;
    data.maxHealth = Math.max(data.maxHealth, data.health);
  }

  /** Makes ready for a new room. */
  enter(at: Square): void {
    const { kit } = this.talents;
    const tools = [...kit, ...this.data.tools.filter((tool) => !kit.includes(tool))];
    Object.assign(this.data, { at, heading: null, trail: [], muffledUntil: 0, tools });
  }

  describe(): string {
    const { name, skill, health, maxHealth } = this.data;
    return `${name}: skill ${skill}, damage ${this.damage}, health ${health} of ${maxHealth}.`;
  }
}
