import { isRefusal, type Refusal } from '../../engine/game';
import { ATTRIBUTES } from '../../engine/hero';
import { capitalise } from '../../engine/words';
import { attributeNamed, byAttribute } from '../../heroes/attributes';
import type { Draft } from '../../heroes/draft';
import type { Interview } from '../../heroes/interview';
import { BOUGHT_SCORES, BUDGET, costOf, TYPED_SCORES } from '../../heroes/methods';
import { type MenuQuestion, type Question, readChoice } from '../../heroes/questions';
import { type Roll, type Rolls, swapped } from '../../heroes/rolls';
import { LEVELS } from '../../heroes/rulebook';
import { readScore, readScores, wordsOf } from '../../heroes/typed-scores';
import { columns } from '../columns';
import { scoreTable } from './hero-sheet';

export interface Prompter {
  say(...lines: string[]): void;
  /** The next line, trimmed, or null at the end of input. */
  ask(prompt: string): Promise<string | null>;
}

/** An answer, or what the player did in place of giving one. */
export type Reply = Draft | 'back' | 'reroll' | 'quit' | 'ended';

/** Asks until `read` accepts a line. It may return null to have the question put again without a complaint. */
export async function askUntilValid<T extends object | string>(
  prompter: Prompter,
  prompt: () => string,
  read: (line: string) => T | Refusal | null,
): Promise<T | 'back' | 'quit' | 'ended'> {
  for (;;) {
    const line = await prompter.ask(prompt());
    if (line === null) return 'ended';
    const word = line.toLowerCase();
    if (word === 'back' || word === 'quit') return word;
    const result = read(line);
    if (result === null) continue;
    if (typeof result === 'string' || !isRefusal(result)) return result as T;
    prompter.say(result.refused);
  }
}

function askChoice(prompter: Prompter, choice: MenuQuestion): Promise<Reply> {
  const { topic, prompt, options } = choice;
  if (topic === 'level') {
    return askUntilValid(
      prompter,
      () => `${prompt} (${LEVELS.join(' to ')})`,
      (line) => readChoice(choice, line),
    );
  }
  const menu = options.map(({ name, effect }, i) => [`${i + 1}.`.padStart(4), name, effect]);
  prompter.say('', ...columns(menu));
  const numbered = (line: string): Draft | undefined => options.find((_, i) => `${i + 1}` === line)?.answer;
  return askUntilValid(
    prompter,
    () => prompt,
    (line) => numbered(line) ?? readChoice(choice, line),
  );
}

/** Takes the scores one to a line, or several. */
function askTyped(prompter: Prompter): Promise<Reply> {
  const typed: Roll[] = [];
  const prompt = (): string => `${capitalise(ATTRIBUTES[typed.length] ?? '')}? (${TYPED_SCORES.join(' to ')})`;
  return askUntilValid<Draft>(prompter, prompt, (line) => {
    const read = wordsOf(line).map((word) => readScore(word, TYPED_SCORES));
    const left = ATTRIBUTES.length - typed.length;
    if (read.length > left) return { refused: `That is ${read.length} scores, with room for ${left}.` };
    const refusal = read.find(isRefusal);
    if (refusal) return refusal;
    typed.push(...(read as Roll[]));
    return read.length < left ? null : { rolls: byAttribute((_, index) => typed[index] as Roll) };
  });
}

function askBought(prompter: Prompter, interview: Interview): Promise<Reply> {
  const [least, most] = BOUGHT_SCORES;
  const prices = Array.from({ length: most - least + 1 }, (_, i) => `${least + i} for ${costOf(least + i)}`);
  const suggested = ATTRIBUTES.map((each) => interview.rolls[each].score).join(' ');
  prompter.say(`You have ${BUDGET} points: ${prices.join(', ')}.`, `An empty line takes ${suggested}.`);
  return askUntilValid<Draft>(
    prompter,
    () => `${ATTRIBUTES.map(capitalise).join(', ')}?`,
    (line) => {
      const rolls = readScores(line || suggested, 'buy', []);
      return isRefusal(rolls) ? rolls : { rolls };
    },
  );
}

async function askSwaps(prompter: Prompter, interview: Interview): Promise<Reply> {
  let rolls = interview.rolls;
  const show = (next: Rolls): null => {
    rolls = next;
    prompter.say('', ...columns(scoreTable(interview.preview({ rolls }))));
    return null;
  };
  show(rolls);
  const prompt = `Swap two ("str dex"), "best" order, ${interview.canReroll ? '"reroll", ' : ''}or an empty line to keep them?`;
  const reply = await askUntilValid<Draft | 'reroll'>(
    prompter,
    () => prompt,
    (line) => {
      const words = wordsOf(line.toLowerCase().replace(/^swap\b/, ''));
      const [one, other] = words.map(attributeNamed);
      if (line === '') return { rolls };
      if (words[0] === 'best') return show(interview.bestOrder(rolls));
      if (words[0] === 'reroll' && interview.canReroll) return 'reroll';
      if (one && other && words.length === 2) return show(swapped(rolls, one, other));
      if (!/^\d/.test(line)) return { refused: 'Name two attributes, or give all six scores in a new order.' };
      const reordered = readScores(line, 'swap', Object.values(rolls));
      return isRefusal(reordered) ? reordered : show(reordered);
    },
  );
  return reply === 'ended' ? { rolls } : reply;
}

export function askQuestion(prompter: Prompter, interview: Interview, question: Question): Promise<Reply> {
  if (question.topic !== 'scores') return askChoice(prompter, question);
  prompter.say('', question.prompt);
  return { type: askTyped, buy: askBought, swap: askSwaps }[question.handling](prompter, interview);
}
