import type { Range } from '../engine/dice';
import { isRefusal, type Refusal } from '../engine/game';
import { ATTRIBUTES } from '../engine/hero';
import { capitalise, printable } from '../engine/words';
import { byAttribute } from './attributes';
import { BOUGHT_SCORES, BUDGET, pointsLeft, TYPED_SCORES } from './methods';
import type { ScoresQuestion } from './questions';
import { chosen, type Roll, type Rolls } from './rolls';

export const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

export function readScore(word: string, [least, most]: Range): Roll | Refusal {
  const score = /^\d+$/.test(word) ? Number(word) : Number.NaN;
  if (score >= least && score <= most) return chosen(score);
  return { refused: `A score is a whole number from ${least} to ${most}, not "${printable(word)}".` };
}

/** Reads six scores in the sheet's order. A swap must use up `pool`, and each score keeps the dice that made it. */
export function readScores(text: string, handling: ScoresQuestion['handling'], pool: Roll[]): Rolls | Refusal {
  const words = wordsOf(text);
  if (words.length !== ATTRIBUTES.length) {
    return { refused: `Give six scores (${ATTRIBUTES.map(capitalise).join(', ')}), not ${words.length}.` };
  }
  const left = [...pool];
  const fromPool = (word: string): Roll | Refusal => {
    const index = left.findIndex(({ score }) => `${score}` === word);
    if (index >= 0) return left.splice(index, 1)[0] as Roll;
    return { refused: `Use each of ${pool.map(({ score }) => score).join(', ')} once.` };
  };
  const range = handling === 'buy' ? BOUGHT_SCORES : TYPED_SCORES;
  const read = words.map((word) => (handling === 'swap' ? fromPool(word) : readScore(word, range)));
  const refusal = read.find(isRefusal);
  if (refusal) return refusal;

  const rolls = byAttribute((_, index) => read[index] as Roll);
  if (handling !== 'buy' || pointsLeft(rolls) >= 0) return rolls;
  return { refused: `Those scores cost ${BUDGET - pointsLeft(rolls)} points, and you have ${BUDGET}.` };
}
