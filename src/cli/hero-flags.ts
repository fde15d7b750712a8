import { UsageFault } from '../engine/faults';
import { isRefusal, type Refusal } from '../engine/game';
import type { Attribute } from '../engine/hero';
import { nameProblem } from '../engine/run/setup';
import { listed } from '../engine/words';
import type { Pools } from '../heroes/crowd';
import type { Draft } from '../heroes/draft';
import { METHOD_IDS, METHODS, type MethodId, STANDARD_ARRAY } from '../heroes/methods';
import {
  bonusChoice,
  classChoice,
  levelChoice,
  type MenuQuestion,
  methodChoice,
  raceChoice,
  readChoice,
} from '../heroes/questions';
import { chosen, type Rolls } from '../heroes/rolls';
import type { Race, Rulebook } from '../heroes/rulebook';
import { readScores, wordsOf } from '../heroes/typed-scores';
import { loadRulebook } from '../storage/chr-files';
import { warn } from '../ui/plain/output';
import { checkedText } from './choices';
import type { Given } from './command';

/** The flags that answer the generator's questions. */
export const ANSWERS = {
  level: { value: 'N', help: 'From 1 to 20; a list, a range such as 3..6, or random' },
  race: { value: 'NAME', help: 'A race from races.chr, such as dwarf; a list, or random' },
  class: { value: 'NAME', help: 'A class from classes.chr, such as fighter; a list, or random' },
  method: { value: 'NAME', help: listed(METHOD_IDS, 'or') },
  scores: { value: 'LIST', help: 'Str,Dex,Con,Int,Wis,Cha, for a method with no dice' },
  arrange: { help: 'Put the best 4d6 rolls where the class needs them' },
  bonus: { value: 'LIST', help: "Where a race's free +1s go, such as dex,con" },
  increase: { value: 'LIST', help: 'Where points of ability score increases go, such as str,str,con' },
  name: { value: 'N', help: "The hero's name (default: an invented one)" },
};

export function accepted<T extends object>(flag: string, result: T | Refusal): T {
  if (isRefusal(result)) throw new UsageFault(`--${flag}: ${result.refused}`);
  return result;
}

const answerTo = (choice: MenuQuestion, text: string | undefined): Draft =>
  text === undefined ? {} : accepted(choice.topic, readChoice(choice, text));

function rollsFrom(scores: string, method: MethodId): Rolls {
  const { random, handling } = METHODS[method];
  if (random || handling === 'keep') throw new UsageFault(`--scores has no use with ${method}, which rolls its own`);
  return accepted('scores', readScores(scores, handling, STANDARD_ARRAY.map(chosen)));
}

function picksFrom(bonus: string, [race, ...others]: Race[]): Attribute[] {
  if (!race || others.length > 0) throw new UsageFault('--bonus needs --race, with one race');
  const words = wordsOf(bonus);
  if (words.length > race.freeBonuses) {
    throw new UsageFault(
      `--bonus names ${words.length}, and the ${race.name} has ${race.freeBonuses || 'none'} to place`,
    );
  }
  return words.reduce<Attribute[]>((picks, word) => answerTo(bonusChoice(race, picks), word).picks ?? picks, []);
}

export const rulebookIn = (folder: string | undefined): Rulebook =>
  loadRulebook(folder, (remark) => warn(remark.message));

export const nameFrom = ({ name }: Given<typeof ANSWERS>): string | undefined =>
  checkedText('--name', name?.trim(), nameProblem);

export const levelFrom = (text: string): number => answerTo(levelChoice(), text).level as number;

/** A range of levels, such as 3..6, as the list that it stands for. */
const spelledOut = (levels: string): string =>
  levels.replace(/(\d+) *\.\. *(\d+)/g, (range, from, to) => {
    const [first, last] = [levelFrom(from), levelFrom(to)];
    if (last < first) throw new UsageFault(`--level ${range} runs backward; try ${to}..${from}`);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index).join();
  });

/** The whole text is tried first, since a user's own entry may be called Random, or have a comma in its name. */
function answersTo(choice: MenuQuestion, text: string): Draft[] {
  const whole = readChoice(choice, text);
  if (!isRefusal(whole)) return [whole];
  if (text.toLowerCase() === 'random') return choice.options.map(({ answer }) => answer);
  return text.split(',').map((word) => answerTo(choice, word));
}

export function poolsFrom(given: Given<typeof ANSWERS>, book: Rulebook): Partial<Pools> {
  const pool = <Key extends keyof Draft>(
    key: Key,
    choice: MenuQuestion,
    text?: string,
  ): NonNullable<Draft[Key]>[] | undefined =>
    text === undefined ? undefined : answersTo(choice, text).map((answer) => answer[key] as NonNullable<Draft[Key]>);
  return {
    levels: pool('level', levelChoice(), given.level && spelledOut(given.level)),
    races: pool('race', raceChoice(book), given.race),
    classes: pool('class', classChoice(book), given.class),
  };
}

/** The answers that hold for every hero alike. */
export function draftFrom(given: Given<typeof ANSWERS>, races: Race[] = []): Draft {
  const draft: Draft = { name: nameFrom(given), arrange: given.arrange, ...answerTo(methodChoice(), given.method) };
  if (given.scores !== undefined) {
    draft.method ??= 'direct';
    draft.rolls = rollsFrom(given.scores, draft.method);
  }
  if (given.arrange && (draft.rolls || (draft.method && METHODS[draft.method].handling !== 'swap'))) {
    throw new UsageFault('--arrange is for the 4d6 methods');
  }
  if (given.bonus !== undefined) draft.picks = picksFrom(given.bonus, races);
  return draft;
}
