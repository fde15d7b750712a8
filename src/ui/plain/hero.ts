import { FileFault, UsageFault } from '../../engine/faults';
import { isRefusal, type Refusal } from '../../engine/game';
import { nameProblem } from '../../engine/run/setup';
import { type Draft, isOutline } from '../../heroes/draft';
import { readIncreases } from '../../heroes/increases';
import type { Interview } from '../../heroes/interview';
import type { Sheet } from '../../heroes/sheet';
import { wordsOf } from '../../heroes/typed-scores';
import { HeroSaver } from '../hero-saver';
import { flag } from '../share';
import { askQuestion, askUntilValid, type Prompter, type Reply } from './hero-prompts';
import { giftLines, sheetLines } from './hero-sheet';
import { Input } from './input';

export const savedNote = ({ name }: Sheet): string => `Saved. To play: caverns play ${flag('hero', name)}`;

/** A file that can't be written is no reason to lose the hero: the player is told, and asked again. */
function attempt(prompter: Prompter, work: () => string): Refusal | null {
  try {
    prompter.say(work());
    return null;
  } catch (error) {
    if (error instanceof FileFault) return { refused: error.message };
    throw error;
  }
}

function askWhatNext(prompter: Prompter, interview: Interview, saver: HeroSaver): Promise<Reply | 'done'> {
  const { allowance, canReroll } = interview;
  const offers = [
    'name NAME',
    'save',
    canReroll && 'reroll',
    allowance.points > 0 && 'increase str con',
    'gifts',
    'back',
  ];
  const prompt = `${offers.flatMap((offer) => (offer ? `"${offer}"` : [])).join(', ')}, or an empty line to finish?`;
  const rename = (name: string): string => {
    saver.rename(name);
    return `Your hero is now ${name}.`;
  };
  return askUntilValid<Draft | 'reroll' | 'done'>(
    prompter,
    () => prompt,
    (line) => {
      const [word = ''] = line.toLowerCase().split(/\s/);
      const rest = line.slice(word.length).trim();
      if (word === '') return 'done';
      if (word === 'reroll' && canReroll) return 'reroll';
      if (word === 'save') return attempt(prompter, () => savedNote(saver.save()));
      if (word === 'gifts') return attempt(prompter, () => giftLines(interview.sheet()).join('\n'));
      if (word === 'increase') {
        const placed = readIncreases(wordsOf(rest), allowance);
        return isRefusal(placed) ? placed : { placed };
      }
      if (word !== 'name') return { refused: "That isn't one of the choices." };
      const problem = nameProblem(rest);
      return problem ? { refused: problem } : attempt(prompter, () => rename(rest));
    },
  );
}

async function runInterview(prompter: Prompter, interview: Interview, withGifts: boolean): Promise<Sheet | null> {
  const saver = new HeroSaver(interview);
  const show = (): void => prompter.say('', ...sheetLines(interview.sheet(), withGifts), '');
  prompter.say('A new hero. "back" undoes an answer, and "quit" leaves.');
  for (;;) {
    const { question } = interview;
    if (!question) show();
    const reply = question
      ? await askQuestion(prompter, interview, question)
      : await askWhatNext(prompter, interview, saver);
    if (reply === 'back') interview.back();
    else if (reply === 'reroll') interview.reroll();
    else if (typeof reply === 'object') interview.answer(reply);
    else if (!question) return interview.sheet();
    else if (reply === 'quit') return null;
    else {
      // The input has ended. Bought scores and free bonuses have suggestions to fall back on; nothing else has.
      const { draft } = interview;
      const canFinish = isOutline(draft) && (draft.method !== 'direct' || draft.rolls);
      if (!canFinish) throw new UsageFault(`The input ended with the ${question.topic} still to be chosen.`);
      show();
      return interview.sheet();
    }
  }
}

/** Asks line by line, on `output`. Returns null if the player quits before there is a hero. */
export async function interviewByLines(
  interview: Interview,
  output: NodeJS.WritableStream,
  withGifts = false,
): Promise<Sheet | null> {
  const input = new Input();
  const prompter: Prompter = {
    say: (...lines) => void output.write(`${lines.join('\n')}\n`),
    async ask(prompt: string): Promise<string | null> {
      output.write(`${prompt}${input.isTyped ? ' ' : '\n'}`);
      return (await input.next(''))?.trim() ?? null;
    },
  };
  try {
    return await runInterview(prompter, interview, withGifts);
  } finally {
    input.close();
  }
}
