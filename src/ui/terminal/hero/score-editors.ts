import { isRefusal } from '../../../engine/game';
import { ATTRIBUTES, type Attribute } from '../../../engine/hero';
import { FULL_NAMES } from '../../../heroes/attributes';
import { BOUGHT_SCORES, BUDGET, costOf, pointsLeft, TYPED_SCORES } from '../../../heroes/methods';
import { chosen, type Rolls, swapped } from '../../../heroes/rolls';
import { readScore } from '../../../heroes/typed-scores';
import { clamp } from '../kit/geometry';
import type { Key } from '../kit/keyboard';
import { Selection } from '../kit/list';
import { bar, type Hint, type Row, span } from '../kit/text';

const NUDGES: Record<Key, number> = { left: -1, '-': -1, right: 1, '+': 1, '=': 1 };

/** Six rows to move through, and one way of changing the scores in them. */
export abstract class ScoreEditor {
  abstract readonly hints: Hint[];
  /** The score that has been picked up, if any. */
  held: Attribute | null = null;
  protected readonly rows = new Selection(ATTRIBUTES.map((value) => ({ label: value, value })));

  constructor(public rolls: Rolls) {}

  get current(): Attribute {
    return ATTRIBUTES[this.rows.index] as Attribute;
  }

  /** A line about how things stand. */
  abstract get status(): Row;

  /** Returns true if the key accepts the scores. */
  abstract press(key: Key): boolean;

  protected setScore(score: number): void {
    this.rolls = { ...this.rolls, [this.current]: chosen(score) };
  }
}

export class SwapEditor extends ScoreEditor {
  readonly hints: Hint[] = [
    ['Space', 'swap', ' '],
    ['B', 'best order', 'b'],
  ];

  get status(): Row {
    if (!this.held) return span('Space picks up a score, and Space again swaps it with another.', 'quiet');
    return span(`Swap ${FULL_NAMES[this.held]}'s ${this.rolls[this.held].score} with which?`, 'cue');
  }

  press(key: Key): boolean {
    if (key === 'enter' && !this.held) return true;
    const again = this.rows.press(key);
    if (key !== ' ' && !again && !(this.held && key.startsWith('row '))) return false;
    if (this.held) this.rolls = swapped(this.rolls, this.held, this.current);
    this.held = this.held ? null : this.current;
    return false;
  }
}

export class PointBuyEditor extends ScoreEditor {
  readonly hints: Hint[] = [['←→', 'lower, raise']];

  get status(): Row {
    const [left, { score }] = [pointsLeft(this.rolls), this.rolls[this.current]];
    const next =
      score < BOUGHT_SCORES[1]
        ? `${score + 1} costs ${costOf(score + 1) - costOf(score)} more`
        : `${score} is the most`;
    return [
      span(`Points left ${`${left}`.padStart(2)} `, 'strong'),
      ...bar(left, BUDGET, BUDGET, 'key'),
      span(`  ${next}`, 'quiet'),
    ];
  }

  press(key: Key): boolean {
    const { score } = this.rolls[this.current];
    const wanted = clamp(score + (NUDGES[key] ?? 0), ...BOUGHT_SCORES);
    if (costOf(wanted) - costOf(score) <= pointsLeft(this.rolls)) this.setScore(wanted);
    this.rows.press(key);
    return key === 'enter';
  }
}

export class TypingEditor extends ScoreEditor {
  readonly hints: Hint[] = [
    ['0-9', 'type'],
    ['←→', 'lower, raise'],
  ];
  private typed = '';
  private problem = '';

  get status(): Row {
    const range = span(`  from ${TYPED_SCORES.join(' to ')}`, 'quiet');
    const field = span(` ${this.typed || this.rolls[this.current].score} `.padEnd(5), 'field');
    return [span(`${FULL_NAMES[this.current]} `), field, this.problem ? span(`  ${this.problem}`, 'bad') : range];
  }

  press(key: Key): boolean {
    // A list of scores may be typed or pasted with spaces or commas between them.
    const movesOn = key === 'enter' || (this.typed !== '' && (key === ' ' || key === ','));
    this.problem = '';
    if (/^\d$/.test(key)) this.typed = (this.typed + key).slice(0, 3);
    else if (key === 'backspace') this.typed = this.typed.slice(0, -1);
    else if (this.takeTyped()) {
      this.setScore(clamp(this.rolls[this.current].score + (NUDGES[key] ?? 0), ...TYPED_SCORES));
      if (movesOn && this.current === 'cha') return key === 'enter';
      this.rows.press(movesOn ? 'down' : key);
    }
    return false;
  }

  /** False if what was typed is out of range, and so must be typed again. */
  private takeTyped(): boolean {
    if (this.typed === '') return true;
    const roll = readScore(this.typed, TYPED_SCORES);
    this.typed = '';
    if (isRefusal(roll)) this.problem = roll.refused;
    else this.setScore(roll.score);
    return !isRefusal(roll);
  }
}
