import { createHash } from 'node:crypto';
import RNG from 'rot-js/lib/rng.js';

/** An inclusive range, as the rule tables give them. */
export type Range = readonly [least: number, most: number];

/** One stream of rolls. Tests script their own by overriding `roll`. */
export class Dice {
  private readonly rng: typeof RNG;

  /** Streams with different labels are independent, so one part of a run never disturbs another's luck. */
  constructor(...label: (string | number)[]) {
    // rot-js gives nearby seeds nearby first rolls, and all text one stream, so its state comes from a hash.
    const hash = createHash('sha256').update(JSON.stringify(label)).digest();
    const fraction = (word: number): number => hash.readUInt32LE(word * 4) / 2 ** 32;
    this.rng = RNG.clone().setState([fraction(0), fraction(1), fraction(2), 1]);
  }

  roll(least: number, most: number): number {
    return this.rng.getUniformInt(least, most);
  }

  chance(percent: number): boolean {
    return this.roll(1, 100) <= percent;
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new Error('Nothing to pick from');
    return choices[this.roll(0, choices.length - 1)] as T;
  }

  shuffle<T>(things: readonly T[]): T[] {
    const left = [...things];
    return things.map(() => left.splice(this.roll(0, left.length - 1), 1)[0] as T);
  }
}
