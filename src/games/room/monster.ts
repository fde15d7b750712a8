import { beside, DIRECTIONS, type Direction, type Square, stepsApart, xOf, yOf } from '../../engine/grid';
import { STEP_TICKS } from '../../engine/schedule';
import type { Mood } from '../../engine/view';
import type { Difficulty } from './difficulty';
import type { Location } from './location';
import type { MonsterData } from './state';

/** What a monster moves through. */
export interface Scene {
  room: Location;
  difficulty: Difficulty;
  monsters: readonly MonsterData[];
  player: Square;
  moves: number;
}

export type Tempo = Pick<Scene, 'difficulty' | 'moves'>;

export const isAsleep = (monster: MonsterData): boolean => monster.gait === 'sleeps' && monster.rage === 0;

const beeline = (a: Square, b: Square): number => (xOf(a) - xOf(b)) ** 2 + (yOf(a) - yOf(b)) ** 2;

export abstract class Monster {
  constructor(readonly data: MonsterData) {}

  /** How it moves, as a sentence. */
  protected abstract get habit(): string;

  /** What it is about, in a word or two. */
  abstract get doing(): string;

  /** Ticks to a square. Never under half a step, or fair warning would fail. */
  abstract pace(tempo: Tempo): number;

  /** Moves a square at most. */
  abstract move(scene: Scene): void;

  /** The player made a noise within its earshot. Most monsters pay no heed. */
  hear(_noise: Square): void {}

  get mood(): Mood {
    return 'watching';
  }

  get glyph(): string {
    return /^[a-z]/i.exec(this.data.name)?.[0].toUpperCase() ?? 'M';
  }

  /** Whether it might step onto a square during the player's next move, whatever walls there turn out to be. */
  threatens(square: Square, tempo: Tempo): boolean {
    const { wait, at } = this.data;
    return wait <= STEP_TICKS && stepsApart(at, square) <= 1 + Math.floor((STEP_TICKS - wait) / this.topPace(tempo));
  }

  describe(): string {
    const { name, skill, health } = this.data;
    return `${name}: skill ${skill}, health ${health}. ${this.habit}`;
  }

  protected topPace(tempo: Tempo): number {
    return this.pace(tempo);
  }

  /** Steps that way if it can. */
  protected tread(direction: Direction, scene: Scene): boolean {
    const next = this.opening(direction, scene);
    if (next === null) return false;
    this.data.at = next;
    this.data.heading = direction;
    return true;
  }

  /** Takes the shortest way, and of two as short the straighter. */
  protected chase(goal: Square, scene: Scene): void {
    const trail = scene.room.trailTo(goal, scene.monsters.find(isAsleep)?.at);
    let best: Direction | null = null;
    let least = Number.POSITIVE_INFINITY;
    for (const direction of DIRECTIONS) {
      const next = this.opening(direction, scene);
      const cost = next === null ? least : trail.from(next) * 1000 + beeline(next, goal);
      if (cost < least) {
        best = direction;
        least = cost;
      }
    }
    if (best) this.tread(best, scene);
  }

  private opening(direction: Direction, { room, monsters }: Scene): Square | null {
    const next = beside(this.data.at, direction);
    if (next === null || !room.isBare(next)) return null;
    for (const other of monsters) if (other.at === next) return null;
    return next;
  }
}
