import { UsageFault } from '../engine/faults';
import { isRefusal, type Refusal } from '../engine/game';
import type { Attribute } from '../engine/hero';
import { nameProblem } from '../engine/run/setup';
import { listed } from '../engine/words';
import type { Draft } from '../heroes/draft';
import { METHOD_IDS, METHODS, type MethodId, STANDARD_ARRAY } from '../heroes/methods';
import {
  bonusChoice,
  type Choice,
  classChoice,
  levelChoice,
  methodChoice,
  raceChoice,
  readChoice,
} from '../heroes/questions';
import { chosen, type Rolls } from '../heroes/rolls';
import type { Race, Rulebook } from '../heroes/rulebook';
import { readScores, wordsOf } from '../heroes/typed-scores';
import { checkedText } from './choices';
import type { Given } from './command';

/** The flags that answer the generator's questions. */
export const ANSWERS = {
  level: { value: 'N', help: 'From 1 to 20' },
  race: { value: 'NAME', help: 'A race from races.chr, such as dwarf' },
  class: { value: 'NAME', help: 'A class from classes.chr, such as fighter' },
  method: { value: 'NAME', help: listed(METHOD_IDS, 'or') },
  scores: { value: 'LIST', help: 'Str,Dex,Con,Int,Wis,Cha, for a method with no dice' },
  arrange: { help: 'Put the best 4d6 rolls where the class needs them' },
  bonus: { value: 'LIST', help: "Where a race's free +1s go, such as dex,con" },
  name: { value: 'N', help: "The hero's name (default: an invented one)" },
};

function accepted<T extends object>(flag: string, result: T | Refusal): T {
  if (isRefusal(result)) throw new UsageFault(`--${flag}: ${result.refused}`);
  return result;
}

const answerTo = (choice: Choice, text: string | undefined): Draft =>
  text === undefined ? {} : accepted(choice.topic, readChoice(choice, text));

function rollsFrom(scores: string, method: MethodId): Rolls {
  const { random, handling } = METHODS[method];
  if (random || handling === 'keep') throw new UsageFault(`--scores has no use with ${method}, which rolls its own`);
  return accepted('scores', readScores(scores, handling, STANDARD_ARRAY.map(chosen)));
}

function picksFrom(bonus: string, race: Race | undefined): Attribute[] {
  if (!race) throw new UsageFault('--bonus needs --race');
  const words = wordsOf(bonus);
  if (words.length > race.freeBonuses) {
    throw new UsageFault(
      `--bonus names ${words.length}, and the ${race.name} has ${race.freeBonuses || 'none'} to place`,
    );
  }
  return words.reduce<Attribute[]>((picks, word) => answerTo(bonusChoice(race, picks), word).picks ?? picks, []);
}

export function draftFrom(given: Given<typeof ANSWERS>, book: Rulebook): Draft {
  const draft: Draft = {
    name: checkedText('--name', given.name?.trim(), nameProblem),
    arrange: given.arrange,
    ...answerTo(levelChoice(), given.level),
    ...answerTo(raceChoice(book), given.race),
    ...answerTo(classChoice(book), given.class),
    ...answerTo(methodChoice(), given.method),
  };
  if (given.scores !== undefined) {
    draft.method ??= 'direct';
    draft.rolls = rollsFrom(given.scores, draft.method);
  }
  if (given.arrange && (draft.rolls || (draft.method && METHODS[draft.method].handling !== 'swap'))) {
    throw new UsageFault('--arrange is for the 4d6 methods');
  }
  if (given.bonus !== undefined) draft.picks = picksFrom(given.bonus, draft.race);
  return draft;
}
