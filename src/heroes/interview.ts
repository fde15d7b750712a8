import type { Dice } from '../engine/dice';
import { byAttribute } from './attributes';
import { crowd } from './crowd';
import { type Draft, finish, isOutline, type Outline, rollsOf, scoreDice } from './draft';
import type { Allowance } from './increases';
import { METHODS } from './methods';
import { nameInventor } from './names';
import { nextQuestion, type Question } from './questions';
import { arranged, type Rolls } from './rolls';
import type { Rulebook } from './rulebook';
import { allowanceOf, type Sheet, sheetOf, sheetWith } from './sheet';

/** Heroes without end, all of one outline. */
export function* rollHeroes(outline: Outline, seed: string): Generator<Sheet, never> {
  const pools = { levels: [outline.level], races: [outline.race], classes: [outline.class] };
  const heroes = crowd(outline, pools, seed);
  for (;;) yield sheetOf(heroes.next().value);
}

/** One hero in the making. What was `given` beforehand is never asked, nor taken back. */
export class Interview {
  private ownName: string | undefined;
  private readonly answers: Draft[] = [];
  private rerolls = 0;

  constructor(
    private readonly book: Rulebook,
    private readonly given: Draft,
    readonly seed: string,
  ) {
    this.ownName = given.name;
  }

  /** Until the player gives one, a name that suits the race. */
  get name(): string {
    return this.ownName ?? nameInventor(this.seed)(this.outline.race.names);
  }

  set name(name: string) {
    this.ownName = name;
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

  /** The ability score increases, for a player who would rather place them. */
  get allowance(): Allowance {
    return allowanceOf(finish(this.outline, this.name, this.dice));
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
    while (this.answers.some(({ rolls, picks, placed }) => rolls || picks || placed)) this.answers.pop();
  }

  bestOrder(rolls: Rolls): Rolls {
    return arranged(Object.values(rolls), this.outline.class);
  }

  /** The hero as it would stand with one more answer, and with no increase, and no free bonus but those already placed. */
  preview(answer: Draft): Sheet {
    const none = byAttribute(() => 0);
    return sheetWith({ rolls: this.rolls, picks: [], ...this.outline, ...answer, name: this.name }, none);
  }

  /** The finished hero, or as it would be with one more answer. */
  sheet(answer: Draft = {}): Sheet {
    return sheetOf(finish({ ...this.outline, ...answer }, this.name, this.dice));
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
