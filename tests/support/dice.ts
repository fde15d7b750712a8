import { Dice } from '../../src/engine/dice';

/** Dice that fall as told, and complain if a roll is out of range or the script runs out. */
export class ScriptedDice extends Dice {
  constructor(private readonly script: number[]) {
    super('scripted');
  }

  override roll(least: number, most: number) {
    const next = this.script.shift();
    if (next === undefined || next < least || next > most) throw new Error(`Scripted ${next} for ${least}-${most}`);
    return next;
  }
}
