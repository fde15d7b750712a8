import type { Light } from '../../../engine/light';
import type { Figure } from '../../../engine/view';
import type { Breed } from '../content/content';
import type { CreatureType } from '../content/creatures';
import type { Condition, Sign } from '../events';
import type { Player } from '../player';
import type { CreatureData } from '../state';
import { BOON_HABITS, BOONS, HABITS, type Habit, MOVES, SENSES, type Senses } from './traits';

export const CONDITIONS: Condition[] = ['dazed', 'dazzled', 'snared', 'burning'];
const CARRIED_LIGHT = 2;

/** Anything that lives in the caverns. Its row's senses, habits and moves say how it behaves. */
export class Monster {
  constructor(
    readonly data: CreatureData,
    private readonly breed: Breed,
  ) {}

  get type(): CreatureType {
    return this.breed.type;
  }

  get senses(): Senses {
    return this.breed.senses;
  }

  get name(): string {
    return this.type.name;
  }

  /** 0 for a hunter, who has none. */
  get level(): number {
    return 'level' in this.type ? this.type.level : 0;
  }

  /** As it reads within a sentence. */
  get title(): string {
    return `the ${this.name}`;
  }

  get kind(): Figure['kind'] {
    return this.isBeast ? 'beast' : 'monster';
  }

  get glyph(): string {
    // A glyph is ASCII, whatever the name.
    const initial = this.name.normalize('NFD').match(/[a-z]/i)?.[0] ?? 'M';
    return this.isBig ? initial.toUpperCase() : initial.toLowerCase();
  }

  get isBig(): boolean {
    return this.breed.isBig;
  }

  /** Nobody's ally, and no foe either. */
  get isBeast(): boolean {
    return this.breed.isBeast;
  }

  get isHostile(): boolean {
    return this.breed.isHostile;
  }

  /** It holds the tunnel home. */
  get isKeeper(): boolean {
    return this.has('bars');
  }

  get isAlert(): boolean {
    return this.data.mood === 'alert';
  }

  get isInAmbush(): boolean {
    return this.has('ambushes') && this.data.heading === this.data.cave;
  }

  /** Its master has fallen, and it is making for a tunnel. */
  get isRunner(): boolean {
    return this.data.bolthole !== null;
  }

  /** It is the helper with the camp's oil and food, which it will run with when its master falls. */
  get hasStores(): boolean {
    return (this.data.master !== null || this.isRunner) && this.data.laden;
  }

  /** It neither sees nor hears. */
  get isSenseless(): boolean {
    return this.data.dazed > 0 || this.data.dazzled > 0;
  }

  get canAct(): boolean {
    return !this.isSenseless && this.data.snared === 0 && this.data.mood !== 'asleep';
  }

  get conditions(): Condition[] {
    return CONDITIONS.filter((condition) => this.data[condition] > 0);
  }

  /** Only its challenge makes leaving a flight. */
  protected get canBeOutrun(): boolean {
    return this.isKeeper;
  }

  /** Whether leaving the cave now would be fleeing from it. */
  get barsTheWay(): boolean {
    if (this.canBeOutrun) return this.data.intent?.move === 'swipe';
    return this.isAlert && this.isHostile && this.canAct && !this.isRunner;
  }

  /** The least health that anything but a duel leaves it. */
  get leastHealth(): number {
    return this.data.boon === 'mailed' ? this.data.health : 0;
  }

  /** Whether it carries a naked flame. */
  get isAflame(): boolean {
    return this.data.burning > 0 || (this.has('torch') && !this.data.doused);
  }

  get light(): Light | null {
    const { at, burning } = this.data;
    if (this.isAflame) return { source: burning > 0 ? 'fire' : 'torch', at, radius: CARRIED_LIGHT };
    if (this.data.boon === 'aglow') return { source: 'magic', at, radius: CARRIED_LIGHT };
    return this.has('kindles') ? { source: 'fire', at, radius: 1 } : null;
  }

  /** What gives it away from the next cave. Helpers and beasts are drowned out. */
  get sign(): Sign | null {
    if (this.isBeast || this.data.master !== null) return null;
    if (this.data.roams) return 'footsteps';
    if (this.isKeeper) return 'grinding';
    const isAsleep = this.data.mood === 'asleep';
    if (this.isBig) return isAsleep ? 'thunder' : 'pacing';
    return isAsleep ? 'snoring' : 'muttering';
  }

  has(habit: Habit): boolean {
    return this.breed.habits.includes(habit);
  }

  canBeFoughtBy(_player: Player): boolean {
    return !this.isBeast;
  }

  /** How it finds you, and what it is best known for. */
  summarise(): string {
    const { senses, habits, moves } = this.type;
    const [known] = [...moves.map((move) => MOVES[move]), ...habits.map((habit) => HABITS[habit])];
    return [...senses.map((sense) => SENSES[sense].about), known].filter(Boolean).join(' ');
  }

  describe(): string {
    const { health, attack, defence, damage, wary, boon } = this.data;
    const { senses, habits, moves, description } = this.type;
    return [
      `${this.name}. ${description}`,
      !this.isBeast && `Health ${health}, attack ${attack}, defence ${defence}, damage ${damage}.`,
      boon && `It ${BOONS[boon].about}.`,
      ...senses.map((sense) => SENSES[sense].about),
      ...habits.map((habit) => !BOON_HABITS.includes(habit) && HABITS[habit]),
      ...moves.map((move) => MOVES[move]),
      wary && 'Wary: it sees a pace further in the dark.',
    ]
      .filter(Boolean)
      .join(' ');
  }
}
