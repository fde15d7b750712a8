import { Dice } from '../engine/dice';
import { type Draft, finish, isOutline, type Outline, rollsOf } from './draft';
import { METHODS } from './methods';
import { inventName } from './names';
import { nextQuestion, type Question } from './questions';
import { arranged, type Rolls } from './rolls';
import type { Rulebook } from './rulebook';
import { type Sheet, sheetOf } from './sheet';

const scoreDice = (seed: string, rerolls: number): Dice => new Dice(seed, 'hero', rerolls);
const nameDice = (seed: string): Dice => new Dice(seed, 'hero name');

/** Heroes without end, and without questions. The first is the one that an interview rolls from the same seed. */
export function* rollHeroes(outline: Outline, seed: string): Generator<Sheet, never> {
  const [scores, names] = [scoreDice(seed, 0), nameDice(seed)];
  for (;;) yield finish(outline, outline.name ?? inventName(names), scores);
}

/** One hero in the making. What was `given` beforehand is never asked, nor taken back. */
export class Interview {
  name: string;
  private readonly answers: Draft[] = [];
  private rerolls = 0;

  constructor(
    private readonly book: Rulebook,
    private readonly given: Draft,
    readonly seed: string,
  ) {
    this.name = given.name ?? inventName(nameDice(seed));
  }

  get draft(): Draft {
    return Object.assign({}, this.given, ...this.answers);
  }

  get question(): Question | null {
    return nextQuestion(this.book, this.draft);
  }

  /** The scores as they stand: answered, or as the method starts them. */
  get rolls(): Rolls {
    return rollsOf(this.outline, this.dice);
  }

  get canReroll(): boolean {
    const { method } = this.draft;
    return method !== undefined && METHODS[method].random;
  }

  answer(answer: Draft): void {
    this.answers.push(answer);
  }

  /** Takes back the last answer and returns it, or nothing at the first question. */
  back(): Draft | undefined {
    return this.answers.pop();
  }

  /** Throws the dice again. Whatever was decided from the old ones is asked again. */
  reroll(): void {
    this.rerolls += 1;
    while (this.answers.some(({ rolls, picks }) => rolls || picks)) this.answers.pop();
  }

  bestOrder(rolls: Rolls): Rolls {
    return arranged(Object.values(rolls), this.outline.class);
  }

  /** The hero as it would stand with one more answer, and with no free bonus but those already placed. */
  preview(answer: Draft): Sheet {
    return sheetOf({ rolls: this.rolls, picks: [], ...this.outline, ...answer, name: this.name });
  }

  sheet(): Sheet {
    return finish(this.outline, this.name, this.dice);
  }

  private get outline(): Outline {
    const { draft } = this;
    if (!isOutline(draft)) throw new Error('There are no scores before the level, race, class and method');
    return draft;
  }

  /** The same dice until a reroll, so that going back and forth changes nobody's luck. */
  private get dice(): Dice {
    return scoreDice(this.seed, this.rerolls);
  }
}
