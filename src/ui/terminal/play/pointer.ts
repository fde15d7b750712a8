import { beside, type Square } from '../../../engine/grid';
import { type Keymap, wayOf } from '../keymap';
import type { Key } from '../kit/keyboard';

/** A square that the player points at: the step keys and clicks move it, and Tab goes round some likely ones. */
export class Pointer {
  square: Square;

  constructor(
    private readonly keys: Keymap,
    private readonly stops: Square[],
    fallback: Square,
  ) {
    this.square = stops[0] ?? fallback;
  }

  /** Returns false for a key that doesn't move it, as a click on its own square doesn't. */
  press(key: Key): boolean {
    const { square, stops } = this;
    const way = wayOf(this.keys.actionOf(key));
    if (key === 'tab') this.square = stops[(stops.indexOf(square) + 1) % stops.length] ?? square;
    else if (key === 'backtab') this.square = stops.at(Math.max(0, stops.indexOf(square)) - 1) ?? square;
    else if (way) this.square = beside(square, way) ?? square;
    else if (key.startsWith('square ') && key !== `square ${square}`) this.square = Number(key.slice(7));
    else return false;
    return true;
  }
}
